// The keyboard's place on a student's screen. It is never lost, and no key lands on the wrong student.
import { effect } from "@preact/signals";
import type { Desk } from "../model/desk.ts";

/** Goes to the first of these that is on the screen. */
export function focus(...selectors: string[]): void {
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/** The first thing that needs the grader. A finished student's screen takes shortcuts. */
export function focusWork({ usesItems }: Desk, isFinished: boolean): void {
  const items = usesItems ? [".grades .number:has([data-open]) + .rubric .items"] : [];
  focus(
    ...items,
    ".grades [data-open]",
    "[data-open]",
    isFinished ? ".student" : ".grades textarea",
  );
}

/** When what had the focus is removed, it goes on to `next`. Gives the way to stop watching. */
export function keepFocus(next: () => void): () => void {
  let last = document.activeElement;
  const note = (): void => {
    last = document.activeElement;
  };
  const observer = new MutationObserver(() => {
    if (last?.isConnected === false && document.activeElement === document.body) next();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener("focusin", note);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", note);
  };
}

/** Keys that are typed while the focus is about to move wait, and go to where it lands. */
export function typeAhead(desk: Desk): void {
  const waiting: KeyboardEvent[] = [];
  const mustWait = (): boolean =>
    desk.isMoving.value || (desk.sending.value > 0 && document.activeElement?.tagName === "BUTTON");
  const onKey = (event: KeyboardEvent): void => {
    const isCommand = (event.ctrlKey || event.metaKey) && !/^(Enter|\d)$/.test(event.key);
    const isTyping = /^(.|Enter|Backspace|Escape)$/u.test(event.key) && !isCommand;
    if (!event.isTrusted || !isTyping || !(waiting.length > 0 || mustWait())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting.push(event);
  };
  // One key at a time, after the page has drawn what the last one did.
  const replay = (): void => {
    // What was typed for the next student is of no use where a save was refused.
    if (document.querySelector("[aria-invalid], main > .problem")) waiting.length = 0;
    const event = mustWait() ? undefined : waiting.shift();
    if (!event) return;
    press(event);
    setTimeout(replay);
  };
  addEventListener("keydown", onKey, { capture: true });
  effect(() => {
    desk.sending.value;
    if (!desk.isMoving.value) setTimeout(replay);
  });
}

/** A browser types nothing for an event that a page has made, so this does. */
function press(original: KeyboardEvent): void {
  const { key, ctrlKey, altKey, metaKey } = original;
  const event = new KeyboardEvent("keydown", {
    key,
    ctrlKey,
    altKey,
    metaKey,
    bubbles: true,
    cancelable: true,
  });
  if (!document.activeElement?.dispatchEvent(event) || key === "Escape") return;
  if (key === "Backspace") document.execCommand("delete");
  else document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
}
