import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { htmlOfWord } from "../../../src/grading/desk/word.ts";
import { folderWith } from "../../support/command.js";
import { paragraph, run, wordDocument } from "../../support/documents.js";

/** Each line as its indent and its HTML. Half an inch is 8. */
async function linesOf(paragraphs, parts) {
  const file = join(folderWith(), "a.docx");
  writeFileSync(file, await wordDocument(paragraphs.join(""), parts));
  const lines = (await htmlOfWord(file)).matchAll(/<p(?: data-indent="(\d+)")?>(.*?)<\/p>/g);
  return [...lines].map(([, indent = 0, html]) => `${indent} ${html}`);
}

const indent = (measures) => `<w:ind ${measures}/>`;
const inStyle = (id) => `<w:pStyle w:val="${id}"/>`;
const style = (id, base, properties = "") =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:basedOn w:val="${base}"/><w:pPr>${properties}</w:pPr></w:style>`;

test("a line has the same indent however it was made", async () => {
  const lines = await linesOf(
    [
      paragraph("ruler", indent('w:left="1440"')),
      paragraph("first line", indent('w:left="720.0" w:firstLine="720"')),
      paragraph("points", indent('w:start="72pt"')),
      paragraph("\t\ttabs"),
      paragraph("  \tmixed", indent('w:left="720"')),
      paragraph(`${" \u00a0".repeat(8)}spaces`),
      paragraph("style", inStyle("Inner")),
      paragraph("\thanging", indent('w:left="1440" w:hanging="1440"')),
    ],
    { styles: style("Inner", "Outer") + style("Outer", "Inner", indent('w:left="1440"')) },
  );
  expect(lines.map((line) => line.replace(/ \w[\w ]*/, ""))).toEqual(Array(8).fill("16"));
});

test("each line of a paragraph has its own indent, by the document's tab stops", async () => {
  const settings = '<w:defaultTabStop w:val="708"/>';
  expect(
    await linesOf([paragraph("if a\n\tb\tc\nend", indent('w:left="708"'))], { settings }),
  ).toEqual(["8 if a", "16 b\tc", "8 end"]);
});

test("text in the margin stays left of the rest", async () => {
  const lines = await linesOf([paragraph("if a", indent('w:left="-720"')), paragraph("b")]);
  expect(lines).toEqual(["0 if a", "8 b"]);
});

test("lists keep their depth and their numbers, past other lines", async () => {
  const level = (depth, format, text) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>
      <w:pPr>${indent(`w:left="${720 * (depth + 1)}" w:hanging="360"`)}</w:pPr></w:lvl>`;
  const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "%1%2)")}
      ${level(2, "upperRoman", "%3.")}${level(3, "bullet", "\uf0b7")}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;
  const item = (depth, list = 1) =>
    `${inStyle("List")}<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`;
  const properties = [
    item(0),
    item(1),
    item(2),
    item(3),
    inStyle("List"),
    item(1),
    item(0),
    item(1),
  ];
  const lines = await linesOf(
    [...properties, item(0, 2), item(0, 2)].map((each) => paragraph("x", each)),
    { numbering, styles: style("List", "Normal", indent('w:left="720"')) },
  );
  expect(lines).toEqual([
    ...["4 1. x", "12 1a) x", "20 I. x", "28 • x", "8 x", "12 1b) x", "4 2. x", "12 2a) x"],
    ...["4 1. x", "4 2. x"],
  ]);
});

test("a formula is written out, or else noted where it stood", async () => {
  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const half = `<m:f><m:num>${math("n+1")}</m:num><m:den>${math("2")}</m:den></m:f>`;
  const floor = `<m:d><m:dPr><m:begChr m:val="⌊"/><m:endChr m:val="⌋"/></m:dPr><m:e>${half}</m:e></m:d>`;
  const sum = `<m:oMath>${math("s=")}<m:nary><m:e>${math("c")}</m:e></m:nary></m:oMath>`;
  const formulas = [
    `<m:oMath>${math("h←")}${floor}</m:oMath>`,
    sum,
    `<m:oMathPara>${sum}</m:oMathPara>`,
    '<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>',
  ];
  const [first, ...others] = await linesOf(
    formulas.map((formula) => `<w:p>${run("set ")}${formula}${run(" now")}</w:p>`),
  );
  expect(first).toBe("0 set h←⌊((n+1)/2)⌋ now");
  expect(others).toEqual(
    Array(3).fill(expect.stringMatching(/^0 set <mark>\[A formula cannot be shown.*<\/mark> now$/)),
  );
});
