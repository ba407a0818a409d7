import { join } from "node:path";
import { expect, test } from "vitest";
import { finalGrade } from "../../src/grading/grade.ts";
import { gradescopeResults, withGradescopeTimes } from "../../src/grading/gradescope.ts";
import { score } from "../../src/grading/result.ts";
import { folderWith } from "../support/command.js";
import { CANDY, examinationOf, LATE } from "../support/grading.js";

const lab = { ...CANDY, late: { ...LATE, mostDays: 7 } };

function resultsFor(statuses, submitted = "2026-05-08 12:00") {
  const result = score(
    { student: { name: "a", submitted }, notes: [] },
    examinationOf(statuses),
    lab,
  );
  return gradescopeResults(finalGrade(result, lab), lab);
}

test("a check that needs a person leaves the others their points", () => {
  const { score, output } = resultsFor({ ending: "error" });
  expect([score, output]).toEqual([
    54,
    expect.stringContaining("a person must grade 6 more points"),
  ]);
});

test.each([
  ["2026-05-09 12:00", 50, "the penalty is 10 points"],
  ["2026-05-15 12:00", 0, "10 of the penalty is still to come off"],
  ["2026-05-16 12:00", 0, "the whole lab gets 0"],
])("work submitted at %s gets %i", (submitted, score, words) => {
  expect(resultsFor({}, submitted)).toMatchObject({
    score,
    output: expect.stringContaining(words),
  });
});

test.each([
  [{}, "2026-05-09 22:00", LATE.due],
  [
    { assignment: { due_date: "2026-05-08T17:00:00.000000+02:00" } },
    "2026-05-10 07:00",
    "2026-05-08 17:00",
  ],
  [
    { users: [{ assignment: { due_date: "2026-05-12T23:00:00-07:00" } }] },
    "2026-05-09 22:00",
    "2026-05-12 23:00",
  ],
])("the times in %j are read on one clock", (more, submitted, due) => {
  const metadata = JSON.stringify({ created_at: "2026-05-09T22:00:59.365935-07:00", ...more });
  const path = join(folderWith({ "submission_metadata.json": metadata }), "submission");
  expect(withGradescopeTimes(lab, [{ student: {} }], path)).toMatchObject({
    lab: { late: { due } },
    submissions: [{ student: { submitted } }],
  });
});

test("work that is too late has no penalty left over: all of it gets 0", () => {
  expect(resultsFor({}, "2026-05-16 12:00").output).not.toContain("still to come off");
});

test("a bonus that needs a person, and a penalty that is left over, are named", () => {
  const own = { ...lab, byHand: {}, bonus: { prompts: 5 } };
  const statuses = Object.fromEntries(Object.keys(lab.points).map((id) => [id, "skip"]));
  const student = { name: "a", submitted: "2026-05-09 12:00" };
  const result = score({ student, notes: [] }, examinationOf(statuses), own);
  const { output, tests } = gradescopeResults(finalGrade(result, own), own);
  expect(output).toContain("must grade 65 more points");
  expect(output).toContain("6 of the penalty is still to come off");
  expect(tests).toContainEqual(
    expect.objectContaining({ name: "prompts (5 points need manual grading)" }),
  );
});
