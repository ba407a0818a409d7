import { expect, test } from "vitest";
import { failedChecksOf, findingOf, overviewOf } from "../../src/grading/reports/wording.ts";
import { score } from "../../src/grading/result.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { decide, deliver } from "../support/grading.js";

const [PASS, FAIL] = ["pass", "fail"].map((status) => ({ status, message: "" }));
const skip = (blockedBy) => ({ status: "skip", message: "", blockedBy });
const resultOf = (verdicts) =>
  score({ student: { name: "a" }, notes: [] }, { verdicts, notes: [] }, DEFAULT_LABS.candy);

test("the failed check with the most points at stake is fixed first", () => {
  const result = resultOf({
    "non-numeric": FAIL,
    "deal-size": FAIL,
    ending: FAIL,
    passing: skip("deal-size"),
  });
  expect(failedChecksOf(result).map((it) => it.id)).toEqual(["deal-size", "ending", "non-numeric"]);
});

test("a class's overview counts those whose points are not all decided", () => {
  const results = [{ runs: PASS }, { runs: FAIL }, { runs: FAIL, ending: skip("runs") }].map(
    resultOf,
  );
  expect(overviewOf(results)).toBe(
    "3 submissions: 1 passed, 2 with failed checks (1 with points to grade by hand), 0 to grade by hand.",
  );
});

test("a program has not passed all if a check that was not tried gets no points", async () => {
  const folder = await deliver([{ name: "ada", statuses: { runs: "fail", ending: "skip" } }]);
  const points = Object.entries({ runs: 5, ending: 0 });
  decide(folder, "ada", ...points.map(([name, value]) => ({ kind: "check", name, value })));
  expect(findingOf(folder.records[0].grade)).toBe("points taken off");
});
