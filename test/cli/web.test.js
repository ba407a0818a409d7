import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";

const TITLE = "</script><!-- $& $` é";
const LAB = JSON.stringify({ version: 1, game: "beans", title: TITLE, max: 20 });
const labIn = (page) => JSON.parse(/id="lab">(.*?)<\/script>/s.exec(page)[1]);

async function save(...options) {
  const cwd = folderWith({ "lab.json": LAB });
  const { status, stderr } = await candycan(["web", ...options, "--out", "."], "", { cwd });
  expect(status).toBe(0);
  return { stderr, page: readFileSync(join(cwd, "candycan.html"), "utf8") };
}

/** The runs of five words or more in a source file's strings and markup. */
function phrasesOf(file) {
  const code = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  return code.match(/[A-Za-z]+(?:[,.:]? [A-Za-z]+){4,}/g) ?? [];
}

test("the students' file has no sentence of a proof or key, and the usual file has", async () => {
  const [whole, students] = await Promise.all([save(), save("--no-spoilers")]);
  const sources = readdirSync("src", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join("src", name));
  const spoilers = sources.filter((file) => /explain|(key|Why|hints)\.ts/.test(file));
  const shared = sources
    .filter((file) => !spoilers.includes(file))
    .flatMap(phrasesOf)
    .join("\n");
  const secrets = spoilers.flatMap(phrasesOf).filter((phrase) => !shared.includes(phrase));

  expect(secrets.filter((phrase) => whole.page.includes(phrase)).length).toBeGreaterThan(50);
  expect(secrets.filter((phrase) => students.page.includes(phrase))).toEqual([]);
  expect(Buffer.byteLength(whole.page)).toBeLessThanOrEqual(300_000);
  expect(labIn(whole.page)).toBeNull();
});

test("the lab is saved in the page as data", async () => {
  const students = await save("--lab", "lab.json", "--no-spoilers");
  expect(labIn(students.page)).toMatchObject({ game: "beans", title: TITLE, max: 20 });
});

test.each([[[]], [["--lab", "lab.json"]]])("web %j says when it saves the keys", async (lab) => {
  const [whole, students] = await Promise.all([save(...lab), save(...lab, "--no-spoilers")]);
  expect(whole.stderr).toMatch(/answer keys.*add --no-spoilers/);
  expect(students.stderr).not.toContain("--no-spoilers");
});

test("web says where the page is when no browser opens", async () => {
  const cwd = folderWith({ "lab.json": LAB });
  const env = { PATH: "", TMPDIR: cwd };
  const { stdout, stderr } = await candycan("web --lab lab.json", "", { cwd, env });
  expect(labIn(readFileSync(fileURLToPath(stdout.trim()), "utf8")).max).toBe(20);
  expect(stderr).toContain("No browser opened");
});

test.each([
  ["--lab lab.json --out ./lab.json", "the lab file itself"],
  ["--out lab.json/page.html", "Cannot write lab.json/page.html"],
  ["--lab none.json --out lab.json", "Cannot read none.json"],
])("web %s is refused, and nothing is lost", async (options, message) => {
  const cwd = folderWith({ "lab.json": LAB });
  const { status, stderr } = await candycan(`web ${options}`, "", { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(join(cwd, "lab.json"), "utf8")).toBe(LAB);
});
