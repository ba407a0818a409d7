// The autograder's findings, for a terminal of 80 columns. Whatever comes from a student goes through `say`.
import type { Grade, Report } from "../../grading/grade.ts";
import {
  commonMistakes,
  isOpen,
  mistakesOf,
  nameOfMistake,
  statusAsDecided,
} from "../../grading/reports/mistakes.ts";
import {
  detailsOf,
  failedChecksOf,
  findingOf,
  leftToAPerson,
  nameOf,
  obstacleOf,
  overviewOf,
  scoreAsDecided,
  summaryOf,
} from "../../grading/reports/wording.ts";
import { CHECK_LABELS, type Check, type Result } from "../../grading/result.ts";
import { siteInWords } from "../../text/crash.ts";
import { printable } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { sumPoints } from "../../text/points.ts";
import { colors } from "../layout.ts";
import { print } from "../output.ts";
import { wrap } from "../wrap.ts";
import { foldMarked } from "./fold.ts";

const PAINT = { pass: colors.green, fail: colors.red, skip: colors.dim, error: colors.yellow };
const LONGEST_NAME = 40;
const NARROWEST = 30;

/** A paragraph. All its lines start as its first does. */
function say(text: string, paint = (plain: string): string => plain): void {
  print(paint(wrap(printable(text), /^ */.exec(text)?.[0])));
}

export function printResult(title: string, result: Grade): void {
  say(`${title}: ${result.program ?? result.name}`, colors.bold);
  if (result.toolchain) say(`Checked with ${result.toolchain}.`);
  for (const note of result.notes) say(note);
  for (const unmet of result.unmet ?? [])
    say(`${unmet} A grader decides what that costs.`, colors.yellow);
  if (result.checks.some((check) => check.status !== "error"))
    print(["", ...result.checks.map(rowFor)].join("\n"));
  for (const check of detailsOf(result)) printDetail(check);
  print();
  say(summaryOf(result), colors.bold);
  const [first, second] = failedChecksOf(result).filter((check) => check.required);
  if (first) say(`Fix ${first.id}${second ? " first" : ""}, and check again.`, colors.bold);
  say(leftToAPerson(result));
}

function rowFor({ id, status, required, points, bonus, blockedBy }: Check): string {
  const earned = { pass: points, fail: 0, skip: "?", error: "?" }[status];
  const worth = required ? `${earned}/${points}` : "extra";
  const label = PAINT[status]((status === "error" ? "manual" : CHECK_LABELS[status]).padEnd(12));
  return `  ${label}${id.padEnd(15)}${worth.padStart(6)}${bonus ? `  bonus ${bonus}` : ""}${blockedBy ? `  waits for ${blockedBy}` : ""}`;
}

function printDetail({ id, status, required, message, transcript, site }: Check): void {
  const heading =
    status === "error" ? "Needs manual grading" : `FAIL ${id}${required ? "" : " (not required)"}`;
  print(`\n${colors.bold(PAINT[status](heading))}`);
  say(message);
  if (site) say(`Look at ${siteInWords(site)}.`);
  if (!transcript) return;
  const width = (process.stdout.columns || Infinity) - 2;
  print();
  for (const line of foldMarked(printable(transcript).split("\n"), Math.max(width, NARROWEST)))
    print(`  ${line}`.trimEnd());
}

/** A line for each student, and below it whatever more there is to say. */
export function printClass({ submissions, unmatched = [] }: Report): void {
  const labelOf = (result: Result): string => printable(nameOf(result)).replace(/\s/g, " ");
  const width = Math.min(
    LONGEST_NAME,
    Math.max(...submissions.map((grade) => labelOf(grade).length)),
  );
  for (const result of submissions) {
    const score = scoreAsDecided(result);
    const unjudged = sumPoints(result.checks.filter(isOpen).map((check) => check.points));
    const points = score === null ? "" : `${score}/${result.maxScore}`;
    const left = score !== null && unjudged > 0 && `${count(unjudged, "point")} to grade by hand`;
    print(
      `${labelOf(result).padEnd(width)}  ${points.padStart(7)}  ${PAINT[statusAsDecided(result)](findingOf(result))}`,
    );
    const failed = mistakesOf(result).map(
      (check) =>
        `${check.id === "runs" ? nameOfMistake(check) : check.id}${check.required ? "" : " (not required)"}`,
    );
    const { daysLate, penalty, outOf } = result;
    for (const remark of [
      failed.join(", "),
      left,
      penalty > 0 &&
        `${count(daysLate ?? 0, "day")} late, which costs ${penalty} of ${outOf} points`,
      obstacleOf(result),
      ...(result.unmet ?? []),
      ...result.notes,
    ])
      if (remark) say(`    ${remark}`, colors.dim);
  }
  for (const entry of unmatched) say(`Unmatched file: ${entry}`, colors.yellow);
  print();
  say(overviewOf(submissions), colors.bold);
  const mistakes = commonMistakes(submissions.flatMap(mistakesOf)).map(
    (mistake) => `${mistake.name} (${count(mistake.students, "student")})`,
  );
  if (mistakes.length > 0) say(`Most common: ${mistakes.slice(0, 3).join("; ")}.`);
  say(leftToAPerson(submissions[0] as Grade));
}
