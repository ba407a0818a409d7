import { useLayoutEffect } from "preact/hooks";

/** What is held down for a shortcut that works while typing. On a Mac, Alt types other signs. */
export const HOLD = /Mac/.test(navigator.platform) ? "Ctrl" : "Alt";

/** Where a grader has to go on purpose. A key that was meant for a field never lands there. */
const TAKES_SHORTCUTS = "[data-shortcuts], .view";

/** A key does its action in `place`. With a modifier, Enter and the digits do so anywhere. */
export function useKeys(
  actions: Readonly<Record<string, () => unknown>>,
  place = TAKES_SHORTCUTS,
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isHeld = event.ctrlKey || event.altKey || event.metaKey;
      const isInPlace = (event.target as Element).matches(place);
      const isMeant = isHeld ? /^(enter|\d)$/.test(key) : isInPlace && key !== "enter";
      if (!isMeant || event.defaultPrevented || !Object.hasOwn(actions, key)) return;
      event.preventDefault();
      actions[key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
