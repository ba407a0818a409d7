import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { count } from "../../../text/numbers.ts";
import { Button } from "../../views/controls.tsx";
import { addressOf } from "../model/desk.ts";
import { Attempts } from "./Attempts.tsx";
import { Checks } from "./Checks.tsx";
import { Checking, Fixes } from "./Fixes.tsx";
import { Grades } from "./Grades.tsx";
import { History, undoLast } from "./History.tsx";
import { HOLD, useKeys } from "./keys.ts";
import { Pseudocode, Source } from "./Panes.tsx";
import { Questions } from "./Questions.tsx";
import type { About } from "./Saved.tsx";

export function Student(about: About): VNode {
  const { desk, student } = about;
  const { key } = student.row;
  const step = (by: 1 | -1): void => {
    const row = desk.neighbor(key, by);
    if (row) location.hash = addressOf("student", row.key);
  };
  useKeys({
    enter: () => desk.goOn(key),
    n: () => desk.goOn(key),
    j: () => step(1),
    k: () => step(-1),
    l: () => location.assign(addressOf("")),
    m: () => focus(".grades :is(input, textarea)"),
    c: () => focus(".grades textarea"),
    s: () => focus(".source .view"),
    p: () => focus(".pseudocode .view"),
    u: () => undoLast(about),
  });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focus(".grades [data-open]");
  }, []);
  return (
    <div class="student">
      <div class="beside">
        <Checking {...about} />
        <Grades {...about} />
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
        <Attempts {...about} />
        <Questions {...about} />
        <Flags {...about} />
        {student.files ? (
          <div class={desk.isPseudocodeWide.value ? "panes wide" : "panes"}>
            <Source {...about} />
            <Pseudocode {...about} />
          </div>
        ) : (
          <p class="flag">
            This folder does not hold the students' files. To bring them in, run check --class once
            more with the download and this --out. Your decisions will stay.
          </p>
        )}
        <Checks {...about} />
        {student.files && <Fixes {...about} />}
      </div>
    </div>
  );
}

function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** What a grader should know first. */
function Flags({ desk, student }: About): VNode {
  const { row, grade } = student;
  const group = desk.class.value?.alike.find((group) => group.some(({ key }) => key === row.key));
  const twin = group?.find(({ key }) => key !== row.key);
  return (
    <>
      {grade.openByHand && (
        <div class="flag">
          <p>{grade.openByHand}</p>
          {student.files && (
            <Button onClick={() => focus(".fixes input")}>Give a file or a command</Button>
          )}
        </div>
      )}
      {grade.notes.map((note) => (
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
    ["M, C, S, P", "go to the grades, comment, source, pseudocode"],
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
