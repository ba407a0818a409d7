// The checker's findings, for a terminal. Whatever comes from a student goes through `say`.
import type { Mark, Report } from "../../marks/final.ts";
import {
  CHECK_LABELS,
  commonMistakes,
  detailsOf,
  faultsOf,
  leftToAPerson,
  obstacleOf,
  overviewOf,
  statusOf,
  summaryOf,
} from "../../marks/reports/wording.ts";
import type { Result } from "../../marks/result.ts";
import { printable } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { colors, wrap } from "../layout.ts";
import { print } from "../output.ts";

const PAINT = { pass: colors.green, fail: colors.red, skip: colors.dim, error: colors.yellow };

function say(text: string, paint = (plain: string): string => plain): void {
  print(paint(printable(text)));
}

export function printResult(title: string, result: Mark): void {
  say(`${title}: ${result.program ?? result.name}`, colors.bold);
  for (const note of result.notes) say(wrap(note));
  const details = detailsOf(result);
  if (result.checks.some((check) => check.status !== "error")) {
    print();
    for (const { id, status, required, points, message } of result.checks) {
      const worth = required
        ? `${status === "pass" ? points : status === "fail" ? 0 : "?"}/${points}`
        : "extra";
      const hint = status === "skip" ? message.replace("Not tried.", "") : "";
      print(
        `  ${PAINT[status](CHECK_LABELS[status].padEnd(11))}${id.padEnd(16)}${worth.padStart(5)} ${hint}`.trimEnd(),
      );
    }
  }
  for (const { id, status, required, message, transcript } of details) {
    say(`\n${status === "error" ? "Not judged" : required ? id : `${id} (not required)`}`, (text) =>
      colors.bold(PAINT[status](text)),
    );
    say(wrap(message));
    if (transcript) say(`\n${transcript.replace(/^/gm, "  ")}`);
  }
  say(`\n${wrap(summaryOf(result))}`, colors.bold);
  const [first] = faultsOf(result);
  if (first?.required) say(`Mend ${first.id} first.`, colors.bold);
  say(wrap(leftToAPerson(result)));
}

export function printClass({ submissions, unmatched = [] }: Report): void {
  const nameOf = ({ name, id }: Result): string =>
    printable(id && id !== name ? `${name} (${id})` : name).replace(/\s/g, " ");
  const width = Math.min(40, Math.max(...submissions.map((result) => nameOf(result).length)));
  for (const result of submissions) {
    const points = result.score === null ? "" : `${result.score}/${result.maxScore}`;
    const why =
      result.status === "error"
        ? obstacleOf(result)
        : faultsOf(result)
            .map((check) => check.id)
            .join(", ");
    const status = PAINT[result.status](statusOf(result).padEnd(13));
    const unjudged = result.score !== null && result.unjudged > 0 && `${result.unjudged} unjudged`;
    const remarks = printable([why, unjudged, ...result.notes].filter(Boolean).join(" · "));
    print(`${nameOf(result).padEnd(width)}  ${status}${points.padStart(7)}  ${remarks}`.trimEnd());
  }
  for (const entry of unmatched) say(`Fits nobody: ${entry}`, colors.yellow);
  say(`\n${wrap(overviewOf(submissions))}`, colors.bold);
  const mistakes = commonMistakes(submissions).slice(0, 3);
  if (mistakes.length > 0)
    say(
      wrap(
        `Commonest: ${mistakes.map((it) => `${it.id} (${count(it.students, "student")})`).join(", ")}.`,
      ),
    );
  say(wrap(leftToAPerson(submissions[0] as Mark)));
}
