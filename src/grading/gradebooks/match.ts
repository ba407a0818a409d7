// Which rows of a gradebook are a student's. Where that is not certain, none is.
import type { Student } from "../submissions/submission.ts";
import { isAnonymous, type Notice, noticeOn, systemsOf } from "./graded.ts";
import type { GradebookEntry, Layout } from "./layout.ts";

interface Match {
  /** One row, or a group's. With a `notice`, the rows that might be meant. */
  readonly people: readonly GradebookEntry[];
  readonly notice?: Notice;
  /** If not, the row is worth a look, although it gets the grade. */
  readonly isSure?: boolean;
}

/** Downloads drop the punctuation in a name, and some drop its accents too. */
const spelling = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const unaccented = (name: string): string => spelling(name.normalize("NFD"));

/** A match for each student, in their order. */
export function matchAll(students: readonly Student[], layout: Layout): Match[] {
  const match = matcherFor(students, layout);
  const matches = students.map((student) => ({ student, ...match(student) }));
  const claims = indexBy(matches, ({ people }) => people);
  return matches.map(({ student, people, notice, isSure }) => {
    const isShared = people.some((person) => (claims.get(person)?.length ?? 0) > 1);
    const shared = noticeOn(student, "ambiguous", "fits the same row as another submission");
    return { people, isSure, notice: notice ?? (isShared ? shared : undefined) };
  });
}

function matcherFor(
  students: readonly Student[],
  { system, people }: Layout,
): (student: Student) => Match {
  const byId = indexBy(people, ({ id }) => [id?.toLowerCase() ?? ""]);
  const byGroup = indexBy(people, ({ group = "" }) => [spelling(group)]);
  const byAlias = indexBy(people, ({ aliases }) => aliases.map((alias) => alias.toLowerCase()));
  const byName = indexBy(people, ({ names }) => names.map(spelling));
  const byUnaccented = indexBy(people, ({ names }) => names.map(unaccented));
  const namesakes = indexBy(students, ({ name }) => [name]);
  const field = usualField(students, people);
  const rowsNamed = (name: string): GradebookEntry[] =>
    byName.get(spelling(name)) ?? byUnaccented.get(unaccented(name)) ?? [];

  function matchGroup(student: Student, members: readonly GradebookEntry[]): Match {
    const [group = "", other] = new Set(members.map((member) => member.group));
    return other
      ? refuse(student, "fits several groups", members)
      : { people: members, isSure: isWrittenAs(student.name, group) };
  }

  function matchByName(student: Student, rows: readonly GradebookEntry[]): Match {
    const { name } = student;
    const isUserName = /\p{L}/u.test(name) && byAlias.has(name.toLowerCase());
    if (isUserName && rows.every((row) => mayBeCalled(row, name)))
      return oneOf(student, rows, () => true);
    const mayLackAccents = spelling(name) === unaccented(name);
    const hasTwin = mayLackAccents && (byUnaccented.get(unaccented(name))?.length ?? 0) > 1;
    return oneOf(student, rows, (row) => !hasTwin && isWrittenAs(name, fieldsOf(row)[field]));
  }

  function matchById(student: Student): Match {
    const { name, id = "", origin } = student;
    const rows = byId.get(id.toLowerCase()) ?? [];
    const [row] = rows;
    if (system === "moodle" && row && !mayBeCalled(row, name))
      return refuse(student, `has the number of ${row.names[0]}, but not the name`);
    // In a language that we do not know, any cell may hold the name, and a group's number fits too.
    if (system === "moodle" && row?.names.length === 0)
      return oneOf(student, rows, ({ row: { cells } }) =>
        cells.some(({ text }) => [name, name + id].map(unaccented).includes(unaccented(text))),
      );
    if (system !== "canvas" || (row && rowsNamed(name).includes(row)))
      return oneOf(student, rows, () => true);
    // Canvas files a group's work under one member's id. Team_4's files start "team_4_", and then that id.
    const [member] = byId.get(origin?.attachment ?? "") ?? [];
    if (member)
      return refuse(student, `may be a group's, filed under ${member.id} and not ${id}`, [member]);
    if (row && namesakes.get(name)?.[1])
      return refuse(student, "may be one of two attempts by a group", rows);
    return oneOf(student, rows, (own) => mayBeCalled(own, name));
  }

  return (student) => {
    const { name } = student;
    if (system === "canvas" && isAnonymous(student))
      return unmatched(student, "is anonymous, and Canvas takes no grades for those from a file");
    // A group's number is no participant's, however alike they look.
    const members = byGroup.get(spelling(name));
    if (members) return matchGroup(student, members);
    if (systemsOf(student).length === 0) {
      const rows = new Set([...rowsNamed(name), ...(byAlias.get(name.toLowerCase()) ?? [])]);
      return matchByName(student, [...rows]);
    }
    return system === "brightspace" ? matchByName(student, rowsNamed(name)) : matchById(student);
  };
}

function oneOf(
  student: Student,
  rows: readonly GradebookEntry[],
  isSure: (row: GradebookEntry) => boolean,
): Match {
  const [row, other] = rows;
  if (!row) return unmatched(student, "is in no row of the gradebook");
  if (other) return refuse(student, `fits ${rows.length} rows of the gradebook`, rows);
  return { people: rows, isSure: isSure(row) };
}

function refuse(student: Student, why: string, people: readonly GradebookEntry[] = []): Match {
  return { people, notice: noticeOn(student, "ambiguous", why) };
}

function unmatched(student: Student, why: string): Match {
  return { people: [], notice: noticeOn(student, "unmatched", why) };
}

function fieldsOf({ names: [usual = "", reversed = ""], aliases }: GradebookEntry): string[] {
  return [usual, reversed, ...aliases];
}

/** Which of a row's fields most submissions are named for: Lee James may be someone else than James Lee. */
function usualField(students: readonly Student[], people: readonly GradebookEntry[]): number {
  const submitted = new Set(students.map(({ name }) => unaccented(name)));
  const fits: number[] = [];
  for (const person of people) {
    for (const [field, text] of fieldsOf(person).entries())
      fits[field] = (fits[field] ?? 0) + Number(submitted.has(unaccented(text)));
  }
  return fits.indexOf(Math.max(...fits));
}

/** A download may drop or replace what stands between words, but it parts none: Li Nan is not Lin An. */
function isWrittenAs(name: string, own = ""): boolean {
  const words = own.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const pattern = ["^", ...words, "$"].join(String.raw`[^\p{L}\p{N}]*`);
  return new RegExp(pattern, "u").test(name.toLowerCase());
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
