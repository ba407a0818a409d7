// Every target here is the test's own: a fixture, a temporary file or a loopback server.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { check, lacks, PORTABLE, zipOf } from "../support/check.js";
import { candycan, folderWith, start } from "../support/command.js";

const program = (code) => folderWith({ "candy.cjs": code });
const processesWith = (tag) =>
  execFileSync("ps", ["-A", "-o", "args"], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(tag));
const spawnSleeper = (tag, detached) =>
  `require("child_process").spawn("sleep", ["${tag}"], { stdio: "inherit", detached: ${detached} }).unref();`;
const newTag = () => `60.${process.pid}${Math.floor(Math.random() * 1e6)}`;

describe.skipIf(process.platform === "win32").each([
  ["as usual", {}],
  ["the portable way", PORTABLE],
])("%s", (_, env) => {
  test.each([
    ["an endless loop", "while (true);", "time limit", "1"],
    ["a program that never reads", "setInterval(() => {}, 1000);", "time limit", "1"],
    ["a flood", "while (true) console.log('candy '.repeat(99));", "1 MB", "20"],
    [
      "a memory hog",
      "const all = []; for (let i = 0; i < 200; i++) all.push(Array(1e6).fill(0.5));",
      "memory",
      "60",
    ],
  ])("%s fails runs, and leaves nothing behind", async (_, code, message, timeout) => {
    const [tmp, tag] = [folderWith(), newTag()];
    const { result, status } = await check(
      "candy",
      program(spawnSleeper(tag, false) + code),
      ["--timeout", timeout],
      { ...env, TMPDIR: tmp },
    );
    expect(result.checks[0]).toMatchObject({
      id: "runs",
      status: "fail",
      message: expect.stringContaining(message),
    });
    expect(status).toBe(1);
    expect(readdirSync(tmp)).toEqual([]);
    await expect.poll(() => processesWith(tag)).toEqual([]);
  });

  test("Ctrl-C leaves nothing behind", async () => {
    const [tmp, tag] = [folderWith(), newTag()];
    const { child, done } = start(
      ["check", "candy", program(`${spawnSleeper(tag, false)} while (true);`)],
      { env: { ...process.env, ...env, TMPDIR: tmp } },
    );
    await expect.poll(() => processesWith(tag).length, { timeout: 20_000 }).toBeGreaterThan(0);
    child.kill("SIGINT");
    expect((await done).status).toBe(130);
    expect(readdirSync(tmp)).toEqual([]);
    await expect.poll(() => processesWith(tag)).toEqual([]);
  });

  test("kill -9 leaves no loop running", async () => {
    const [tmp, tag] = [folderWith(), newTag()];
    const loop = `process.title = "${tag}"; ${spawnSleeper(tag, false)} while (true);`;
    const { child } = start(["check", "candy", program(loop), "--timeout", "60"], {
      env: { ...process.env, ...env, TMPDIR: tmp },
    });
    await expect.poll(() => processesWith(tag).length, { timeout: 20_000 }).toBe(2);
    child.kill("SIGKILL");
    await expect.poll(() => processesWith(tag), { timeout: 10_000 }).toEqual([]);
  });

  test("the environment is scrubbed", async () => {
    const { messages } = await check(
      "candy",
      program("throw new Error('secret is ' + process.env.SECRET)"),
      [],
      { ...env, SECRET: "hunter2" },
    );
    expect(messages).toContain("secret is undefined");
  });
});

describe.skipIf(process.platform !== "linux")("with /proc and no sandbox", () => {
  const env = { CANDYCAN_NO_SANDBOX: "1" };

  test("a child that left its group is found and ended", async () => {
    const tag = newTag();
    await check("candy", program(spawnSleeper(tag, true)), [], env);
    await expect.poll(() => processesWith(tag)).toEqual([]);
  });

  test.each([
    ["for i in $(seq 200); do sleep 20 & done; wait", "processes"],
    ["for i in 1 2 3 4; do head -c 60000000 /dev/zero > file$i; done", "200 MB"],
    [
      `node -e "const all = [1, 2, 3, 4].map(() => Buffer.alloc(2e8, 1)); setTimeout(() => all, 9000)"`,
      "memory",
    ],
  ])("%s is stopped", async (command, message) => {
    const { result } = await check("candy", folderWith(), ["--run", command], env);
    expect(result.checks[0].message).toContain(message);
  });
});

