// What must work on Windows. Started by .ci/wine.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const tools = process.env.WINDOWS_TOOLS;
const scratch = fs.mkdtempSync(join(tmpdir(), "candycan-wine-"));
after(() => fs.rmSync(scratch, { recursive: true }));

const onDriveZ = (path) => `Z:${resolve(path).replaceAll("/", "\\")}`;
const PATH = [tools, `${tools}/Library/bin`, `${tools}/Library/lib/jvm/bin`];

function folderWith(files) {
  const folder = fs.mkdtempSync(join(scratch, "a folder "));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
  return folder;
}

/** Under Wine, the outermost node.exe needs files, not pipes, as its standard streams. */
function candycan(args, { input = "", path = PATH } = {}) {
  const folder = folderWith({ in: input, out: "", err: "" });
  const stdio = ["in", "out", "err"].map((name) => fs.openSync(join(folder, name), "r+"));
  const { status } = spawnSync("wine", [`${tools}/node.exe`, onDriveZ("dist/cli.cjs"), ...args], {
    env: { ...process.env, WINEPATH: path.map(onDriveZ).join(";") },
    stdio,
    timeout: 600_000,
  });
  for (const descriptor of stdio) fs.closeSync(descriptor);
  const [stdout, stderr] = ["out", "err"].map((it) => fs.readFileSync(join(folder, it), "utf8"));
  return { status, stdout, stderr };
}

function check(game, folder, options = [], how = {}) {
  const run = candycan(["check", game, onDriveZ(folder), "--json", ...options], how);
  assert.ok(run.stdout, run.stderr);
  const { submissions } = JSON.parse(run.stdout);
  return { ...run, submissions, result: submissions[0] };
}

const faultsOf = ({ checks }) => checks.filter((it) => it.status !== "pass");

test("the candy game plays", () => {
  const { status, stdout } = candycan(["play", "candy"], { input: "16\r\n6\r\n24\r\n0\r\n" });
  assert.match(stdout, /^( +\d+)\1{15}$/m);
  assert.equal(status, 0);
});

test("the bean game plays", () => {
  const input = `white${"\r\n".repeat(4)}`;
  const { status, stdout } = candycan(["play", "beans", "--black", "1", "--white", "3"], { input });
  assert.match(stdout, /you WON/);
  assert.equal(status, 0);
});

test("a Java program passes, with its games in one process", () => {
  const { result, stderr } = check("candy", "test/corpus/candy/java-scanner");
  assert.deepEqual(faultsOf(result), []);
  // Wine is slow, so the time allowed may end before 400. With a process each, there are under 100.
  assert.ok(result.games > 100, `${result.games} games`);
  assert.match(stderr, /has no sandbox on Windows/);
});

test("a Python program passes", () => {
  const { result } = check("beans", "test/corpus/beans/python-words");
  assert.deepEqual(faultsOf(result), []);
  assert.match(result.toolchain, /^Python 3/);
});

test("Python is found through py", () => {
  // python.org's py.exe is not to be had here. A renamed python.exe answers the same question.
  const folder = folderWith({ "pyvenv.cfg": `home = ${onDriveZ(tools)}` });
  for (const name of fs
    .readdirSync(tools)
    .filter((it) => /^(python.*\.dll|python\.exe|vcr|zlib)/.test(it))) {
    fs.copyFileSync(join(tools, name), join(folder, name.replace("python.exe", "py.exe")));
  }
  const program = folderWith({ "beans.py": "raise Exception('it ran')" });
  const { result } = check("beans", program, [], { path: [folder] });
  assert.match(result.checks[0].transcript, /it ran/, result.checks[0].message);
});

test("an endless program is stopped", () => {
  const program = folderWith({ "candy.py": "input('Students?')\nwhile True: pass" });
  const { result, status } = check("candy", program, ["--timeout", "5"]);
  assert.match(result.checks[0].message, /time limit/);
  assert.equal(status, 1);
});

for (const command of ["pyhton beans.py", "python baens.py"]) {
  test(`--run "${command}" needs manual grading`, () => {
    const { result, status } = check("beans", folderWith({ "beans.py": "" }), ["--run", command]);
    assert.match(result.checks[0].message, /could not be started/);
    assert.equal(status, 3);
  });
}

test("a small class is graded", () => {
  const [work, grades] = [folderWith({}), folderWith({})];
  fs.cpSync("test/corpus/beans/java-turns", join(work, "Ada Byron"), { recursive: true });
  fs.cpSync(
    folderWith({ "Beans.java": "class Beans { static void main(String[] a) { oops } }" }),
    join(work, "Bo Chen"),
    { recursive: true },
  );
  const { submissions } = check("beans", work, ["--class", "--out", onDriveZ(grades)]);
  assert.deepEqual(
    submissions.map((it) => it.status),
    ["pass", "fail"],
  );
  assert.match(fs.readFileSync(join(grades, "grades.csv"), "utf8"), /Ada Byron/);
});
