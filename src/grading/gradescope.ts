// What Gradescope tells an autograder, and what it takes from one.
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { checksOf, type Lab } from "../labs/lab.ts";
import { siteInWords } from "../text/crash.ts";
import { UserError } from "../text/error.ts";
import { count } from "../text/numbers.ts";
import { sumPoints, toHundredths } from "../text/points.ts";
import { type Grade, ungradedIn } from "./grade.ts";
import { isTooLate } from "./lateness.ts";
import { leftToAPerson, obstacleOf, pointsOf } from "./reports/wording.ts";
import type { Check } from "./result.ts";
import { parseIfWhole, readIfThere } from "./store/disk.ts";
import type { Submission } from "./submissions/submission.ts";

const TIME = v.pipe(v.string(), v.isoTimestamp());
const ASSIGNMENT = v.nullish(v.object({ due_date: v.nullish(TIME) }));
const METADATA = v.object({
  created_at: TIME,
  assignment: ASSIGNMENT,
  /** A student with an extension has a due date of their own. */
  users: v.nullish(v.array(v.object({ assignment: ASSIGNMENT })), []),
});

/** Takes the time of submission and the due date from the file that Gradescope puts beside `path`. */
export function withGradescopeTimes(
  lab: Lab,
  submissions: readonly Submission[],
  path: string,
): { lab: Lab; submissions: readonly Submission[] } {
  const file = join(dirname(resolve(path)), "submission_metadata.json");
  const bytes = readIfThere(file);
  if (!lab.late || !bytes) return { lab, submissions };
  const parsed = v.safeParse(METADATA, parseIfWhole(bytes));
  if (!parsed.success)
    throw new UserError(
      `${file} does not give the time of submission, which the late penalty needs.`,
    );
  const { created_at: created, assignment, users } = parsed.output;
  const ownDates = users.flatMap((user) => user.assignment?.due_date ?? []);
  const due = ownDates.sort((a, b) => Date.parse(b) - Date.parse(a))[0] ?? assignment?.due_date;
  // Our times have no zone, so both are shown on the due date's clock.
  const zoned = due ?? created;
  const offset = Date.parse(`${zoned.slice(0, 19)}Z`) - Date.parse(zoned.replace(/\.\d+/, ""));
  const onClock = (time: string): string =>
    new Date(Date.parse(time) + offset).toISOString().slice(0, 16).replace("T", " ");
  return {
    lab: { ...lab, late: { ...lab.late, due: due ? onClock(due) : lab.late.due } },
    submissions: submissions.map((each) => ({
      ...each,
      student: { ...each.student, submitted: onClock(created) },
    })),
  };
}

/** Gradescope's results.json. The formats are `text`, or it would render a student's output as HTML. */
export function gradescopeResults(grade: Grade, lab: Lab): object {
  const { checks, maxScore, outOf, daysLate, notes } = grade;
  // The assignment has one maximum, and not every language has every check.
  const maximum = sumPoints(checksOf(lab).map(([, points]) => points));
  const passed = pointsOf(checks);
  const scaled = toHundredths(maxScore > 0 ? (passed * maximum) / maxScore : 0);
  const penalty = toHundredths((grade.penalty * (outOf - maxScore + maximum)) / (outOf || 1));
  const unjudged = ungradedIn(checks);
  const late = `${count(daysLate ?? 0, "day")} late (due ${lab.late?.due})`;
  const output = [
    grade.status === "error" && passed === 0 && "NOT GRADED: the score of 0 is only a placeholder.",
    `${passed} of ${maxScore} points${maxScore === maximum ? "" : `, scaled to ${scaled} of ${maximum}`}.`,
    unjudged > 0 && `Not final: a person must grade ${count(unjudged, "more point")}.`,
    obstacleOf(grade),
    grade.unmet && `Not final: ${grade.unmet.join(" ")} A person must decide what that costs.`,
    penalty > 0 &&
      (isTooLate(daysLate, lab.late)
        ? `${late}: the whole lab gets 0.`
        : `${late}: the penalty is ${count(penalty, "point")}.`),
    penalty > scaled &&
      !isTooLate(daysLate, lab.late) &&
      (grade.byHand.length > 0 || unjudged > 0) &&
      `${toHundredths(penalty - scaled)} of the penalty is still to come off what is graded by hand.`,
    lab.late &&
      !grade.submitted &&
      "Lateness was not counted, since the time of submission is not known.",
    ...notes,
    leftToAPerson(grade),
  ];
  return {
    score: isTooLate(daysLate, lab.late) ? 0 : Math.max(0, toHundredths(scaled - penalty)),
    output: output.filter(Boolean).join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: checks.map(asTest),
  };
}

/** Gradescope paints any test below its maximum red, so one that needs manual grading gets no numbers. */
function asTest({
  id,
  status,
  required,
  points,
  bonus = 0,
  message,
  transcript,
  site,
}: Check): object {
  const output =
    `${message}${site ? ` Look at ${siteInWords(site)}.` : ""}\n\n${transcript}`.trim();
  if (status === "skip" || status === "error") {
    return { name: `${id} (${points + bonus} points need manual grading)`, output };
  }
  return {
    name: required ? id : `${id} (not required)`,
    score: status === "pass" ? points + bonus : 0,
    max_score: points,
    status: status === "pass" ? "passed" : "failed",
    output,
  };
}
