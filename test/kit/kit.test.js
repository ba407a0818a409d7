import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";
import { filesInZip } from "../support/zip.js";

const labFile = (fields) => JSON.stringify({ version: 1, game: "candy", ...fields });
const LEFT = labFile({ students: [5, 9], rule: { pass: "left" }, points: { passing: 20 } });
const CONTROLLER = "kit/students/starter/Controller.java";

/** A folder with `files`, and ways to work in it. */
function instructorWith(files) {
  const cwd = folderWith(files);
  return {
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    run: (command) => candycan(command, "", { cwd }),
  };
}

test("a kit has the lab in every file, and says what to do with each", async () => {
  const { path, read, run } = instructorWith({ "lab.json": LEFT });
  const { status, stdout } = await run("kit candy --lab lab.json --out kit");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /students\/lab.html.*starter.*staff\/lab.html.*with 66 autograder points/s,
  );
  expect(read(CONTROLLER)).toContain("MAX_STUDENTS = 9;");
  expect(read("kit/staff/lab.html")).toContain("never grows");
  expect(read("kit/students/lab.html")).not.toContain("never grows");

  const zipped = await filesInZip(path("kit/staff/autograder.zip"));
  expect(Object.keys(zipped).join()).toMatch(/^setup.sh,run_autograder,lab.json,candycan-.*\.tgz$/);
  expect(JSON.parse(zipped["lab.json"])).toMatchObject({ students: [5, 9] });

  const solved = (lab) => run(`solve candy 2 10 4 8 --trace --lab ${lab}`);
  const byPage = await solved("kit/students/lab.html");
  expect(byPage).toEqual(await solved("lab.json"));
  expect(byPage.stdout).toContain("   6   8   6   6");
});

test.each([
  [{}, /^$/],
  [{ language: "python" }, /starter code needs your changes. It is not in Python/],
  [{ files: ["Controller.java", "Circle.java"] }, /changes. It lacks Circle.java,/],
])("a kit says where its starter code does not suit a lab with %j", async (fields, warning) => {
  const { run } = instructorWith({ "lab.json": labFile(fields) });
  expect((await run("kit candy --lab lab.json --out kit")).stderr).toMatch(warning);
});

test("instructions become HTML in which nothing can run", async () => {
  const instructions =
    "Use **no** List<Integer>. </template><script>x()</script> [a](javascript:x()) $&";
  const { read, run } = instructorWith({ "lab.json": labFile({ instructions }) });
  await run("kit candy --lab lab.json --out kit");
  expect(/id="instructions">(.*?)<\/template>/s.exec(read("kit/students/lab.html"))[1]).toBe(
    '<p>Use <strong>no</strong> List&lt;Integer&gt;. &lt;/template&gt;&lt;script&gt;x()&lt;/script&gt; <a href="">a</a> $&amp;</p>',
  );
});

test("a kit replaces an earlier one, even of the other game", async () => {
  const { path, read, run } = instructorWith({ "lab.json": LEFT });
  await run("kit candy --out kit");
  await run("kit candy --lab lab.json --out kit");
  expect(read(CONTROLLER)).toContain("MAX_STUDENTS = 9;");
  await run("kit beans --out kit");
  expect(readdirSync(path("kit/students/starter"))).toEqual(["lab08"]);
});

test("edited starter code is never lost", async () => {
  const { path, read, run } = instructorWith({ "a.json": labFile({ title: "A" }), "b.json": LEFT });
  await run("kit candy --out kit");
  writeFileSync(path(CONTROLLER), "mine");
  expect((await run("kit candy --lab a.json --out kit")).status).toBe(0);
  const { status, stderr } = await run("kit candy --lab b.json --out kit");
  expect([status, stderr]).toEqual([2, expect.stringContaining("Controller.java may hold work")]);
  expect(read(CONTROLLER)).toBe("mine");
  expect(read("kit/staff/lab.html")).toContain('"title":"A"');
});

test.each([
  ["candy --out theirs", "lab.html may hold work"],
  ["beans --lab lab.json --out new", "is a lab for candy"],
  ["candy --out lab.json", "Cannot write"],
  ["candy", "--out"],
])("kit %s is refused, and writes nothing", async (options, message) => {
  const { path, read, run } = instructorWith({ "lab.json": LEFT, "theirs/staff/lab.html": "mine" });
  const { status, stderr } = await run(`kit ${options}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect([existsSync(path("new")), existsSync(path("theirs/students"))]).toEqual([false, false]);
  expect(read("theirs/staff/lab.html")).toBe("mine");
});
