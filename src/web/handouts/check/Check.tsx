import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game, Lab } from "../../../labs/lab.ts";
import { messageOf } from "../../../text/error.ts";
import { Button, Problem } from "../../views/controls.tsx";
import { Remarks } from "./Remarks.tsx";
import { type Review, review } from "./review.ts";

const ADVICE = {
  candy: "Answer 1 when it asks whether to print every move.",
  beans: "Guess black in some games and white in others.",
};

interface Paste {
  readonly text: string;
  readonly review?: Review;
  readonly problem?: string;
}

/** What was pasted for each game, and what came of it. It is never stored, or put in the address. */
const pastes = signal<Partial<Record<Game, Paste>>>({});

export function Check({ lab }: { readonly lab: Lab }): VNode {
  const { text = "", review: reviewed, problem = "" } = pastes.value[lab.game] ?? {};
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (reviewed) outcome.current?.scrollIntoView();
  }, [reviewed]);

  const keep = (paste: Paste): void => {
    pastes.value = { ...pastes.value, [lab.game]: paste };
  };
  const check = (): void => {
    try {
      keep({ text, review: review(lab, text) });
    } catch (error) {
      keep({ text, problem: messageOf(error) });
    }
  };
  return (
    <article class="paper check">
      <div class="masthead">
        <h2>{lab.title}</h2>
      </div>
      <p class="screen-only">
        Run your program, copy all that the console shows, and paste it here. {ADVICE[lab.game]} You
        can paste several games, one after another. What you paste stays in this page.
      </p>
      <div class="entry screen-only">
        <label for="output">Your program's output</label>
        {/* Some browsers check spelling by sending the text to a server. */}
        <textarea
          id="output"
          rows={10}
          wrap="off"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          value={text}
          onInput={(event) => keep({ text: event.currentTarget.value })}
        />
        <div class="tools">
          <Button main onClick={check}>
            Check my output
          </Button>
          <Button unavailable={text === ""} onClick={() => keep({ text: "" })}>
            Clear
          </Button>
        </div>
        <Problem text={problem} />
      </div>
      <div ref={outcome}>
        <p class="summary" role="status">
          {reviewed?.summary}
        </p>
        {reviewed && <Remarks review={reviewed} />}
      </div>
    </article>
  );
}
