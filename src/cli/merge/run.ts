import { merge } from "../../grading/merge.ts";
import { printable } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { note, print } from "../output.ts";

export function runMerge(folder: string, others: readonly string[]): void {
  const { decisions, changedTotals, conflicts } = merge(folder, others, note);
  for (const change of changedTotals) note(change);
  print(printable(`Merged ${count(decisions, "new decision")} into ${folder}.`));
  for (const conflict of conflicts) print(printable(conflict));
  if (conflicts.length > 0)
    note(`Those totals wait for a person. To choose, run: candycan desk ${folder}`);
}
