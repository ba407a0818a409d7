import { expect, test } from "vitest";
import { failedChecksOf, overviewOf } from "../../src/grading/reports/wording.ts";
import { score } from "../../src/grading/result.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";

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
