import type { VNode } from "preact";
import { Button } from "../../views/controls.tsx";

/** The way to the previous and the next student. */
export function Steps({ onStep }: { onStep(by: 1 | -1): void }): VNode {
  return (
    <>
      <Button onClick={() => onStep(-1)}>
        Previous <kbd>K</kbd>
      </Button>
      <Button onClick={() => onStep(1)}>
        Next <kbd>J</kbd>
      </Button>
    </>
  );
}
