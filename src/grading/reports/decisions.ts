// Decisions, and what they do to a total, in words.
import { quote } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { signed } from "../../text/points.ts";
import { listed } from "../../text/words.ts";
import { type Decision, REMOVED } from "../decisions.ts";
import type { Grade } from "../grade.ts";
import { itemsIn, type RubricItem } from "../rubric.ts";
import { type OpenDecision, topicOf } from "../standing.ts";
import { nameOf } from "./wording.ts";

const SUBJECTS = {
  daysLate: "days late",
  due: "due date",
  comment: "comment",
  pseudocode: "pseudocode file",
  attempt: "the attempt that counts",
  run: "command",
  entry: "program",
  grader: "grader",
  deduction: "deduction",
  undo: "undo",
  drop: "a decision",
};

/** `others` are for naming the decision that a drop is about. */
export function changeInWords(
  change: Decision,
  rubric: readonly RubricItem[] = [],
  others: readonly Decision[] = [],
): string {
  const subject = "name" in change ? change.name : SUBJECTS[change.kind];
  const { kind, value } = change;
  const itemNamed = (id: unknown): string =>
    `the item ${quote(rubric.find((item) => item.id === id)?.text ?? "", 60)}`;
  if (kind === "itemText") return value ? `an item's text ${quote(value, 60)}` : "an item removed";
  if (kind === "itemPoints") return `${itemNamed(subject)} at ${signed(value)}`;
  if (kind === "items" && value !== null) {
    const items = itemsIn(value, rubric).map(
      ({ text, points }) => `${quote(text, 60)} ${signed(points)}`,
    );
    return `${subject} with ${value ? listed(items, "and") || "items" : "nothing taken off"}`;
  }
  if (kind === "line") {
    const what = change.isItem ? itemNamed(value) : quote(value ?? "", 60);
    return change.place ? `${what} at line ${change.place.line}` : "a line's comment removed";
  }
  if (kind === "cell") return `the cell under ${quote(subject)}`;
  if (kind === "drop") {
    const dropped = others.find(({ id }) => change.replaces.includes(id));
    return `dropped ${dropped ? changeInWords(dropped, rubric) : subject}`;
  }
  if (value === null) return `${subject} ${kind === "file" ? "as submitted" : "cleared"}`;
  if (kind === "file") return `${subject} ${value === REMOVED ? "removed" : "fixed"}`;
  if (kind === "attempt") return subject;
  if (kind !== "check" && kind !== "byHand")
    return `${subject} ${typeof value === "string" ? quote(value, 60) : value}`;
  const reason = change.reason ? `, ${quote(change.reason, 60)}` : "";
  return `${subject} ${value}${change.outOf ? ` of ${change.outOf}` : ""}${reason}`;
}

/** A few words for each conflict, and for each reason that other decisions are in question. */
export function questionsInWords(
  questions: readonly OpenDecision[],
  rubric: readonly RubricItem[] = [],
): string[] {
  const keyOf = (question: OpenDecision): string =>
    question.kind === "conflict" ? topicOf(question) : question.kind + question.why;
  return groupBy(questions, keyOf).map((alike) => {
    const [{ kind, why }] = alike;
    const decided = listed(
      alike.map(({ decision }) =>
        kind === "conflict"
          ? `${changeInWords(decision, rubric)} by ${decision.author}`
          : changeInWords(decision, rubric),
      ),
      kind === "conflict" ? "or" : "and",
    );
    if (kind === "unread") return `unread cell (${why})`;
    if (kind === "conflict") return `conflict (${decided})`;
    return `${kind === "stale" ? "stale: " : ""}${decided} (${why})`;
  });
}

/** Says whose finished total has changed, from what to what, and why. Nothing if it has not. */
export function totalChange(before: Grade, after: Grade | undefined, cause: string): string[] {
  const [was, is] = [totalOf(before), after && totalOf(after)];
  if (!was || was === is) return [];
  const whyNone = after ? `It waits for: ${after.toDecide.join("; ")}` : "It is not in the folder";
  const why = after && is ? `What changed: ${differences(before, after).join("; ")}` : whyNone;
  return [`${nameOf(before)}: the total went from ${was} to ${is ?? "none"} ${cause}. ${why}.`];
}

function totalOf({ total, outOf }: Grade): string | undefined {
  return typeof total === "number" ? `${total} of ${outOf}` : undefined;
}

function differences(before: Grade, after: Grade): string[] {
  const [was, is] = [figuresOf(before), figuresOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name} from ${was.get(name) ?? "none"} to ${is.get(name) ?? "none"}`);
}

function figuresOf(grade: Grade): Map<string, string> {
  const figures = new Map([["submitted", grade.submitted ?? "none"]]);
  for (const part of [...grade.checks, ...grade.byHand]) {
    const name = "id" in part ? part.id : part.name;
    figures.set(
      figures.has(name) ? `${name} by hand` : name,
      `${part.earned ?? "?"} of ${part.points}`,
    );
  }
  return figures
    .set("deduction", `${grade.deduction ?? "none"}`)
    .set("days late", `${grade.daysLate}`)
    .set("late penalty", `${grade.penalty}`);
}
