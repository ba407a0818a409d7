import { expect, test } from "vitest";
import { similarPairs } from "../../src/grading/similarity/pairs.ts";
import { JavaFile } from "../../src/text/java.ts";
import { deliver, deskOf, read } from "../support/grading.js";
import { JOBS, solution, sourcesIn } from "../support/java.js";

const ORIGINALS = Object.keys(JOBS).map(solution);

function reordered(text) {
  const methods = new JavaFile("", text).classes[0].methods.map(({ node }) =>
    text.slice(node.from, node.to),
  );
  return methods
    .reduce((result, method, at) => result.replace(method, () => `@${at}@`), text)
    .replace(/@(\d+)@/g, (_, at) => methods.at(-1 - at));
}

const renamed = (text) =>
  text.replace(
    /(?<=\bint(?:\[\])? )[a-z]\w*|\b[a-z]\w*(?=\[)(?<!int|char|boolean)/g,
    (name) => `${name}X`,
  );
const reworded = (text) => text.replace(/"[^"\n]{12,}"/g, '"Something else"');
function padded(text) {
  let lines = 0;
  return text.replace(/^\s*\w[^(){}\n]*(\(.*\))?;$/gm, (line) =>
    /^(import|package)/.test(line.trim()) || ++lines % 6 ? line : `${line}\nint spare${lines} = 0;`,
  );
}

test.each([
  ["renamed variables", renamed],
  ["reworded prompts", reworded],
  ["reordered methods", reordered],
  ["added statements", padded],
  ["all four", (text) => padded(reworded(renamed(reordered(text))))],
])("copies with %s are listed, and separately written solutions are not", async (_, edit) => {
  const copies = ORIGINALS.map((sources) =>
    sources.map(({ path, text }) => ({ path, text: edit(text) })),
  );
  const pairs = await similarPairs([...ORIGINALS, ...copies]);
  expect(pairs.map(({ of }) => of).sort(([a], [b]) => a - b)).toEqual(
    ORIGINALS.map((_, at) => [at, at + ORIGINALS.length]),
  );
});

test("a copy is found in each language", async () => {
  const programs = [
    "candy/ruby-terse",
    "beans/ruby-handout",
    "beans/ruby-menu",
    "candy/python-chatty",
    "beans/python-words",
    "candy/c-scanf",
    "beans/c-fgets",
    "candy/cpp-cin",
    "candy/js-lines",
    "candy/js-question",
    "beans/ts-readsync",
  ].map((name) => sourcesIn(`test/corpus/${name}`));
  const copies = programs.map((sources) =>
    sources.map(({ path, text }) => ({ path, text: `\n\n${reworded(text)}` })),
  );
  const pairs = await similarPairs([...programs, ...copies]);
  expect(pairs.map(({ of: [a, b] }) => b - a)).toEqual(programs.map(() => programs.length));
});

test("starter code that most of the class has is no copy", async () => {
  const starter = ORIGINALS.slice(0, 4).flat();
  expect(await similarPairs(ORIGINALS.slice(4, 16).map((own) => [...starter, ...own]))).toEqual([]);
});

test("the desk and results.json have the pairs and the same pseudocode, and no student's page does", async () => {
  const student = (name, at, plan) => ({
    name,
    files: {
      ...Object.fromEntries(ORIGINALS[at].map(({ path, text }) => [path, text])),
      "pseudocode.txt": plan,
    },
  });
  const folder = await deliver([
    student("ada", 0, "a"),
    student("bo", 1, "a"),
    student("cyril", 0, "c"),
  ]);
  expect(await deskOf(folder)("/similarity")).toMatchObject({
    pairs: [{ names: ["ada", "cyril"] }],
    samePseudocode: [[{ name: "ada" }, { name: "bo" }]],
  });
  expect(JSON.parse(read(folder, "results.json")).similar).toEqual([
    { a: "ada", b: "cyril", similarity: 1 },
  ]);
  expect(read(folder, "students/ada.html")).not.toContain("cyril");
});
