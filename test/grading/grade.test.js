import { expect, test } from "vitest";
import { Standing } from "../../src/grading/decisions.ts";
import { daysLateOf, finalGrade } from "../../src/grading/grade.ts";
import { score } from "../../src/grading/result.ts";
import { CANDY, examinationOf, pseudocode } from "../support/grading.js";

const late = { due: "2026-05-08 23:59", percentPerDay: 10, mostDays: 7 };

function markOf(changes, { statuses, student, lab = { ...CANDY, late } } = {}) {
  const result = score(
    { student: { name: "a", ...student }, notes: [] },
    examinationOf(statuses),
    lab,
  );
  return finalGrade(result, lab, { standing: new Standing([{ changes }]), outdated: [] });
}

test("there is no total until nothing is left to decide, and the checker's own figures stay", () => {
  const statuses = { width: "fail", passing: "skip" };
  expect(markOf([], { statuses })).toMatchObject({
    total: null,
    outOf: 100,
    toDecide: ["14 open points", "pseudocode"],
  });
  const changes = [pseudocode(30.1), { kind: "check", name: "passing", value: 7.2 }];
  expect(markOf(changes, { statuses })).toMatchObject({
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
  expect(markOf(changes, { student }).total).toBe(total);
});

test("late, but not how late, is for a person to decide, if lateness costs anything", () => {
  const student = { late: true };
  expect(markOf([pseudocode(40)], { student }).toDecide).toEqual(["days late"]);
  expect(markOf([pseudocode(40)], { student, lab: CANDY }).total).toBe(100);
});

test.each([
  [50, { total: 95, toReview: ["pseudocode was given 35 of 40, and is now worth 50"] }],
  [30, { total: null, toDecide: ["pseudocode was given 35 of 40, and is now worth 30"] }],
])("a mark given before its part came to be worth %i is pointed out", (worth, expected) => {
  const lab = { ...CANDY, byHand: { pseudocode: worth } };
  expect(markOf([pseudocode(35)], { lab })).toMatchObject(expected);
});
