// Giving older decisions what today's have: an id, a basis, and the ids of those they replace.
import { EARLIER } from "../basis.ts";
import { basisKey, type Decision, decisionsOn, isFix, numbered, subjectKey } from "../decisions.ts";
import { digest } from "../digest.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import type { History } from "../store/decision-log.ts";

type Known = Pick<StudentRecord, "lab" | "attempts">;

/**
 * The decisions in one student's part of decisions.json that are not `known`. One of the second
 * release gets today's basis if it was made for the attempt that counts, so its total stays.
 */
export function decisionsIn(
  history: History,
  known: readonly Decision[],
  student?: Known,
): Decision[] {
  const ids = new Set(known.map(({ id }) => id));
  const listed = withIds(history).filter(({ id }) => !ids.has(id));
  if (listed.length === 0) return [];
  const basedOn = (decisions: readonly Decision[]): Decision[] => {
    const seen = student && recordOf(student.lab, student.attempts, [...known, ...decisions]).seen;
    return listed.flatMap(({ undone, ...listing }) => {
      const isCurrent = listing.attempt !== "" && seen?.attempt.startsWith(listing.attempt);
      const basis = listing.basis ?? (isCurrent ? (seen?.bases[basisKey(listing)] ?? {}) : EARLIER);
      const decision = { ...listing, basis } as Decision;
      if (undone) return [decision, against(decision, "undo")];
      // That release set aside the fixes of an earlier attempt without asking.
      return isFix(decision) && basis === EARLIER
        ? [decision, against(decision, "drop")]
        : decision;
    });
  };
  // A check's basis is the finding in the fixed copy, so the fixes get theirs first.
  return basedOn(basedOn([]));
}

function against({ id, key, at, author, attempt }: Decision, kind: "undo" | "drop"): Decision {
  return {
    id: `${id}-${kind}`,
    kind,
    value: null,
    key,
    at,
    author,
    attempt,
    basis: {},
    replaces: [id],
  };
}

/** An old decision's id comes from what it says, so every copy of the file gives it the same one. */
function withIds({
  key,
  history,
}: History): (Omit<Decision, "basis"> & Partial<Decision> & { undone?: boolean })[] {
  const lastOn = new Map<string, string>();
  return history.flatMap(({ changes, undone, ...step }, index) =>
    changes.map((change, at) => {
      const said = digest(JSON.stringify([key, step.at, change]), 16);
      const id = change.id ?? `${numbered(numbered("old", index), at)}-${said}`;
      const previous = lastOn.get(subjectKey(change));
      lastOn.set(subjectKey(change), id);
      const replaces = change.replaces ?? (previous ? [previous] : []);
      return { ...change, ...step, key, id, replaces, undone: undone && !change.id };
    }),
  );
}

/** The first release kept no files. When a download brings the same work, its decisions stay. */
export function keptForSameWork(
  before: StudentRecord | undefined,
  after: StudentRecord,
): Decision[] {
  if (!before || before.counted.files || !after.counted.files || !seemsSame(before, after))
    return [];
  const kept = after.questions
    .filter(({ kind }) => kind === "stale")
    .map(({ decision }) => decision)
    .filter(({ id }) => before.questions.every(({ decision }) => decision.id !== id))
    .filter((each) => before.seen.worth[subjectKey(each)] === after.seen.worth[subjectKey(each)])
    .filter((decision) => decision.basis.status === after.seen.bases[basisKey(decision)]?.status);
  return decisionsOn(after.seen, kept);
}

/** The time tells or, failing that, what was found. */
function seemsSame({ grade: before }: StudentRecord, { grade: after }: StudentRecord): boolean {
  if (before.submitted) return before.submitted === after.submitted;
  const failed = ({ checks }: typeof before): string =>
    checks.flatMap(({ id, status }) => (status === "fail" ? id : [])).join();
  return !before.late === !after.late && failed(before) === failed(after);
}
