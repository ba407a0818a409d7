// Attaching a comment or a rubric item to a line of source.
import * as v from "valibot";
import { quote, UserError } from "../../text/error.ts";
import { textIn } from "../../text/files.ts";
import { readInteger } from "../../text/numbers.ts";
import type { Change } from "../decisions.ts";
import { digest } from "../digest.ts";
import type { StudentRecord } from "../record.ts";
import { idsIn } from "../rubric.ts";
import { questionsOn } from "../standing.ts";
import type { GradingFolder } from "../store/folder.ts";

const LONGEST_CODE = 300;

/** With an `item`, which is its id, there is no text. */
export const AT_LINE = v.object({
  path: v.string(),
  line: v.string(),
  text: v.optional(v.pipe(v.string(), v.trim()), ""),
  item: v.optional(v.string(), ""),
});

/** An item at a line is also given to the student. */
export function commentAtLine(
  folder: GradingFolder,
  record: StudentRecord,
  { path, line: typed, text, item: id }: v.InferOutput<typeof AT_LINE>,
  items = folder.rubric.items,
): Change[] {
  const file = record.graded.files?.find((each) => each.path === path);
  const bytes = file && folder.read(record, file);
  const lines = bytes && textIn(bytes)?.trimEnd().split("\n");
  if (!lines) throw new UserError(`${quote(path, 80)} is not a text file of this student's.`);
  const line = readInteger(typed, { low: 1, high: lines.length }, "The line");
  const place = { path, line, code: (lines[line - 1] as string).trim().slice(0, LONGEST_CODE) };
  const item = items.find((each) => each.id === id);
  if (!item && !text) throw new UserError("Type a comment, or choose an item.");
  // Named by its text too, so that it replaces no other comment at that line.
  if (!item)
    return [{ kind: "line", name: `${line} ${path} ${digest(text, 8)}`, value: text, place }];
  // To add an item is to give all of the part's items again, and would settle it unseen.
  if (questionsOn(item.part, record.questions).some(({ kind }) => kind !== "review"))
    throw new UserError(`Keep or drop the earlier grade for ${item.part} first.`);
  const had = record.inForce.find((each) => each.kind === "items" && each.name === item.part);
  return [
    { kind: "line", name: `item ${id} ${line} ${path}`, value: id, place, isItem: true },
    { kind: "items", name: item.part, value: [...idsIn(had?.value), id].join(" ") },
  ];
}
