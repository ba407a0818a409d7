import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ItemView } from "../../../grading/desk/rubric-view.ts";
import { count } from "../../../text/numbers.ts";
import { readItemPoints, signed } from "../../../text/points.ts";
import { Button, Field, Form } from "../../views/controls.tsx";
import { Signed } from "./History.tsx";
import { type About, focusAfter } from "./Saved.tsx";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const NONE = "=";

interface Props extends About {
  readonly part: string;
  /** Which of the lab's parts it is. */
  readonly at: number;
}

/** A part's items. While the list has the focus, a letter applies one or takes it away. */
export function Rubric({ part, at, ...about }: Props): VNode {
  const { desk, student } = about;
  const items = student.rubric.items.filter((item) => item.part === part);
  const { typed, items: applied } = student.parts[at] ?? {};
  const [isEditing, setEditing] = useState(false);
  const revise = (idsAfter: (ids?: string[]) => string[] | undefined): void => {
    desk.usesItems = true;
    desk.attempt(() =>
      desk.revise(student.row.key, ({ parts }) => {
        const value = idsAfter(parts[at]?.items)?.join(" ") ?? null;
        return { kind: "items", name: part, value };
      }),
    );
  };
  // To take the last item away is not yet to give full points.
  const toggle = (id: string): void =>
    revise((ids = []) => {
      const after = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
      return after.length > 0 ? after : undefined;
    });
  const toggleNone = (): void => revise((ids) => (ids?.length === 0 ? undefined : []));
  const onKeyDown = (event: KeyboardEvent): void => {
    const list = event.currentTarget as HTMLElement;
    const item = items[LETTERS.indexOf(event.key.toLowerCase())];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (item) toggle(item.id);
    else if (event.key === NONE) toggleNone();
    else if (event.key === "Enter" && event.target === list) focusAfter(list);
    else if (event.key === "ArrowUp")
      list.parentElement?.previousElementSibling?.querySelector("input")?.focus();
    else return;
    event.preventDefault();
  };
  const choice = (
    key: string | undefined,
    isOn: boolean,
    onClick: () => void,
    text: string,
    points?: number,
  ): VNode => (
    <button key={text} type="button" tabIndex={key ? -1 : 0} aria-pressed={isOn} onClick={onClick}>
      <kbd>{key?.toUpperCase()}</kbd> <span>{text}</span>{" "}
      <b>{points !== undefined && signed(points)}</b>
    </button>
  );
  return (
    <div class="rubric">
      {items.length > 0 && !isEditing && (
        <fieldset class="items" tabIndex={0} aria-label={`${part} items`} onKeyDown={onKeyDown}>
          {choice(NONE, applied?.length === 0, toggleNone, "Nothing to take off")}
          {items.map(({ id, text, points }, index) =>
            choice(LETTERS[index], applied?.includes(id) ?? false, () => toggle(id), text, points),
          )}
        </fieldset>
      )}
      {typed !== undefined && applied && (
        <p class="hint">The typed number counts. Empty it to use the items.</p>
      )}
      <Button pressed={isEditing} onClick={() => setEditing(!isEditing)}>
        {isEditing ? "Done with the items" : "Add or change items"}
      </Button>
      {isEditing && <Editor {...about} part={part} items={items} />}
    </div>
  );
}

function Editor({
  desk,
  student,
  part,
  items,
}: About & { part: string; items: ItemView[] }): VNode {
  const [moved, setMoved] = useState<readonly string[]>();
  const forms = useRef<HTMLDivElement>(null);
  const focusNewItem = (): void =>
    forms.current?.lastElementChild?.querySelector("textarea")?.focus();
  useLayoutEffect(focusNewItem, []);
  const save = async (
    id: string | undefined,
    { text = "", points = "" }: Record<string, string>,
  ): Promise<void> => {
    const { seen } = student.rubric;
    setMoved(undefined);
    setMoved(
      await desk.changeClass("rubric/item", {
        seen,
        id,
        part,
        text,
        points: readItemPoints(points),
      }),
    );
    if (!id) focusNewItem();
  };
  return (
    <>
      <p class="hint">
        A change holds for everyone who has the item. To remove one, empty its text.
      </p>
      <div class="item-forms" ref={forms}>
        {items.map(({ id, text, points, changed }) => (
          <div key={id}>
            <Form action="Change" onSubmit={(fields) => save(id, fields)}>
              <Field label="Item" name="text" value={text} text />
              <Field label="Points" name="points" value={signed(points)} text />
            </Form>
            {changed && <Signed {...changed} />}
          </div>
        ))}
        <div key={items.length}>
          <Form action="Add" onSubmit={(fields) => save(undefined, fields)}>
            <Field label="New item" name="text" text />
            <Field label="Its points" name="points" text />
          </Form>
        </div>
      </div>
      <Moved totals={moved} />
    </>
  );
}

/** What a change to many students did to their finished totals. */
export function Moved({ totals }: { readonly totals?: readonly string[] }): VNode {
  return (
    <div role="status" class="moved">
      {totals && (
        <details class="flag" open>
          <summary>{count(totals.length, "finished total")} moved.</summary>
          <pre tabIndex={0}>{totals.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
