import type { Grade } from "../grade.ts";
import type { Check } from "../result.ts";
import { leftToAPerson, obstacleOf, summaryOf } from "./wording.ts";

/** Gradescope's results.json. The formats are `text`, or it would render a student's output as HTML. */
export function gradescopeResults(result: Grade): object {
  const isJudged = result.score !== null;
  const caveat = isJudged
    ? []
    : ["NOT JUDGED: the score of 0 is only a placeholder.", obstacleOf(result)];
  return {
    score: result.score ?? 0,
    output: [...caveat, summaryOf(result), ...result.notes, leftToAPerson(result)]
      .filter(Boolean)
      .join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: result.checks.map(asTest),
  };
}

/** Gradescope paints any test below its maximum red, so one that was not judged gets no numbers. */
function asTest({ id, status, required, points, message, transcript }: Check): object {
  const output = `${message}\n\n${transcript}`.trim();
  if (status === "skip" || status === "error") {
    return { name: `${id} (not judged: ${points} points for a person to decide)`, output };
  }
  return {
    name: required ? id : `${id} (not required)`,
    score: status === "pass" ? points : 0,
    max_score: points,
    status: status === "pass" ? "passed" : "failed",
    output,
  };
}
