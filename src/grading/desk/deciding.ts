// Turning what the desk's page asks for into decisions.
import { readOwnDue } from "../../labs/due.ts";
import { quote, UserError } from "../../text/error.ts";
import { readDays, readPoints } from "../../text/points.ts";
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
import type { OpenDecision } from "../standing.ts";

const LONGEST_TEXT = 20_000;

/** The changes as decisions, unless another tab has decided the same thing meanwhile. */
export function decide(
  record: StudentRecord,
  seen: Snapshot,
  changes: readonly Change[],
): Decision[] {
  for (const change of changes) {
    const subject = subjectKey(change);
    const unseen = record.seen.latest[subject]?.filter((id) => !seen.latest[subject]?.includes(id));
    const other = record.decisions.find(
      ({ id, value }) => unseen?.includes(id) && value !== change.value,
    );
    if (other)
      throw new UserError(
        `That was changed elsewhere meanwhile: ${changeInWords(other)}. Save again to replace it.`,
      );
  }
  return decisionsOn(
    seen,
    changes.map((change) => checked(change, seen)),
  );
}

/** Keeping is deciding the same again, on today's basis. It also ends any conflict. */
export function settle(
  record: StudentRecord,
  seen: Snapshot,
  id: string,
  keep: boolean,
): Decision[] {
  const question = record.questions.find(({ decision }) => decision.id === id);
  if (!question) throw new UserError("That was settled elsewhere meanwhile.");
  if (!keep) return decisionsOn(seen, [{ kind: "drop", value: null, replaces: [id] }]);
  if (!canKeep(question, record)) throw new UserError("That decision can only be dropped.");
  const { replaces, ...change } = question.decision;
  return decisionsOn(seen, [change]);
}

export function canKeep(
  { decision }: OpenDecision,
  { seen, attempts, graded }: StudentRecord,
): boolean {
  const { kind, value } = decision;
  if (kind === "check" || kind === "byHand")
    return Number(value) <= (seen.worth[subjectKey(decision)] ?? 0);
  if (kind === "attempt") return attempts.some(({ id }) => id === value);
  if (kind === "pseudocode") return graded.files?.some(({ path }) => path === value) ?? true;
  return kind !== "cell";
}

/** Undoes these decisions or, to do them again, their undos. */
export function setUndone(
  { decisions, seen }: StudentRecord,
  ids: readonly string[],
  undone: boolean,
): Decision[] {
  const targets = undone
    ? decisions.filter((decision) => ids.includes(decision.id) && !isUndone(decision, decisions))
    : undosOf(ids, decisions);
  const replaces = targets.map(({ id }) => id);
  return replaces.length > 0 ? decisionsOn(seen, [{ kind: "undo", value: null, replaces }]) : [];
}

/** Throws if the change cannot be made. */
function checked(change: Change, { worth }: Snapshot): Change {
  if (change.value === null) return change;
  if (`${change.value}${"reason" in change ? change.reason : ""}`.length > LONGEST_TEXT)
    throw new UserError("That is longer than 20,000 characters, the limit.");
  if (change.kind === "daysLate") return { ...change, value: readDays(String(change.value)) };
  if (change.kind === "due") return { ...change, value: readOwnDue(change.value) };
  if (change.kind !== "check" && change.kind !== "byHand") return change;
  const outOf = worth[subjectKey(change)];
  if (!outOf) throw new UserError(`${quote(change.name)} is worth no points here.`);
  return { ...change, value: readPoints(String(change.value), outOf, change.name) };
}