describe.skipIf(lacks("sandbox"))("the sandbox", () => {
  test("hides the user's files and the network, which are there without it", async () => {
    const outside = folderWith({ "secret.txt": "marks" });
    const server = createServer((socket) => socket.destroy());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => server.close());
    const folder = program(`
      const fs = require("fs");
      const attempt = (act) => { try { act(); return "yes"; } catch { return "no"; } };
      const read = attempt(() => fs.readFileSync(${JSON.stringify(join(outside, "secret.txt"))}));
      attempt(() => fs.writeFileSync(${JSON.stringify(join(outside, "planted.txt"))}, ""));
      const report = (connected) => { throw new Error(["read", read, "connected", connected].join(" ")); };
      require("net").connect(${server.address().port}, "127.0.0.1", () => report("yes")).on("error", () => report("no"));`);
    expect((await check("candy", folder)).messages).toContain("read no connected no");
    expect(readdirSync(outside)).toEqual(["secret.txt"]);
    expect((await check("candy", folder, [], PORTABLE)).messages).toContain(
      "read yes connected yes",
    );
  });

  test.skipIf(lacks("c"))("holds the compiler too", async () => {
    const header = join(folderWith({ "secret.h": "#error marks" }), "secret.h");
    const { messages } = await check(
      "candy",
      folderWith({ "candy.c": `#include "${header}"\nint main() {}` }),
    );
    expect(messages).toContain("No such file");
  });
});

test("escape codes in a student's output do not reach the terminal", async () => {
  const folder = program(
    `console.log("\\x1b[2J\\x1b]0;title\\x07hello\\x9b\\x08"); throw "\\x1b[31mred\\x1b"`,
  );
  for (const options of [[], ["--json"]]) {
    const { stdout } = await candycan(["check", "candy", folder, ...options]);
    expect(stdout).toContain("hello");
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});

describe("a submission's files", () => {
  const checkZip = async (bytes) =>
    check("candy", join(folderWith({ "work.zip": bytes }), "work.zip"));
  const patched = (bytes, from, to) =>
    Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

  test("a zip cannot write outside its folder", async () => {
    const tmp = folderWith();
    const zip = patched(await zipOf({ "xx/xx/xx/out.py": "" }), "xx/", "../");
    const { status, messages } = await check(
      "candy",
      join(folderWith({ "work.zip": zip }), "work.zip"),
      [],
      { TMPDIR: tmp },
    );
    expect(messages).toContain("points outside its folder");
    expect(status).toBe(3);
    expect(existsSync(join(tmp, "out.py"))).toBe(false);
  });

  test("a zip cannot unpack past the limits", async () => {
    const big = await zipOf({ "a.py": Buffer.alloc(60e6) });
    expect((await checkZip(await zipOf({ "1.zip": big, "2.zip": big }))).messages).toContain(
      "100 MB",
    );
    const many = Object.fromEntries(
      Array.from({ length: 10_001 }, (_, n) => [`${n}.py`, ["", { compress: false }]]),
    );
    expect((await checkZip(await zipOf(many))).messages).toContain("10,000 files");
    let deep = await zipOf({ "a.py": "" });
    for (let depth = 1; depth < 4; depth++) deep = await zipOf({ "inner.zip": deep });
    expect((await checkZip(deep)).messages).toContain("3 zips deep");
  });

  test("a zip that lies about a size is not unpacked", async () => {
    const zip = await zipOf({ "a.py": Buffer.alloc(0x414141) });
    expect((await checkZip(patched(zip, "AAA\0", "A\0\0\0"))).messages).toContain("cannot be read");
  });

  test.skipIf(process.platform === "win32")(
    "a link is not followed, in a folder or a zip",
    async () => {
      const target = join(folderWith({ "secret.cjs": "throw 'marks'" }), "secret.cjs");
      const folder = folderWith();
      symlinkSync(target, join(folder, "candy.cjs"));
      expect((await check("candy", folder)).messages).toContain("is a link");
      expect(
        (await checkZip(await zipOf({ "candy.cjs": [target, { mode: 0o120777 }] }))).messages,
      ).toContain("is a link");
    },
  );
});
