import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../views/controls.tsx";
import { addressOf } from "../model/route.ts";
import { Attempts } from "./Attempts.tsx";
import { Checks } from "./Checks.tsx";
import { Standard } from "./Design.tsx";
import { Endings } from "./Endings.tsx";
import { Checking, Fixes } from "./Fixes.tsx";
import { focus, focusWork, keepFocus } from "./focus.ts";
import { Grader } from "./Graders.tsx";
import { Grades } from "./Grades.tsx";
import { History, undoLast } from "./History.tsx";
import { HOLD, useKeys } from "./keys.ts";
import { Pseudocode, Source } from "./Panes.tsx";
import { Questions } from "./Questions.tsx";
import type { About } from "./Saved.tsx";
import { Steps } from "./Steps.tsx";

export function Student(about: About): VNode {
  const { desk, student } = about;
  const { key } = student.row;
  const width = desk.isPseudocodeWide.value ? "wide" : "";
  const step = (by: 1 | -1): void => {
    const row = desk.neighbor(key, by);
    if (row) desk.open(addressOf("student", row.key));
  };
  useKeys({
    enter: () => desk.goOn(key),
    n: () => desk.goOn(key),
    j: () => step(1),
    k: () => step(-1),
    l: () => desk.open(addressOf("")),
    m: () => focus(".grades :is(input, textarea)"),
    r: () => focus(".items"),
    a: () => focus(".at-line input"),
    c: () => focus(".grades textarea"),
    s: () => focus(".source .view"),
    p: () => focus(".pseudocode .view"),
    u: () => undoLast(about),
  });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusWork(desk, student.row.toDo.length === 0);
    return keepFocus(() => focusWork(desk, false));
  }, []);
  return (
    <section
      class="student"
      aria-label={student.row.name}
      tabIndex={-1}
      data-shortcuts
      onKeyDown={leaveOnEscape}
    >
      <div class="beside">
        <Checking {...about} />
        <Grades {...about} />
        <div class="tools">
          <Steps onStep={step} />
        </div>
        <Grader {...about} />
        <History {...about} />
        <Keys />
      </div>
      <div class="evidence">
        <Attempts {...about} />
        <Questions {...about} />
        <Endings {...about} />
        <Flags {...about} />
        {student.files ? (
          <div class={`panes ${student.hasPseudocode ? width : "single"}`}>
            <Source {...about} />
            {student.hasPseudocode && <Pseudocode {...about} />}
          </div>
        ) : (
          <p class="flag">
            This folder does not hold the students' files. To bring them in, run check --class once
            more with the download and this --out. Your decisions will stay.
          </p>
        )}
        <Standard {...about} />
        <Checks {...about} />
        {student.files && <Fixes {...about} />}
      </div>
    </section>
  );
}

function leaveOnEscape({ key, currentTarget }: KeyboardEvent): void {
  if (key === "Escape") (currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** What a grader should know first. */
function Flags({ student }: About): VNode {
  const { row, grade, similarTo } = student;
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
      {[...(grade.unmet ?? []), ...grade.notes].map((note) => (
        <p key={note} class="flag">
          {note}
        </p>
      ))}
      {similarTo && (
        <p class="hint">
          <a href={addressOf("pairs", row.key, similarTo.key)}>
            It shares passages with {similarTo.name}'s program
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
    ["↓", "from a part's number to its items, where each letter applies one"],
    ["Esc", "leave the field, for the keys below"],
    ["N, J, K, L", "next who needs you, next, previous, the list"],
    ["M, C, S, P", "go to the grades, comment, source, pseudocode"],
    ["R, A", "go to the rubric, add a comment at a line"],
    ["X, Y, Z", "make a note on the coding standard an item"],
    ["U", "undo your last decision"],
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
