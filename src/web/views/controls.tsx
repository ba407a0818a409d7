import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../text/error.ts";

interface ButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly unavailable?: boolean;
  readonly main?: boolean;
  readonly pressed?: boolean;
}

/** Never `disabled`: that would drop the keyboard's focus when a game ends. */
export function Button({ onClick, children, unavailable, main, pressed }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={main ? "main" : undefined}
      aria-disabled={unavailable || undefined}
      aria-pressed={pressed}
      onClick={unavailable ? undefined : onClick}
    >
      {children}
    </button>
  );
}

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly value?: string | number;
  /** For more than one number. */
  readonly text?: boolean;
}

export function Field({ label, name, value = "", text }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        name={name}
        defaultValue={String(value)}
        inputMode={text ? "text" : "numeric"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </div>
  );
}

interface FormProps {
  readonly action: string;
  /** Throws to refuse what was typed. */
  readonly onSubmit: (fields: Record<string, string>) => unknown;
  /** The fields go back to their given values whenever this changes. */
  readonly resetOn?: unknown;
  readonly children: ComponentChildren;
}

/** A row of fields and a button, with room to say what is wrong. */
export function Form({ action, onSubmit, resetOn, children }: FormProps): VNode {
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    form.current?.reset();
    setProblem("");
  }, [resetOn]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setProblem("");
    try {
      const fields = Object.fromEntries(new FormData(form.current ?? undefined));
      await onSubmit(fields as Record<string, string>);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form ref={form} onSubmit={submit}>
      {children}
      <button type="submit">{action}</button>
      <Problem text={problem} />
    </form>
  );
}

/** Lines after the first point at a place in an expression, so they keep their spacing. */
export function Problem({ text }: { readonly text: string }): VNode | null {
  if (!text) return null;
  const [sentence, ...pointer] = text.split("\n");
  return (
    <div class="problem" role="alert">
      {sentence}
      {pointer.length > 0 && <pre>{pointer.join("\n")}</pre>}
    </div>
  );
}

interface RevealProps {
  readonly title: string;
  readonly hint?: string;
  readonly children: ComponentChildren;
}

/** Closed until asked for. What it holds is not even on the page until then, so nothing is spoiled. */
export function Reveal({ title, hint, children }: RevealProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="title">{title}</span> {hint && <span class="hint">{hint}</span>}
      </summary>
      {open && <div class="revealed">{children}</div>}
    </details>
  );
}

/** Brings the eye, and the keyboard, back up to the game. */
export function showGame(): void {
  document.querySelector<HTMLElement>(".side button")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
