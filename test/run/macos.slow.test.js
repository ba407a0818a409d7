// The sandbox of macOS, against a mock of sandbox-exec. No Mac has run these.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../support/check.js";
import { folderWith } from "../support/command.js";
import { withCommand } from "./mocks.js";

/** Checks a correct program as a Mac would, whose sandbox-exec is `script`. */
function checkOnMac(script, work, options = [], folders = {}) {
  const mac = 'Object.defineProperty(process, "platform", { value: "darwin" });';
  const NODE_OPTIONS = `--require ${join(folderWith({ "mac.cjs": mac }), "mac.cjs")}`;
  const env = { ...withCommand("sandbox-exec", script), NODE_OPTIONS, CANDYCAN_NO_PROC: "1" };
  return check("beans", work, options, { ...env, ...folders });
}

/** Whether the arguments of sandbox-exec allow an operation. The last rule that fits decides. */
function allows(args, operation, path = "") {
  const rules = args[args.indexOf("-p") + 1].split("\n").slice(1);
  const parameter = (name) => args.find((arg) => arg.startsWith(`${name}=`)).slice(name.length + 1);
  const fits = (rule) => {
    const [, family] = /^\(\w+ ([\w-]+)/.exec(rule);
    const filters = [...rule.matchAll(/\((?:subpath|literal) (?:\(param "(\w+)"|"(.+?)")/g)];
    const covers = ([, name, literal]) => `${path}/`.startsWith(`${literal ?? parameter(name)}/`);
    const isNamed = family === "default" || operation.startsWith(family);
    return isNamed && (filters.length === 0 || filters.some(covers));
  };
  return rules.findLast(fits).startsWith("(allow");
}

describe.skipIf(process.platform !== "linux")("sandbox-exec", () => {
  const WORK = "test/corpus/beans/base";

  test("holds each run to its own copy", async () => {
    // None of these lies in another, so that each is hidden for its own sake.
    const [HOME, TMPDIR, submissions, grades] = Array.from({ length: 4 }, () => folderWith());
    cpSync(WORK, join(submissions, "ann"), { recursive: true });
    const log = join(folderWith(), "arguments");
    const { status, stderr } = await checkOnMac(
      `printf '%s\\0' "$PWD" "$@" > ${log}.$$; mv ${log}.$$ ${log}
       while [ "$1" = -D ] || [ "$1" = -p ]; do shift 2; done; exec "$@"`,
      submissions,
      ["--class", "--out", grades],
      { HOME, TMPDIR },
    );
    expect(stderr).not.toContain("your rights");
    expect(status).toBe(0);

    const [copy, ...args] = readFileSync(log, "utf8").split("\0");
    const access = (path) =>
      ["file-read-data", "file-write-data"].map((how) => allows(args, how, path));
    expect(access(join(copy, "scores.txt"))).toEqual([true, true]);
    expect(access(process.execPath)).toEqual([true, false]);
    for (const secret of [HOME, TMPDIR, submissions, grades])
      expect(access(join(secret, "notes.txt"))).toEqual([false, false]);
    expect(allows(args, "network-outbound")).toBe(false);
  });

  test("is tried first, and left out with a warning if it fails", async () => {
    const { status, stderr } = await checkOnMac(
      "echo 'Operation not permitted' >&2; exit 71",
      WORK,
    );
    expect(stderr.replace(/\s+/g, " ")).toContain('does not work here ("Operation not permitted")');
    expect(status).toBe(0);
  });
});
