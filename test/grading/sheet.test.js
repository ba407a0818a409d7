import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  CANDY,
  decide,
  deliver,
  edited,
  LATE,
  pseudocode,
  read,
  reopen,
  saveSheet,
  sheetOf,
  totals,
} from "../support/grading.js";

const ADA = { name: "Ada", id: "007", submitted: "2026-05-08 18:21" };
const ZOE = { name: "Zoë Łuk", id: "2", statuses: { passing: "fail" } };
const typing = (points) => ({ "pseudocode mark": points });

/** Saves the rows as grades.csv, and gives the folder as the next command finds it. */
function saved(folder, rows, options) {
  saveSheet(folder, rows, options);
  return reopen(folder);
}

test("it is taken in as Excel saves it, and what Excel mangled is no edit", async () => {
  const folder = await deliver([ADA, ZOE]);
  decide(
    folder,
    "zoë-łuk-2",
    { kind: "comment", value: "- Dobrze, Łucja" },
    { kind: "due", value: "2026-05-12 23:59" },
  );
  const rows = edited(
    sheetOf(folder),
    { id: "7", submitted: "08.05.2026 18:21", ...typing("35,5"), comment: "Très bien" },
    {
      name: "Zoë ?uk",
      passing: "7",
      "days late": "2",
      comment: "'- Dobrze, Lucja",
      due: "5/12/26 11:59 PM",
    },
  );
  const { records, notices } = saved(folder, rows.reverse(), {
    delimiter: ";",
    record_delimiter: "\r\n",
    encoding: "latin1",
  });
  expect(records.map(({ grade }) => grade)).toMatchObject([
    { total: 95.5, comment: "Très bien" },
    { daysLate: 2, comment: "- Dobrze, Łucja", due: "2026-05-12 23:59", toDecide: ["pseudocode"] },
  ]);
  expect(sheetOf(folder)[1].passing).toBe("7");
  expect(notices).toHaveLength(1);
});

test("two graders' copies add up, in whichever order and however often they are saved", async () => {
  const folder = await deliver([ADA, ZOE]);
  const blank = sheetOf(folder);
  const [one, other] = [edited(blank, typing("35")), edited(blank, {}, typing("20"))];
  saved(folder, one);
  expect(totals(saved(folder, other))).toEqual([95, 66]);
  decide(folder, "zoë-łuk-2", pseudocode(25));
  for (const rows of [other, blank, one]) expect(totals(saved(folder, rows))).toEqual([95, 71]);
});

test("two grades for one thing conflict, until one is typed into the newer sheet", async () => {
  const folder = await deliver([ADA]);
  const blank = sheetOf(folder);
  saved(folder, edited(blank, typing("35")));
  expect(totals(saved(folder, edited(blank, typing("35.0"))))).toEqual([95]);
  const { notices } = saved(folder, edited(blank, typing("20")));
  expect(notices.join()).toMatch(
    /from 95 of 100 to none.*conflict \(pseudocode 35 of 40 by \w+ or pseudocode 20 of 40 by \w+\)/,
  );
  expect(totals(saved(folder, edited(sheetOf(folder), typing("30"))))).toEqual([90]);
});

test("a grade typed for an earlier attempt is stale, and typing it again keeps it", async () => {
  const first = await deliver([ADA]);
  const old = sheetOf(first);
  const folder = await deliver([{ ...ADA, files: { "candy.py": "newer" } }], { path: first.path });
  expect(totals(saved(folder, edited(old, typing("35"))))).toEqual([null]);
  expect(totals(saved(folder, edited(sheetOf(folder), typing("35/40"))))).toEqual([95]);
});

test.each([
  [typing(""), null],
  [{ ...typing(""), "row code": "" }, 95],
  [{ ...typing("20"), "row code": "rFromElsewhere", total: "80" }, null],
  [{ width: "1", "row code": "rFromElsewhere", total: "94" }, 94],
  [{ width: "0", "row code": "rFromElsewhere", score: "58" }, null],
])("with %j, a finished total of 95 becomes %j", async (edit, total) => {
  const folder = await deliver([ADA]);
  decide(folder, "ada-007", pseudocode(35));
  expect(totals(saved(folder, edited(sheetOf(folder), edit)))).toEqual([total]);
});

test("a grade that was undone can be typed again, but does not come back with its old sheet", async () => {
  const first = await deliver([ADA]);
  const old = edited(sheetOf(first), typing("35"));
  const folder = saved(first, old);
  decide(folder, "ada-007", { kind: "undo", value: null, replaces: [folder.log.all()[0].id] });
  expect(totals(saved(folder, old))).toEqual([null]);
  expect(totals(saved(folder, edited(sheetOf(folder), typing("35"))))).toEqual([95]);
});

test("an extension can be typed", async () => {
  const folder = await deliver([{ ...ADA, submitted: "2026-05-12 08:00" }], {
    lab: { ...CANDY, late: LATE },
  });
  expect(
    totals(saved(folder, edited(sheetOf(folder), { ...typing("40"), due: "May 11, 2026" }))),
  ).toEqual([90]);
});

