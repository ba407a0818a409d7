import { useLayoutEffect } from "preact/hooks";

/** What is held down for a shortcut that works while typing. On a Mac, Alt types other signs. */
export const HOLD = /Mac/.test(navigator.platform) ? "Ctrl" : "Alt";

/** A key does its action outside the fields. With a modifier, Enter and the digits do so anywhere. */
export function useKeys(actions: Readonly<Record<string, () => unknown>>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isHeld = event.ctrlKey || event.altKey || event.metaKey;
      const isTyping = (event.target as Element).matches("input, textarea, select");
      const isMeant = isHeld ? /^(enter|\d)$/.test(key) : !isTyping && key !== "enter";
      if (!isMeant || event.defaultPrevented || !Object.hasOwn(actions, key)) return;
      event.preventDefault();
      actions[key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
