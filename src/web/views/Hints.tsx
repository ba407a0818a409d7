import type { VNode } from "preact";
import { Button } from "./controls.tsx";
import { useKept } from "./hooks.ts";

interface HintsProps {
  /** Names the rule that they are for. Another rule's hints start from the first. */
  readonly rule: string;
  readonly hints: readonly string[];
}

export function Hints({ rule, hints }: HintsProps): VNode {
  const shown = useKept(`hints for ${rule}`, 1);
  const isLast = shown.value >= hints.length;
  return (
    <div class="hints">
      <ol aria-live="polite">
        {hints.slice(0, shown.value).map((hint) => (
          <li key={hint}>
            {hint.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
          </li>
        ))}
      </ol>
      <Button unavailable={isLast} onClick={() => shown.value++}>
        {isLast ? "That was the last hint" : `Next hint (${shown.value + 1} of ${hints.length})`}
      </Button>
    </div>
  );
}
