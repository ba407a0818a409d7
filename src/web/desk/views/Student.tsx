import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { count } from "../../../text/numbers.ts";
import { Button } from "../../views/controls.tsx";
import { addressOf } from "../model/desk.ts";
import { Checks } from "./Checks.tsx";
import { History, inWords, undoLast } from "./History.tsx";
import { HOLD, useKeys } from "./keys.ts";
import { Marks } from "./Marks.tsx";
import { Checking, Mends } from "./Mends.tsx";
import { Pseudocode, Source } from "./Panes.tsx";
import type { About } from "./Saved.tsx";

export function Student(about: About): VNode {
  const { desk, student } = about;
  const { key } = student.row;
  const step = (by: 1 | -1): void => {
    const row = desk.neighbour(key, by);
    if (row) location.hash = addressOf("student", row.key);
  };
  const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
  useKeys({
    enter: () => desk.goOn(key),
    n: () => desk.goOn(key),
    j: () => step(1),
    k: () => step(-1),
    l: () => location.assign(addressOf("")),
    m: () => focus(".marks :is(input, textarea)"),
    c: () => focus(".marks textarea"),
    s: () => focus(".source .view"),
    p: () => focus(".pseudocode .view"),
    u: () => undoLast(about),
  });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focus(".marks [data-open]");
  }, []);
  return (
    <div class="student">
      <div class="beside">
        <Marks {...about} />
        <div class="tools">
          <Button onClick={() => step(-1)}>
            Previous <kbd>K</kbd>
          </Button>
          <Button onClick={() => step(1)}>
            Next <kbd>J</kbd>
          </Button>
        </div>
        <History {...about} />
        <Keys />
      </div>
      <div class="evidence">
        <Flags {...about} />
        <Checking {...about} />
        {student.files ? (
          <div class="panes">
            <Source {...about} />
            <Pseudocode {...about} />
          </div>
        ) : (
          <p class="flag">
            This folder does not hold the students' files. To bring them in, run check --class once
            more with the download and this --out. Your marks will stay.
          </p>
        )}
        <Checks {...about} />
        {student.files && <Mends {...about} />}
      </div>
    </div>
  );
}

/** What she should know before she marks. */
function Flags({ desk, student }: About): VNode {
  const { row, mark, outdated, current } = student;
  const group = desk.class.value?.alike.find((it) => it.some(({ key }) => key === row.key));
  const twin = group?.find(({ key }) => key !== row.key);
  const worthOf = (name: string): number | undefined =>
    (mark.byHand.find((it) => it.name === name) ?? mark.checks.find((it) => it.id === name))
      ?.points;
  const fitsWorth = (change: (typeof current)[number]): boolean =>
    !("outOf" in change) || Number(change.value) <= (worthOf(change.name) || -1);
  const reworthed = current.filter(
    (it) => "outOf" in it && it.outOf !== (worthOf(it.name) || it.outOf),
  );
  const settle = (changes: typeof current, keep: boolean): Promise<void> => {
    const settled = changes.map((it) =>
      keep && fitsWorth(it) && !["file", "run", "entry"].includes(it.kind)
        ? it
        : { ...it, value: null },
    );
    return desk.attempt(() => desk.decide(row.key, ...settled));
  };
  const flag = (changes: typeof current, text: string): VNode | false =>
    changes.length > 0 && (
      <div class="flag">
        <p>
          <b>{text}</b> {changes.map(inWords).join("; ")}
        </p>
        <Button onClick={() => settle(changes, true)}>Keep the marks</Button>
        <Button onClick={() => settle(changes, false)}>Clear them</Button>
      </div>
    );
  return (
    <>
      {flag(outdated, "Made for an earlier attempt:")}
      {flag(reworthed, "Made under another rubric:")}
      {[mark.openByHand ?? [], mark.notes].flat().map((note) => (
        <p key={note} class="flag">
          {note}
        </p>
      ))}
      {group && twin && (
        <p class="hint">
          <a href={addressOf("pairs", row.key, twin.key)}>
            Apart from comments, spacing and names, the same program as {twin.name}
            {group.length > 2 && ` and ${count(group.length - 2, "other")}`}
          </a>
        </p>
      )}
    </>
  );
}

function Keys(): VNode {
  const keys = [
    ["Enter", "save, and go to the next field"],
    ["Ctrl+Enter", "save, and open the next who needs you"],
    [`${HOLD}+1…9`, "add a comment that you have used"],
    ["Esc", "leave the field, for the keys below"],
    ["N, J, K, L", "next who needs you, next, previous, the list"],
    ["M, C, S, P", "go to the marks, comment, source, pseudocode"],
    ["U", "undo"],
  ];
  return (
    <details class="keys">
      <summary>Keys</summary>
      {keys.map(([key, action]) => (
        <p key={key}>
          <kbd>{key}</kbd> {action}
        </p>
      ))}
    </details>
  );
}
