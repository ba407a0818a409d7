import { expect, test } from "vitest";
import { finalGrade } from "../../src/grading/grade.ts";
import { daysLateOf } from "../../src/grading/lateness.ts";
import { score } from "../../src/grading/result.ts";
import { CANDY, examinationOf, pseudocode } from "../support/grading.js";

const late = { due: "2026-05-08 23:59", percentPerDay: 10, mostDays: 7 };

function gradeOf(changes, { statuses, student, lab = { ...CANDY, late } } = {}) {
  const result = score(
    { student: { name: "a", ...student }, notes: [] },
    examinationOf(statuses),
    lab,
  );
  return finalGrade(result, lab, changes);
}

test("there is no total until nothing is left to decide, and the autograder's own figures stay", () => {
  const statuses = { width: "fail", passing: "skip" };
  expect(gradeOf([], { statuses })).toMatchObject({
    total: null,
    outOf: 100,
    toDecide: ["14 points to grade by hand", "pseudocode"],
  });
  const changes = [pseudocode(30.1), { kind: "check", name: "passing", value: 7.2 }];
  expect(gradeOf(changes, { statuses })).toMatchObject({
    total: 81.3,
    score: 44,
    unjudged: 14,
    status: "fail",
  });
});

test.each([
  [{ submitted: "2026-05-01 10:00" }, 0],
  [{ submitted: "2026-05-08 23:59" }, 0],
  [{ submitted: "2026-05-09 00:00" }, 1],
  [{ submitted: "2026-05-09 23:59" }, 1],
  [{ submitted: "2026-05-10 00:00" }, 2],
  [{ submitted: "8 mei 2026" }, null],
  [{ late: true }, null],
  [{}, 0],
])("%j is %j days late", (student, days) => {
  expect(daysLateOf(student, late)).toBe(days);
});

test.each([
  [0, 40, 100],
  [2, 30, 70],
  [7, 40, 30],
  [7, 0, 0],
  [8, 40, 0],
])("%i days late with %i for the pseudocode gives %i", (days, points, total) => {
  const student = { submitted: "2026-05-12 08:00" };
  const changes = [pseudocode(points), { kind: "daysLate", value: days }];
  expect(gradeOf(changes, { student }).total).toBe(total);
});

test("late, but not how late, is for a person to decide, if lateness costs anything", () => {
  const student = { late: true };
  expect(gradeOf([pseudocode(40)], { student }).toDecide).toEqual(["days late"]);
  expect(gradeOf([pseudocode(40)], { student, lab: CANDY }).total).toBe(100);
});