test("a swapped day and month can be corrected", async () => {
  const folder = await deliver([ADA], { lab: { ...CANDY, late: LATE } });
  const dueAfter = (due) => saved(folder, edited(sheetOf(folder), { due })).records[0].grade.due;
  expect(["5.6.2026 23:59", "05.06.2026 23:59", "6.5.2026 23:59"].map(dueAfter)).toEqual([
    "2026-06-05 23:59",
    "2026-06-05 23:59",
    "2026-05-06 23:59",
  ]);
});

test("a day and month with slashes are read as the row's time of submission is", async () => {
  const folder = await deliver([ADA], { lab: { ...CANDY, late: LATE } });
  decide(folder, "ada-007", pseudocode(40), { kind: "due", value: "2026-12-05 23:59" });
  const gradeAfter = (due) =>
    saved(folder, edited(sheetOf(folder), { due, submitted: "5/8/2026 18:21" })).records[0].grade;
  expect(gradeAfter("12/5/2026 23:59").toDecide).toEqual([]);
  expect(gradeAfter("5/12/2026 23:59").due).toBe("2026-05-12 23:59");
  expect(gradeAfter("5/11/26 6:00 PM").due).toBe("2026-05-11 18:00");
});

test.each([
  ["2026-05-08 18:21", "8/5/2026 18:21", { due: "2026-05-11 23:59" }],
  ["2026-05-05 18:21", "5/5/2026 18:21", { toDecide: [expect.stringContaining("either")] }],
])("where %s was saved as %s, a due date of 11/5/2026 gives %j", async (time, submitted, grade) => {
  const folder = await deliver([{ ...ADA, submitted: time }], { lab: { ...CANDY, late: LATE } });
  const rows = edited(sheetOf(folder), { ...typing("40"), due: "11/5/2026", submitted });
  expect(saved(folder, rows).records[0].grade).toMatchObject(grade);
});

test("days late that are typed along with an extension stand", async () => {
  const folder = await deliver([{ name: "Ada", late: true }], { lab: { ...CANDY, late: LATE } });
  const typed = { ...typing("40"), due: "2026-05-11", "days late": "1" };
  expect(totals(saved(folder, edited(sheetOf(folder), typed)))).toEqual([90]);
});

test("a due date at midnight can be corrected to the end of that day", async () => {
  const folder = await deliver([ADA], { lab: { ...CANDY, late: LATE } });
  decide(folder, "ada-007", { kind: "due", value: "2026-05-13 00:00" });
  const { records } = saved(folder, edited(sheetOf(folder), { due: "2026-05-13" }));
  expect(records[0].grade.due).toBe("2026-05-13 23:59");
});

test("a comment may be a tag in capitals", async () => {
  const folder = await deliver([ADA]);
  const { records } = saved(folder, edited(sheetOf(folder), { comment: "#LATE" }));
  expect(records[0].grade.comment).toBe("#LATE");
});

test.each([
  [typing("45"), 'pseudocode mark is "45", but must be a number from 0 to 40'],
  [{ passing: "most" }, 'passing is "most"'],
  [{ "days late": "1.5" }, 'days late is "1.5"'],
  [{ due: "05/06/2026" }, "it could be either"],
  [{ comment: "#NAME?" }, 'comment is the error "#NAME?"'],
  ...["#N/A", "#NV", "#¡REF!", "Err:502"].map((comment) => [{ comment }, "comment is the error"]),
  [{ total: "99" }, 'total is "99"'],
  [{ name: "Zoë Łuk", passing: "1" }, 'is named "Zoë Łuk"'],
])("%j keeps that total empty, in every later command", async (edit, message) => {
  const folder = await deliver([ADA, ZOE]);
  decide(folder, "ada-007", pseudocode(35));
  saveSheet(folder, edited(sheetOf(folder), edit, typing("20")));
  const typed = read(folder, "grades.csv");
  expect(reopen(folder).notices.join("\n")).toContain(message);
  const later = reopen(folder);
  expect([totals(later), sheetOf(later)[0]["to do"]]).toEqual([
    [null, 66],
    expect.stringContaining(message),
  ]);
  expect(read(folder, "grades-edited-1.csv")).toBe(typed);
});

test("the backup of a sheet is read-only, and what is saved beside it is named", async () => {
  const folder = await deliver([ADA, ZOE]);
  saveSheet(folder, edited(sheetOf(folder), typing("30")));
  reopen(folder);
  expect(statSync(join(folder.path, "grades-edited-1.csv")).mode & 0o222).toBe(0);
  const name = "grades-edited-1 - Copy.csv";
  saveSheet(folder, edited(sheetOf(folder, "grades-edited-1.csv"), {}, typing("20")), { name });
  expect(reopen(folder).notices).toEqual([expect.stringContaining(`${name} has grades`)]);
});

