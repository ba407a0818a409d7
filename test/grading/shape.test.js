import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shapeOf } from "../../src/grading/shape.ts";

const sourceAt = (path) => ({ path, text: readFileSync(`test/corpus/${path}`, "utf8") });
const JAVA = sourceAt("candy/java-scanner/la1/CandyGame.java");
const PYTHON = sourceAt("candy/python-chatty/candy.py");

function isAlike({ path, text }, from, to) {
  const changed = text.replace(from, to);
  expect(changed).not.toBe(text);
  return shapeOf([{ path, text }]) === shapeOf([{ path: `other/${path}`, text: changed }]);
}

test.each([
  ["names", JAVA, /students|CandyGame/g, "the$&"],
  ["spacing", JAVA, / *\{\n\s+/g, "\n{\r\n\t"],
  ["comments", JAVA, /;\n/g, '; // it\'s "mine"\n/* and\nmine */'],
  ["the package", JAVA, "package la1;", ""],
  ["comments and docstrings", PYTHON, /:\n/g, ":  # it's mine\n    '''Mine.'''\n"],
  ["names within strings", PYTHON, /(?<=[{( ])low\b/g, "least"],
])("%s make no difference", (_, source, from, to) => {
  expect(isAlike(source, from, to)).toBe(true);
});

test.each([
  ["an operator", "i < students", "i <= students"],
  ["a number", "/ 2", "/ 3"],
  ["a keyword", "while", "if"],
  ["a prompt", "Enter an", "Type an"],
])("%s does", (_, from, to) => {
  expect(isAlike(JAVA, from, to)).toBe(false);
});

test("programs written apart are not alike, and stubs are not compared", () => {
  const paths = readdirSync("test/corpus/candy", { recursive: true }).filter((it) => /\./.test(it));
  const shapes = paths.map((path) => shapeOf([sourceAt(`candy/${path}`)]));
  expect(new Set(shapes).size).toBe(paths.length);
  expect(shapeOf([{ path: "a.py", text: 'print("candy")' }])).toBeUndefined();
});
