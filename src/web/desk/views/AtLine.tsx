import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Field, Form } from "../../views/controls.tsx";
import { Signed } from "./History.tsx";
import type { About } from "./Saved.tsx";

interface Props extends About {
  readonly path: string;
  /** The line that is marked in the source. */
  readonly line?: number;
  readonly onPick: (line: number) => void;
}

/** The comments at this file's lines, and the way to add a comment or a rubric item at one. */
export function AtLine({ desk, student, path, line, onPick }: Props): VNode {
  const { row, rubric, lines } = student;
  const typed = useSignal<Record<string, string>>({});
  useLayoutEffect(() => {
    typed.value = { ...typed.value, line: `${line ?? ""}` };
  }, [line]);
  const add = async (fields: Record<string, string>): Promise<void> => {
    await desk.change(row.key, "line", () => ({ comment: { ...fields, path } }));
    typed.value = { line: fields.line ?? "" };
  };
  const remove = (name: string): Promise<void> =>
    desk.attempt(() => desk.decide(row.key, { kind: "line", name, value: null }));
  return (
    <div class="at-line">
      {lines
        .filter((comment) => comment.path === path)
        .map((comment) => (
          <p key={comment.name} class="tools">
            <Button onClick={() => onPick(comment.line)}>Line {comment.line}</Button>
            <span>
              {comment.text} <Signed {...comment} />
              {comment.typedPart && (
                <b> It changes no points while a number is typed for {comment.typedPart}.</b>
              )}
            </span>
            <Button onClick={() => remove(comment.name)}>
              {comment.isItem ? "Remove from this line" : "Remove"}
            </Button>
          </p>
        ))}
      <Form action="Attach" onSubmit={add} drafts={typed}>
        <Field label="Line" name="line" />
        {!typed.value.item && <Field label="What to say there" name="text" text />}
        {rubric.items.length > 0 && (
          <select
            name="item"
            aria-label="Item at that line"
            value={typed.value.item ?? ""}
            onChange={({ currentTarget }) => {
              typed.value = { ...typed.value, item: currentTarget.value };
            }}
          >
            <option value="">or an item</option>
            {rubric.items.map(({ id, text }) => (
              <option key={id} value={id}>
                {text}
              </option>
            ))}
          </select>
        )}
      </Form>
    </div>
  );
}
