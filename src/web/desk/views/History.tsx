import type { VNode } from "preact";
import type { Signature } from "../../../grading/desk/rubric-view.ts";
import { count } from "../../../text/numbers.ts";
import { Button } from "../../views/controls.tsx";
import type { About } from "./Saved.tsx";

const MOST_SHOWN = 3;

export function undoLast({ desk, student }: About): void {
  const step = student.history.findLast(({ isUndone, isOwn }) => isOwn && !isUndone);
  if (step) desk.attempt(() => desk.setUndone(student.row.key, step.ids, true));
}

/** Every decision, the latest first. Any can be undone, and done again. */
export function History({ desk, student }: About): VNode | null {
  if (student.history.length === 0) return null;
  const entries = student.history.map(({ ids, changes, isUndone, isOwn, ...signature }) => (
    <li key={ids[0]} class={isUndone ? "undone" : undefined}>
      <p>
        <span>
          {changes.slice(0, MOST_SHOWN).join("; ")}
          {changes.length > MOST_SHOWN &&
            `, and ${count(changes.length - MOST_SHOWN, "more change")}`}
        </span>
        <Signed {...signature} />
      </p>
      <Button onClick={() => desk.attempt(() => desk.setUndone(student.row.key, ids, !isUndone))}>
        {isUndone ? "Redo" : "Undo"}
      </Button>
    </li>
  ));
  return (
    <section class="card history">
      <h2>Decisions</h2>
      <ol>{entries.reverse()}</ol>
    </section>
  );
}

export function Signed({ author, at, from }: Signature): VNode {
  const time = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return <small>{[author, time, from && `from ${from}`].filter(Boolean).join(", ")}</small>;
}
