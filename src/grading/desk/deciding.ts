// Turning what the desk's page asks for into decisions.
import { readOwnDue } from "../../labs/due.ts";
import { quote, UserError } from "../../text/error.ts";
import { readDays, readItemPoints, readPoints, signed } from "../../text/points.ts";
import { readGrader } from "../../text/words.ts";
import {
  type Change,
  type Decision,
  decisionsOn,
  isUndone,
  type Snapshot,
  subjectKey,
  undosOf,
} from "../decisions.ts";
import type { StudentRecord } from "../record.ts";
import { changeInWords } from "../reports/decisions.ts";
import { idsIn, itemsIn, type Rubric } from "../rubric.ts";
import { type OpenDecision, topicOf } from "../standing.ts";

const LONGEST_TEXT = 20_000;

/** A student's record, or the rubric. */
type Decided = Pick<StudentRecord, "seen" | "decisions" | "questions"> & Partial<StudentRecord>;

/** Who sits at the desk, and the rubric that they have before them. */
interface Grader {
  readonly author: string;
  readonly rubric: Rubric;
}

/** The changes as decisions, unless another tab has decided the same thing meanwhile. */
export function decide(
  { author, rubric }: Grader,
  record: Decided,
  seen: Snapshot,
  changes: readonly Change[],
): Decision[] {
  for (const change of changes) {
    const other = unseenRivalOf(change, record, seen);
    if (other)
      throw new UserError(
        `That was changed elsewhere meanwhile: ${changeInWords(other, rubric.items)}, by ${other.author}. Save again to replace it.`,
      );
  }
  const valid = changes.map((change) => checked(change, seen, rubric));
  return decisionsOn(seen, valid, author);
}

/** A decision with another value, made since the grader's page was loaded. */
export function unseenRivalOf(
  change: Change,
  record: Decided,
  seen: Snapshot,
): Decision | undefined {
  const subject = subjectKey(change);
  const unseen = record.seen.latest[subject]?.filter((id) => !seen.latest[subject]?.includes(id));
  return record.decisions.find(({ id, value }) => unseen?.includes(id) && value !== change.value);
}

/** Keeping is deciding the same again, on today's basis. It also ends any conflict. */
export function settle(
  { author, rubric }: Grader,
  record: Decided,
  seen: Snapshot,
  { id, keep }: { id: string; keep: boolean },
): Decision[] {
  const question = record.questions.find(({ decision }) => decision.id === id);
  if (!question) throw new UserError("That was settled elsewhere meanwhile.");
  const own = seen.latest[subjectKey(question.decision)] ?? [];
  // Equal decisions by several graders go stale as one.
  const dropped = question.kind === "stale" ? [...new Set([id, ...own])] : [id];
  if (!keep) return decisionsOn(seen, [{ kind: "drop", value: null, replaces: dropped }], author);
  if (!canKeep(question, record, rubric)) throw new UserError("That decision can only be dropped.");
  const shown = Object.values(seen.latest).flat();
  const rivals = record.questions
    .filter((other) => topicOf(other) === topicOf(question) && shown.includes(other.decision.id))
    .map(({ decision }) => decision.id);
  const replaces = [...new Set([...own, ...rivals])];
  return decisionsOn(seen, [{ ...question.decision, replaces }], author);
}

export function canKeep(
  { decision }: OpenDecision,
  { seen, attempts = [], graded }: Decided,
  { items }: Rubric,
): boolean {
  const { kind, value } = decision;
  if (kind === "check" || kind === "byHand")
    return Number(value) <= (seen.worth[subjectKey(decision)] ?? 0);
  if (kind === "items") return itemsIn(value, items).length === idsIn(value).length;
  if (kind === "attempt") return attempts.some(({ id }) => id === value);
  if (kind === "pseudocode") return graded?.files?.some(({ path }) => path === value) ?? true;
  return kind !== "cell";
}

/** Undoes these decisions or, to do them again, their undos. */
export function setUndone(
  { author }: Grader,
  { decisions, seen }: StudentRecord,
  ids: readonly string[],
  undone: boolean,
): Decision[] {
  const targets = undone
    ? decisions.filter((decision) => ids.includes(decision.id) && !isUndone(decision, decisions))
    : undosOf(ids, decisions);
  const replaces = targets.map(({ id }) => id);
  return replaces.length > 0
    ? decisionsOn(seen, [{ kind: "undo", value: null, replaces }], author)
    : [];
}

/** Throws if the change cannot be made. */
function checked(change: Change, { worth }: Snapshot, { items }: Rubric): Change {
  if (change.value === null) return change;
  if (`${change.value}${"reason" in change ? change.reason : ""}`.length > LONGEST_TEXT)
    throw new UserError("That is longer than 20,000 characters, the limit.");
  if (change.kind === "daysLate") return { ...change, value: readDays(String(change.value)) };
  if (change.kind === "due") return { ...change, value: readOwnDue(change.value) };
  if (change.kind === "grader") return { ...change, value: readGrader(change.value) };
  if (change.kind === "itemPoints")
    return { ...change, value: readItemPoints(signed(change.value)) };
  if (change.kind === "itemText" && !/^\P{Cc}{0,200}$/u.test(change.value))
    throw new UserError("An item's text must be one line of up to 200 characters.");
  if (change.kind === "items") {
    const own = itemsIn(change.value, items).filter(({ part }) => part === change.name);
    if (own.length < new Set(idsIn(change.value)).size)
      throw new UserError("That item is not in the rubric.");
    return {
      ...change,
      value: own
        .map(({ id }) => id)
        .sort()
        .join(" "),
    };
  }
  if (change.kind !== "check" && change.kind !== "byHand") return change;
  const outOf = worth[subjectKey(change)];
  if (!outOf) throw new UserError(`${quote(change.name)} is worth no points here.`);
  return { ...change, value: readPoints(String(change.value), outOf, change.name) };
}
