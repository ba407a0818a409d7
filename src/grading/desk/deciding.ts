// Turning what the desk's page asks for into a student's history.
import * as v from "valibot";
import { quote, UserError } from "../../text/error.ts";
import { readDays, readPoints } from "../../text/points.ts";
import { CHANGE, type Change, type Decision, Standing } from "../decisions.ts";
import { groundsOf } from "../grade.ts";
import type { GradingFolder } from "../store/folder.ts";
import type { StudentRecord } from "../store/work.ts";

/** What a tab had before it: the attempt, and the changes that stood. */
export const SEEN = v.object({ attempt: v.string(), standing: v.array(CHANGE) });
export type Seen = v.InferOutput<typeof SEEN>;

const LONGEST_TEXT = 20_000;

/** Records `changes` as one decision, unless another tab has decided the same thing meanwhile. */
export function decide(
  folder: GradingFolder,
  key: string,
  seen: Seen,
  changes: readonly Change[],
): Promise<void> {
  return folder.decide(key, (dossier) => {
    const now = new Standing(dossier.history);
    const then = new Standing([{ at: "", attempt: seen.attempt, changes: seen.standing }]);
    for (const change of changes) {
      const [is, was] = [now.on(change), then.on(change)];
      if (wordsOf(is) !== wordsOf(was) && wordsOf(is) !== wordsOf(change)) {
        throw new UserError(
          `That was changed elsewhere meanwhile, to ${quote(wordsOf(is), 200)}. Save again to replace it.`,
        );
      }
    }
    const decision: Decision = {
      at: new Date().toISOString(),
      attempt: seen.attempt,
      changes: changes.map((change) => checked(change, dossier)),
    };
    return [...dossier.history, decision];
  });
}

export function setUndone(
  folder: GradingFolder,
  key: string,
  index: number,
  undone: boolean,
): Promise<void> {
  return folder.decide(key, ({ history }) => {
    const decision = history[index];
    if (!decision) throw new UserError("There is no such decision.");
    return history.with(index, { ...decision, undone: undone || undefined });
  });
}

function wordsOf(change?: Change): string {
  if (!change || change.value === null) return "nothing";
  if (change.kind === "file") return `version ${change.value.slice(0, 8)} of the file`;
  return "reason" in change && change.reason
    ? `${change.value}: ${change.reason}`
    : `${change.value}`;
}

/** The change with the grounds that it is made on. Throws if it cannot be made. */
function checked(change: Change, { mark }: StudentRecord): Change {
  if (change.value === null) return change;
  if (wordsOf(change).length > LONGEST_TEXT)
    throw new UserError("That is longer than 20,000 characters, the limit.");
  if (change.kind === "daysLate") return { ...change, value: readDays(String(change.value)) };
  if (change.kind !== "check" && change.kind !== "byHand") return change;
  const { outOf, found } = groundsOf(change, mark);
  if (outOf === 0) throw new UserError(`${quote(change.name)} is worth no points here.`);
  return { ...change, value: readPoints(String(change.value), outOf, change.name), outOf, found };
}
