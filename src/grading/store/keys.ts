// A student's key names their page, files and decisions, and must find them in any later download.
import { groupBy } from "../../text/group.ts";
import type { Student } from "../submissions/submission.ts";

interface Known {
  readonly key: string;
  readonly student: Student;
}

function identityOf({ name, id }: Student): string {
  return JSON.stringify([name, id]);
}

/** The keys of those who are `known` already, and new ones for the rest, in the students' order. */
export function keysFor(students: readonly Student[], known: readonly Known[]): string[] {
  const keys: (string | undefined)[] = students.map(() => undefined);
  const unclaimed = new Set(known);
  const lists = [students, known.map(({ student }) => student)];
  const shared = new Set(
    lists.flatMap((list) =>
      groupBy(list, ({ id = "" }) => id).flatMap(([, other]) => other?.id ?? []),
    ),
  );
  const ownIdOf = ({ id = "" }: Student): string => (shared.has(id) ? "" : id);
  // By name and id, and then by an id that nobody shares: a name can change in the middle of a term.
  for (const signOf of [identityOf, ownIdOf]) {
    const alike = groupBy([...unclaimed], ({ student }) => signOf(student));
    const bySign = new Map(alike.map((group) => [signOf(group[0].student), group]));
    for (const [at, student] of students.entries()) {
      const match = keys[at] || !signOf(student) ? undefined : bySign.get(signOf(student))?.shift();
      if (match && unclaimed.delete(match)) keys[at] = match.key;
    }
  }
  const used = new Set(known.map(({ key }) => key));
  return students.map((student, at) => keys[at] ?? newKey(student, used));
}

/** Safe on every file system, and different even where letter case is ignored. */
function newKey({ name, id = "" }: Student, used: Set<string>): string {
  const words = `${name.slice(0, 50)} ${id.slice(0, 20)}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const stem = (words ?? ["student"])
    .join("-")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1-page");
  let key = stem;
  for (let times = 2; used.has(key); times++) key = `${stem}_${times}`;
  used.add(key);
  return key;
}