test("a slip that is typed back in a sheet that stayed open stays, and is named", async () => {
  const folder = await deliver([ADA, ZOE]);
  const open = sheetOf(folder);
  saved(folder, edited(open, { passing: "5" }, typing("30")));
  const after = saved(folder, edited(open, typing("40")));
  expect(totals(after)).toEqual([91, 76]);
  expect(after.notices.filter((notice) => notice.startsWith("Not taken in"))).toEqual([
    expect.stringMatching(/"Ada".*passing is "14".*"5" stays/),
    expect.stringMatching(/empty cells.* for Zoë Łuk \(2\)\./),
  ]);
});

test("another grader's sheet, saved over the first one's, is told of in one notice", async () => {
  const folder = await deliver([ADA, { name: "Bo" }, ZOE]);
  const open = sheetOf(folder);
  const graded = { ...typing("30"), comment: "Good" };
  saved(folder, edited(open, graded, graded));
  const after = saved(folder, edited(open, {}, {}, graded));
  expect(totals(after)).toEqual([90, 90, 76]);
  expect(after.notices.filter((notice) => notice.startsWith("Not taken in"))).toEqual([
    expect.stringMatching(/empty cells.* for Ada \(007\) and Bo\./),
  ]);
});

test("a conflicted copy that was merged is not told of again when its grade is changed", async () => {
  const folder = await deliver([ADA]);
  const name = "grades (conflicted copy).csv";
  decide(saved(folder, edited(sheetOf(folder), typing("30")), { name }), "ada-007", pseudocode(20));
  expect([totals(reopen(folder)), reopen(folder).notices]).toEqual([[80], []]);
});

test("a value that was replaced, and is saved again from the sheet that stayed open, is named", async () => {
  const folder = await deliver([ADA, ZOE]);
  const open = edited(sheetOf(folder), typing("20"), typing("30/40"));
  decide(saved(folder, open), "ada-007", pseudocode(10));
  decide(reopen(folder), "zoë-łuk-2", pseudocode(30));
  const after = saved(folder, open);
  expect(totals(after)).toEqual([70, 76]);
  expect(after.notices.filter((notice) => notice.startsWith("Not taken in"))).toEqual([
    expect.stringMatching(/"Ada".*pseudocode mark is "20".*"10" stays/),
  ]);
});

test("a good value settles a bad one, even in the sheet that stayed open", async () => {
  const folder = await deliver([ADA]);
  const open = sheetOf(folder);
  saved(folder, edited(open, typing("3o")));
  expect(totals(saved(folder, edited(open, typing("30"))))).toEqual([90]);
});

test.each([
  [{ mine: "ask later" }, 'mine is "ask later"'],
  [{ name: "Stranger", "row code": "" }, "matches no student"],
])("%j is named, and keeps nobody waiting", async (edit, message) => {
  const folder = await deliver([ADA]);
  decide(folder, "ada-007", pseudocode(35));
  const after = saved(folder, edited(sheetOf(folder), edit));
  expect([totals(after), after.notices.join()]).toEqual([[95], expect.stringContaining(message)]);
});

test.each([
  ["a time of submission", { submitted: "2026-05-08 18:21" }, 'time under submitted for "Ada"'],
  [
    "an emptied number of days",
    { "days late": "" },
    'days late was emptied, but nobody had set it, so "2" stays',
  ],
  ["an emptied check", { runs: "" }, "runs was emptied, but nobody had set it"],
])("%s changes nothing, and is named", async (_, typed, notice) => {
  const late = { ...ADA, submitted: "2026-05-10 18:21" };
  const folder = await deliver([late], { lab: { ...CANDY, byHand: {}, late: LATE } });
  const after = saved(folder, edited(sheetOf(folder), typed));
  expect(totals(after)).toEqual([48]);
  expect(after.notices.join()).toContain(notice);
});

test.each([
  ["Copy of grades.csv", "has grades that this folder lacks"],
  ["lab1 grades.csv", "has grades that this folder lacks"],
  ["grades.xlsx", "is not read"],
])("a sheet that is saved as %s is named", async (name, notice) => {
  const folder = await deliver([ADA]);
  saveSheet(folder, edited(sheetOf(folder), typing("30")), { name });
  expect(reopen(folder).notices).toEqual([expect.stringContaining(`${name} ${notice}`)]);
});

test("a cell that is emptied again in a sheet that stayed open holds the total", async () => {
  const folder = await deliver([ADA], { lab: { ...CANDY, byHand: {}, late: LATE } });
  const rows = sheetOf(folder);
  expect(totals(saved(folder, edited(rows, { "days late": "5" })))).toEqual([30]);
  expect(totals(saved(folder, edited(rows, { "days late": "" })))).toEqual([null]);
});

test("times that a spreadsheet rewrote in its own way get one notice", async () => {
  const folder = await deliver([ADA, { ...ADA, name: "Bo", id: "2" }]);
  const rows = sheetOf(folder).map((row) => ({ ...row, submitted: "08-May-26 18:21" }));
  const { notices } = saved(folder, rows);
  expect(notices.filter((notice) => notice.includes("submitted"))).toHaveLength(1);
});
