// Which rows of a gradebook are a student's. Where that is not certain, none is.
import { quote } from "../../text/error.ts";
import type { Student } from "../submissions/submission.ts";
import { isAnonymous, type Notice, noticeOn, systemsOf } from "./graded.ts";
import type { GradebookEntry, Layout } from "./layout.ts";

interface Match {
  /** One row, or a group's. With a `notice`, the rows that might be meant. */
  readonly people: readonly GradebookEntry[];
  readonly notice?: Notice;
  /** Why the row is worth a look, although it gets the grade. */
  readonly remark?: string;
}

/** Downloads drop the punctuation in a name, and some drop its accents too. */
const spelling = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const unaccented = (name: string): string => spelling(name.normalize("NFD"));

/** A match for each student, in their order. */
export function matchAll(students: readonly Student[], { system, people }: Layout): Match[] {
  const byId = indexBy(people, ({ id }) => [id?.toLowerCase() ?? ""]);
  const byGroup = indexBy(people, ({ group = "" }) => [spelling(group)]);
  const byAlias = indexBy(people, ({ aliases }) => aliases.map((alias) => alias.toLowerCase()));
  const byName = indexBy(people, ({ names }) => names.map(spelling));
  const byUnaccented = indexBy(people, ({ names }) => names.map(unaccented));
  const namesakes = indexBy(students, ({ name }) => [name]);
  const order = usualOrder(students, people);

  function match(student: Student): Match {
    const { name, id } = student;
    const refuse = (
      kind: Notice["kind"],
      what: string,
      rows: readonly GradebookEntry[] = [],
    ): Match => ({
      people: rows,
      notice: noticeOn(student, kind, what),
    });
    if (system === "canvas" && isAnonymous(student))
      return refuse("unmatched", "is anonymous, and Canvas takes no grades for those from a file");
    // A group's number is no participant's, however alike they look.
    const members = byGroup.get(spelling(name));
    if (members) {
      const isOneGroup = new Set(members.map((entry) => entry.group)).size === 1;
      return isOneGroup ? { people: members } : refuse("ambiguous", "fits several groups", members);
    }
    const isPlain = systemsOf(student).length === 0;
    const named = byName.get(spelling(name)) ?? byUnaccented.get(unaccented(name)) ?? [];
    const rows = isPlain
      ? [...new Set([...named, ...(byAlias.get(name.toLowerCase()) ?? [])])]
      : system === "brightspace"
        ? named
        : (byId.get(id?.toLowerCase() ?? "") ?? []);
    const [row, other] = rows;
    // The files of a group called Team_4 start "team_4_", and only then comes a member's id.
    const [member] = byId.get(student.origin?.attachment ?? "") ?? [];
    if (member && !(row && named.includes(row)))
      return refuse("ambiguous", `may be a group's, filed under ${member.id} and not ${id}`, [
        member,
      ]);
    if (!row) return refuse("unmatched", "is in no row of the gradebook");
    if (other) return refuse("ambiguous", `fits ${rows.length} rows of the gradebook`, rows);
    if (system === "canvas" && namesakes.get(name)?.[1] && !isPlain && !named.includes(row))
      return refuse("ambiguous", "may be one of two attempts by a group", rows);
    if (system === "moodle" && !isPlain && !mayBeCalled(row, name))
      return refuse("ambiguous", `has the number of ${row.names[0]}, but not the name`);
    const isByName = (isPlain || system === "brightspace") && named.includes(row);
    // Canvas files a group's work under one member's id.
    const isSure = isByName
      ? spelling(row.names[order] ?? "") === spelling(name)
      : isPlain || system !== "canvas" || mayBeCalled(row, name);
    return { people: rows, remark: isSure ? undefined : `is taken for ${quote(name, 80)}` };
  }

  const matches = students.map((student) => ({ student, ...match(student) }));
  const claims = indexBy(matches, (match) => match.people);
  return matches.map(({ student, people, notice, remark }) => {
    const isShared = people.some((person) => (claims.get(person)?.length ?? 0) > 1);
    const shared = noticeOn(student, "ambiguous", "fits the same row as another submission");
    return { people, remark, notice: notice ?? (isShared ? shared : undefined) };
  });
}

/** Which of a row's `names` the download goes by: Lee James may be someone else than James Lee. */
function usualOrder(students: readonly Student[], people: readonly GradebookEntry[]): number {
  const submitted = new Set(students.map(({ name }) => unaccented(name)));
  const fits = (order: number): number =>
    people.filter(({ names }) => submitted.has(unaccented(names[order] ?? ""))).length;
  return fits(1) > fits(0) ? 1 : 0;
}

function mayBeCalled({ names: [own] }: GradebookEntry, name: string): boolean {
  const isMoreThanInitial = (word: string): boolean => !/^[a-z]?$/.test(word);
  const words = own?.split(/\s+/).map(unaccented).filter(isMoreThanInitial) ?? [];
  return words.length === 0 || words.some((word) => unaccented(name).includes(word));
}

function indexBy<Value, Key>(
  values: readonly Value[],
  keysOf: (value: Value) => readonly Key[],
): Map<Key, Value[]> {
  const index = new Map<Key, Value[]>();
  for (const value of values) {
    for (const key of new Set(keysOf(value)))
      if (key && !index.get(key)?.push(value)) index.set(key, [value]);
  }
  return index;
}
