// Which of a student's decisions on their grade stand, given what is graded today.
import type { Lab } from "../labs/lab.ts";
import { PSEUDOCODE } from "../labs/pseudocode.ts";
import { languageOf } from "../run/languages/find.ts";
import { quote } from "../text/error.ts";
import { groupBy } from "../text/group.ts";
import { worthOf } from "../text/points.ts";
import type { Attempt } from "./attempt.ts";
import {
  basisOfChecks,
  basisOfDaysLate,
  basisOfDeduction,
  basisOfPart,
  newDocuments,
  partsWith,
  sourceDigest,
} from "./basis.ts";
import { type Basis, type Decision, type Snapshot, subjectKey } from "./decisions.ts";
import type { Result } from "./result.ts";
import { earnedWith, idsIn, itemsIn, type RubricItem } from "./rubric.ts";
import type { Standing } from "./standing.ts";

/** The parts that are surely not about the source. */
const WRITTEN_PART = new RegExp(`${PSEUDOCODE.source}|report|essay|write.?up|reflection`, "i");

/** The work that a student is graded on. */
interface Work {
  readonly uploads: readonly Attempt[];
  readonly counted: Attempt;
  readonly graded: Attempt;
  /** The result of the attempt that counts, as it was submitted. */
  readonly unfixed: Result;
  readonly due?: string;
}

/** Gives the student's due date. */
export function settleDue(standing: Standing, { late }: Lab): string | undefined {
  const own = standing.settle({ kind: "due" });
  if (own?.value && late && own.value < late.due)
    standing.ask("review", own, `the class's due date is later, ${late.due}`);
  return own?.value ?? late?.due;
}

/** Settles all else that `finalGrade` goes by. Gives what each check and part is worth. */
export function settleGrades(
  standing: Standing,
  lab: Lab,
  result: Result,
  work: Work,
  rubric: readonly RubricItem[],
): Snapshot["worth"] {
  const { counted, graded, unfixed, due } = work;
  standing.settle({ kind: "daysLate" }, basisOfDaysLate(counted, due));
  standing.settle({ kind: "grader" });
  // What a grader's fix supplies was still missing from the student's work.
  if (result.unmet || unfixed.unmet)
    standing.settle({ kind: "deduction" }, basisOfDeduction(result, lab));
  const lines = groupBy(
    standing.latest.filter(({ kind }) => kind === "line"),
    subjectKey,
  );
  for (const subject of [{ kind: "comment" } as const, ...lines.map(([first]) => first)]) {
    const comment = standing.settle(subject);
    if (comment && !counted.id.startsWith(comment.attempt))
      standing.ask("review", comment, "it was written for another attempt");
  }

  const guess = result.pseudocode ?? counted.examination?.pseudocode;
  const file = standing.settle({ kind: "pseudocode" }, { guess });
  if (file && graded.files?.every(({ path }) => path !== file.value))
    standing.ask("stale", file, "that file is not in this attempt");

  const basisOf = basisOfChecks(graded, lab);
  const parts = [
    ...result.checks.map((check) => ({
      subject: { kind: "check", name: check.id } as const,
      points: worthOf(check),
      basis: basisOf(check),
    })),
    ...Object.entries(lab.byHand).map(([name, points]) => ({
      subject: { kind: "byHand", name } as const,
      points,
      basis: basisOfPart(name, lab, graded, file?.value ?? guess),
    })),
  ].filter(({ points }) => points > 0);
  for (const { subject, points, basis } of parts) {
    const decision = standing.settle(subject, basis);
    if (subject.kind === "byHand") settleItems(standing, subject.name, points, basis, rubric);
    if (!decision) continue;
    const { value, outOf = points, found = basis.status } = decision;
    if (outOf !== points)
      standing.ask(
        Number(value) > points ? "stale" : "review",
        decision,
        `it is now worth ${points}`,
      );
    if (found !== basis.status)
      standing.ask("review", decision, "it was given before the latest check");
  }
  askAboutNewFiles(standing, lab, work, file?.value ?? guess);
  return Object.fromEntries(parts.map(({ subject, points }) => [subjectKey(subject), points]));
}

/** A basis does not list every file, so this compares the attempt that was graded with today's. */
function askAboutNewFiles(
  standing: Standing,
  lab: Lab,
  { uploads, counted }: Work,
  pseudocode?: string,
): void {
  for (const decision of standing.decisions) {
    if (counted.id.startsWith(decision.attempt)) continue;
    const then = uploads.find(({ id }) => id.startsWith(decision.attempt));
    // Points come off a check that passed for something in the source.
    const isOnSource = decision.basis.status === "pass";
    if (isOnSource && !then) standing.ask("stale", decision, "its attempt is not in this folder");
    if (!then?.files) continue;
    const isNewSource = sourceDigest(then) !== sourceDigest(counted);
    if (isOnSource && isNewSource) standing.ask("stale", decision, "the program has changed");
    if (!isGradedByHand(decision)) continue;
    // With no source, the program that was graded may have been in a document.
    const isOnDocuments = !decision.basis.document && !hasSource(counted);
    // A file's name is only a hint: one that is named for no part may be meant for any.
    const added = newDocuments(then, counted).find(
      (path) => isOnDocuments || partsWith(path, lab, pseudocode).length === 0,
    );
    const kind = isOnDocuments ? "stale" : "review";
    if (added) standing.ask(kind, decision, `${quote(added, 80)} has come in since`);
    // A part's name is only a hint too: "design" or "style" may mean a document, or the source.
    if (isNewSource && decision.kind !== "check" && !WRITTEN_PART.test(decision.name))
      standing.ask("review", decision, "the program has changed");
  }
}

/** A part, or a check that the autograder left to a person. */
function isGradedByHand(decision: Decision): decision is Decision<"check" | "byHand" | "items"> {
  const { kind, basis } = decision;
  if (kind === "check") return basis.status !== "pass" && basis.status !== "fail";
  return kind === "byHand" || kind === "items";
}

function hasSource({ files = [] }: Attempt): boolean {
  return files.some(({ path }) => languageOf(path));
}

/** A typed number wins over the items, unless two graders gave them unaware of each other. */
function settleItems(
  standing: Standing,
  name: string,
  points: number,
  basis: Basis,
  rubric: readonly RubricItem[],
): void {
  const earned = ({ value }: Decision): number | null =>
    value === null ? null : earnedWith(itemsIn(value, rubric), points);
  const chosen = standing.settle({ kind: "items", name }, basis, earned);
  if (!chosen) return;
  if ((chosen.outOf ?? points) !== points)
    standing.ask("review", chosen, `it is now worth ${points}`);
  if (itemsIn(chosen.value, rubric).length < idsIn(chosen.value).length)
    standing.ask("stale", chosen, "one of them is not in this lab");
  const numbers = standing.on({ kind: "byHand", name }).filter(({ value }) => value !== null);
  const lists = standing.on({ kind: "items", name });
  const agree = (number: Decision<"byHand">, list: Decision<"items">): boolean | undefined =>
    number.value === earned(list) || number.saw?.includes(list.id) || list.saw?.includes(number.id);
  if (numbers.some((number) => lists.some((list) => !agree(number, list))))
    standing.conflict([...numbers, ...lists]);
}
