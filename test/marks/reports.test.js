import { expect, test } from "vitest";
import { fail, pass, skip } from "../../src/judge/verdict.ts";
import { USUAL_LABS } from "../../src/labs/lab.ts";
import { faultsOf, overviewOf } from "../../src/marks/reports/wording.ts";
import { score } from "../../src/marks/result.ts";

const resultOf = (verdicts) =>
  score({ student: { name: "a" }, notes: [] }, { verdicts, notes: [] }, USUAL_LABS.candy);

test("the fault with the most points at stake is mended first", () => {
  const result = resultOf({
    "non-numeric": fail(""),
    "deal-size": fail(""),
    ending: fail(""),
    passing: skip("deal-size"),
  });
  expect(faultsOf(result).map((it) => it.id)).toEqual(["deal-size", "ending", "non-numeric"]);
});

test("a check that was not tried names the fault, not another check that was not tried", () => {
  const { checks } = resultOf({ runs: fail(""), passing: skip("ending"), ending: skip("runs") });
  expect(checks[1]).toMatchObject({ id: "passing", message: "Not tried. Mend runs first." });
});

test("a class's overview counts those whose points are not all decided", () => {
  const results = [
    { runs: pass("") },
    { runs: fail("") },
    { runs: fail(""), ending: skip("runs") },
  ].map(resultOf);
  expect(overviewOf(results)).toBe(
    "3 submissions: 1 passed, 2 with faults (1 with points for a person to decide), 0 to look at by hand.",
  );
});
