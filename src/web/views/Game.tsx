// The parts that both games' screens have.
import type { ComponentChildren, VNode } from "preact";
import type { Classroom } from "../model/classroom.ts";
import type { Progress } from "../model/progress.ts";
import type { Watch } from "../model/watch.ts";
import { Button } from "./controls.tsx";

export interface PageProps {
  readonly classroom: Classroom;
}

interface BoardProps {
  /** The rule in force, a sentence for each step. */
  readonly rule: readonly string[];
  readonly study: VNode;
  /** The ring or the can. It gets whatever room the words leave. */
  readonly children: ComponentChildren;
}

export function Board({ rule, study, children }: BoardProps): VNode {
  return (
    <div class="board">
      <p class="the-rule">{rule.join(" ")}</p>
      {study}
      <div class="stage">{children}</div>
    </div>
  );
}

interface StudyProps<State> {
  readonly game: {
    readonly isExample: boolean;
    readonly progress: Progress;
    readonly watch: Watch<State>;
    stateAfter(step: number): State;
  };
  readonly backToOwn: () => void;
}

/** The idea being watched with its value, and the way out of an example. */
export function Study<State>({ game, backToOwn }: StudyProps<State>): VNode | null {
  const { watch, isExample } = game;
  if (!watch.source && !isExample) return null;
  const step = game.progress.seen.value;
  const valueAfter = (value: number): string | undefined => watch.valueAt(game.stateAfter(value));
  return (
    <div class="study">
      {watch.source ? (
        <p aria-live="polite">
          <code>{watch.source}</code> {step > 0 && `was ${valueAfter(step - 1)}, and `}is{" "}
          <strong>{valueAfter(step)}</strong>
        </p>
      ) : (
        <p>This game is an example.</p>
      )}
      {isExample ? (
        <Button onClick={backToOwn}>Back to my game</Button>
      ) : (
        <Button onClick={() => watch.follow(undefined)}>Stop watching</Button>
      )}
    </div>
  );
}

export function Status({ text }: { readonly text: string }): VNode {
  return (
    <p class="status" role="status">
      {text}
    </p>
  );
}

/** The game fills the first screen, so this says that the page goes on. */
export function More(): VNode {
  const scroll = (event: Event): void => {
    scrollBy(0, (event.currentTarget as Element).getBoundingClientRect().bottom);
  };
  return (
    <button type="button" class="more" onClick={scroll}>
      More below: history, ideas, handouts ↓
    </button>
  );
}

interface WhatIfProps {
  /** Given while the rule is not the lab's. */
  readonly restore: (() => void) | undefined;
  readonly children: ComponentChildren;
}

export function WhatIf({ restore, children }: WhatIfProps): VNode {
  return (
    <fieldset class="card what-if">
      <legend>What if?</legend>
      {children}
      {restore && <Button onClick={restore}>Back to the lab's rule</Button>}
    </fieldset>
  );
}
