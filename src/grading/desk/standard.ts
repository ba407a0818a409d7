// The notes on the coding standard, and turning one kind of them into a rubric item.
import { DEPARTURES, type StandardNote } from "../../judge/java/standard.ts";
import type { Lab } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import type { Decision, Snapshot } from "../decisions.ts";
import { decisionsOn } from "../decisions.ts";
import type { StudentRecord } from "../record.ts";
import { itemId } from "../rubric.ts";
import type { GradingFolder } from "../store/folder.ts";
import { decide } from "./deciding.ts";
import { commentAtLine } from "./lines.ts";

export interface StandardView {
  readonly kind: StandardNote["kind"];
  readonly text: string;
  readonly notes: readonly StandardNote[];
  /** The part that its item would count in. A lab may have none. */
  readonly part?: string;
}

/** The grader can change it like any item's. */
const FIRST_POINTS = -1;

const STYLE = /style|standard|convention|quality|readab/i;

export function standardView({ lab, graded }: StudentRecord): StandardView[] {
  return groupBy(graded.examination?.standard ?? [], ({ kind }) => kind).map((notes) => ({
    kind: notes[0].kind,
    text: DEPARTURES[notes[0].kind],
    notes,
    part: partFor(lab),
  }));
}

function partFor({ byHand }: Lab): string | undefined {
  const parts = Object.keys(byHand).filter((name) => byHand[name]);
  return parts.find((name) => STYLE.test(name)) ?? parts[0];
}

/** Adds the item if the rubric lacks it, and gives it to the student at the first line that shows it. */
export function asItem(
  folder: GradingFolder,
  record: StudentRecord,
  seen: Snapshot,
  kind: string,
): Decision[] {
  const {
    text,
    part,
    notes: [note] = [],
  } = standardView(record).find((each) => each.kind === kind) ?? {};
  if (!text || !part || !note)
    throw new UserError("There is no such note, or no part that is graded by hand.");
  // A first item finishes its part, and a note on the source says nothing of the pseudocode.
  if (
    !STYLE.test(part) &&
    record.grade.byHand.some(({ name, earned }) => name === part && earned === null)
  )
    throw new UserError(
      `This lab has no part for style, so the item counts in ${part}. Grade that first.`,
    );
  const { rubric, author } = folder;
  const name = itemId({ part, text });
  const isKnown = rubric.items.some((item) => item.id === name && item.text);
  const item = { id: name, part, text, points: FIRST_POINTS, isInQuestion: false };
  const items = isKnown ? rubric.items : [...rubric.items.filter(({ id }) => id !== name), item];
  const added = decisionsOn(
    rubric.seen,
    isKnown
      ? []
      : [
          { kind: "itemText", name, part, value: text },
          { kind: "itemPoints", name, value: FIRST_POINTS },
        ],
    author,
  );
  const changes = commentAtLine(
    folder,
    record,
    { path: note.path, line: `${note.line}`, text: "", item: name },
    items,
  );
  return [...added, ...decide({ author, rubric: { ...rubric, items } }, record, seen, changes)];
}
