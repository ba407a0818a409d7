import type { VNode } from "preact";
import type { Change } from "../../../grading/decisions.ts";
import { quote } from "../../../text/error.ts";
import { count } from "../../../text/numbers.ts";
import { Button } from "../../views/controls.tsx";
import type { About } from "./Saved.tsx";

const SUBJECTS = {
  daysLate: "days late",
  comment: "comment",
  pseudocode: "pseudocode file",
  run: "command",
  entry: "program",
};

export function inWords(change: Change): string {
  const subject = "name" in change ? change.name : SUBJECTS[change.kind];
  const { value } = change;
  if (value === null) return `${subject} ${change.kind === "file" ? "as handed in" : "cleared"}`;
  if (change.kind === "file") return `${subject} ${value === "removed" ? value : "changed"}`;
  if (!("outOf" in change))
    return `${subject} ${typeof value === "string" ? quote(value, 60) : value}`;
  return `${subject} ${value} of ${change.outOf}${change.reason ? `, ${quote(change.reason)}` : ""}`;
}

export function undoLast({ desk, student }: About): void {
  const index = student.history.findLastIndex((decision) => !decision.undone);
  if (index >= 0) desk.attempt(() => desk.setUndone(student.row.key, index, true));
}

/** Every decision, the latest first. Any can be undone, and done again. */
export function History({ desk, student }: About): VNode | null {
  if (student.history.length === 0) return null;
  const entries = student.history.map(({ at, from, changes, undone }, index) => (
    <li key={index} class={undone ? "undone" : undefined}>
      <p>
        <span>
          {changes.slice(0, 3).map(inWords).join("; ")}
          {changes.length > 3 && `, and ${count(changes.length - 3, "more change")}`}
        </span>
        <small>
          {new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
          {from && `, from ${from}`}
        </small>
      </p>
      <Button onClick={() => desk.attempt(() => desk.setUndone(student.row.key, index, !undone))}>
        {undone ? "Redo" : "Undo"}
      </Button>
    </li>
  ));
  return (
    <section class="card history">
      <h2>Your decisions</h2>
      <ol>{entries.reverse()}</ol>
    </section>
  );
}
