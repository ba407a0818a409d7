import { describe, expect, test } from "vitest";
import { readDeals } from "../../src/solve/deal-file.ts";
import { readContest } from "../../src/solve/icpc.ts";

const EVEN = { low: 0, high: 1e9, even: true };

/** In chunks of five bytes, so that lines, letters and numbers all get cut in two. */
async function* chunksOf(content) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += 5) yield bytes.subarray(at, at + 5);
}

async function read(content) {
  const result = { deals: [], names: [], notes: [] };
  for await (const deal of readDeals(chunksOf(content), "f", EVEN, (note) =>
    result.notes.push(note),
  )) {
    result.deals.push(deal.piles.join(" "));
    result.names.push(deal.name);
  }
  return result;
}

const CLEAN = ["8 200 16", "2 4"];

describe("a file of deals", () => {
  test.each(
    Object.entries({
      spaces: "8 200 16\n2 4\n",
      aligned: "   8 200  16\n   2   4",
      tabs: "8\t200\t16\n2\t4\t\n",
      commas: "8,200,16\n2,4,\n",
      "commas and spaces": "8, 200, 16\n2 , 4\n",
      semicolons: "8;200;16;;\n2;4;;;\n",
      brackets: "[8, 200, 16],\n[2,4]\n",
      parentheses: "(8, 200, 16)\n(2, 4)\n",
      decimals: "8.0,200.00,16.0\n2.0,4.0\n",
      "decimal commas": "8,0;200,0;16,0\n2,0;4,0\n",
      "powers of ten": "8E+00,2.00E+02,1.6e+01\n2.000000e+00,4E+0\n",
      "powers of ten and decimal commas": "8,00E+00;2E+02;1,6E+01\n2E+00;4E+00\n",
      "quoted cells": '"8","200","16"\n"2", "4" \n',
      "quoted lines": '"8 200 16"\n"2 4"\n',
      "blank rows": "\n8,200,16\n,,\n  \n2,4\n\n",
      "an empty first column": ",8,200,16\n,2,4,\n",
      CRLF: "8 200 16\r\n2 4\r\n",
      CR: "8 200 16\r2 4\r",
      BOM: "\ufeff8 200 16\n2 4\n",
      "UTF-16": Buffer.from("\ufeff8\t200\t16\r\n2\t4\r\n", "utf16le"),
      "UTF-16, big end first": Buffer.from("\ufeff8 200 16\n2 4\n", "utf16le").swap16(),
      "UTF-16 with no mark": Buffer.from("8 200 16\n2 4\n", "utf16le"),
      "odd spaces and digits": "８\u00a0200\u200b 16\n2 4\n",
    }),
  )("with %s gives the clean deals", async (_, content) => {
    expect(await read(content)).toEqual({ deals: CLEAN, names: [undefined, undefined], notes: [] });
  });

  test.each([
    "Candy deals",
    "Period 2",
    "Class 4 deals for 2026",
    "Candy game, December 25, 2026",
    "Exported: 2026-12-25 10:30",
    "p1,p2,p3",
    "Student 1,Student 2,Student 3",
    "pile,1,2,3",
    "Class,4B,,",
    "group,group,group",
    "sep=,",
    "# 3 students",
  ])("skips and reports the title %j", async (title) => {
    expect(await read(`${title}\n\n8,200,16\n2,4\n`)).toMatchObject({
      deals: CLEAN,
      notes: [`f, line 1: skipped "${title}", which is no deal.`],
    });
  });

  test.each([
    ["Zoë,8,200,16\nClass 4,2,4\n", ["Zoë", "Class 4"]],
    [Buffer.from("Zo\xeb\x92s;8;200;16\n4B;2;4\n", "latin1"), ["Zoë’s", "4B"]],
    ['"Lee, ""Ann""",8,200,16\n"two\nlines",2,4\n', ['Lee, "Ann"', "two lines"]],
    ["R&amp;D,8,200,16\nLee, Ann;2;4\n", ["R&amp;D", "Lee, Ann"]],
    ["Room B 8 200 16\nClass 4: 2 4\n", ["Room B", "Class 4"]],
    ['A,"8 200 16"\nB [2, 4]\n', ["A", "B"]],
    ["id,p1,p2,p3\n10,8,200,16\n11,2,4\n", ["10", "11"]],
    [",0,1,2\n0,8,200,16\n1,2,4\n", ["0", "1"]],
    ["A,8,200,16\n,2,4\nTotal,10,204,16\n", ["A", undefined]],
    ["8,200,16,Ann\n2,4,,Class 4\n", ["Ann", "Class 4"]],
    ["8;200;16;A\n2;4;B\n", ["A", "B"]],
    ["8 200 16 Ann van der Lee\n2 4 Bo\n", ["Ann van der Lee", "Bo"]],
    ['"8,200,16",Ann\n"2 4",Bo\n', ["Ann", "Bo"]],
    ["p1,p2,p3,id\n8,200,16,10\n2,4,,4B\n", ["10", "4B"]],
    ["1,2,3,name\n8,200,16,Ann\n2,4,,Bo\n", ["Ann", "Bo"]],
    [",a,b,c,name\n0,8,200,16,Ann\n1,2,4,,Bo\n", ["Ann", "Bo"]],
    ['Ann,8,200,16,"late, 2 away"\nBo,2,4,,\n', ["Ann", "Bo"]],
    ["Ann,8,200,16\nBo,2,4,,2026-05-08\n", ["Ann", "Bo"]],
    ["Ann,went well,8,200,16\nBo,ok,2,4\n", ["Ann", "Bo"]],
    ["8,200,16,Ann,went well\n2,4,,Bo\n", ["Ann", "Bo"]],
    ["Notes,Name,a,b,c\n,Ann,8,200,16\n6,Bo,2,4\n", ["Ann", "Bo"]],
    ["a,b,c,notes\n8,200,16,n/a\n2,4,,6\n", [undefined, undefined]],
    ["name,piles,notes\nAnn,8,200,16\nBo,2,4,,fine\n", ["Ann", "Bo"]],
  ])("keeps the names in %j", async (content, names) => {
    expect(await read(content)).toMatchObject({ deals: CLEAN, names });
  });

  test("says once that it skips notes", async () => {
    expect((await read("Ann,8,200,fine\nBo,2,4,slow\n")).notes).toEqual([
      'f, line 1: took "fine" for a note. Notes are skipped.',
    ]);
  });

  test("where piles may be odd, a named row that counts up is a deal", async () => {
    const deals = readDeals(
      chunksOf("name,1,2,3\nAnn,1,2,3\n"),
      "f",
      { low: 0, high: 9 },
      () => {},
    );
    expect((await deals.next()).value).toEqual({ line: 2, name: "Ann", piles: [1, 2, 3] });
  });

  test.each([
    "8,Ann\n200,Bob\n16,Cy\n",
    "8\n200\n16\n",
    "Period 2\npile\n8,\n\n200,\n16,\n",
    "Ann,8\nBob,200\nCy,16\n",
  ])("reads the column %j as one deal", async (content) => {
    expect((await read(content)).deals).toEqual(["8 200 16"]);
  });

  test.each([
    ["8 20\n4 7\n", `line 2: student 2's pile is "7"`],
    ["8 2O 16\n2 4\n", `line 1: student 2's pile is "2O"`],
    ["2O,8,16\n2,4\n", `line 1: student 1's pile is "2O"`],
    ["Ann,x,20,16\n2,4\n", `line 1: student 1's pile is "x"`],
    ["Ann,8,x\nBob,2,4\n", `line 1: student 2's pile is "x"`],
    ["#DIV/0!,20,16\n", "line 1: student 1's pile"],
    ["pile\nn/a\n4\n", "line 2: student 1's pile"],
    ["8 20\nthe end\n", "line 2"],
    ["8,20,16\n2,4,absent\n", 'line 2 has "absent" where line 1 has a pile'],
    ["Ann,8,20,sick\nBo,2,4,6\n", 'line 1 has "sick" where line 2 has a pile'],
    [",20,16,Ann\n2,4,6,Bo\n", "line 1: student 1's pile is missing"],
    ["about 8,20,16,Ann\n2,4,6,Bo\n", 'line 1 has "about 8" where line 2 has a pile'],
    ["8,20,l6\n", `student 3's pile is "l6"`],
    ["8,,16,Ann\n", "student 2's pile is missing"],
    ["8,2,000,Ann\n", '"2,000" is ambiguous'],
    ["Ann 8 2 000 16\n", '"2 000" is ambiguous'],
    ["8,2.05E+01\n", '"2.05E+01"'],
    ["8 -2\n", '"-2"'],
    ["8 20.5\n", '"20.5"'],
    ["8 1000000002\n", "1,000,000,000"],
    ["8,,16\n", "line 1: student 2's pile is missing"],
    ["8,20,16\n,20,16\n", "line 2: student 1's pile is missing"],
    [",20,16\n8,20,16\n", "line 1: student 1's pile is missing"],
    ["8,2,000,16\n", '"2,000" is ambiguous'],
    ["8 2,200 16\n", '"2,200" is ambiguous'],
    ['8,"2,200"\n', '"2,200" is ambiguous'],
    ["8;2.200\n", '"2.200" is ambiguous'],
    ["8;2 200\n", '"2 200" is ambiguous'],
    ["3\n8\n20\n16\n0\n", "lines 1 to 5 are ambiguous. If this is the contest format, add --icpc"],
    ["8 20 16\n4\n", "line 2 has one number, but line 1 has 3"],
    ['"Ann,8,20\n', "line 1 opens a quote"],
    ["PK\x03\x04\x14\0", "binary"],
    ["Just a title\n", "holds no deal"],
    ["", "holds no deal"],
  ])("refuses %j", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test("refuses more than 10,000 students, in a row or down a column", async () => {
    await expect(read("2 ".repeat(10_001))).rejects.toThrow("10,000");
    await expect(read("2\n".repeat(10_001))).rejects.toThrow("10,000");
  });
});

describe("the contest format", () => {
  async function contest(content, deals = []) {
    for await (const block of readContest(chunksOf(content), "f", EVEN)) {
      deals.push(...block.map((deal) => deal.piles.join(" ")));
    }
    return deals;
  }

  test.each([
    "3\n8\n200\n16\n2\n2\n4\n0\n",
    "\ufeff3 8 200 16\r\n2 2 4 0 ignored",
    "3 8 200 16 2 2 4",
  ])("reads %j", async (content) => expect(await contest(content)).toEqual(CLEAN));

  test.each([
    ["3\n8\n7\n", `line 5: student 2's pile is "7"`],
    ["3\n8\n4\n", "line 3 promises 3 piles, but the file ends after 2"],
    ["x\n", 'line 3: the number of students is "x"'],
    ["10001\n", "10,000"],
  ])("keeps the deals above %j", async (rest, message) => {
    const deals = [];
    await expect(contest(`1\n2\n${rest}`, deals)).rejects.toThrow(message);
    expect(deals).toEqual(["2"]);
  });
});
