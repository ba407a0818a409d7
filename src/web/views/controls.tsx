import { type Signal, signal, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../text/error.ts";
import type { Fields } from "../model/setup.ts";
import { useKept } from "./hooks.ts";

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

interface InputProps {
  readonly label: string;
  readonly name: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
  /** For more than one number. The box grows to show all of it. */
  readonly text?: boolean;
  readonly readOnly?: boolean;
}

export function Input({ label, onInput, text, ...given }: InputProps): VNode {
  const id = useId();
  const shared = {
    ...given,
    id,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {text ? (
        <div class="grows" data-text={given.value}>
          <textarea {...shared} rows={1} enterkeyhint="go" onKeyDown={submitOnEnter} />
        </div>
      ) : (
        <input {...shared} inputMode="numeric" />
      )}
    </div>
  );
}

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}

const Drafts = createContext<Signal<Fields>>(signal({}));

type FieldProps = Pick<InputProps, "label" | "name" | "text"> & {
  readonly value?: string | number;
};

/** An input of a form. It shows `value` until something is typed over it. */
export function Field({ value = "", ...field }: FieldProps): VNode {
  const drafts = useContext(Drafts);
  const type = (text: string): void => {
    drafts.value = { ...drafts.value, [field.name]: text };
  };
  return <Input {...field} value={drafts.value[field.name] ?? String(value)} onInput={type} />;
}

interface FormProps {
  readonly action: string;
  /** Throws to refuse what was typed. */
  readonly onSubmit: (fields: Record<string, string>) => unknown;
  /** Holds what is typed, if that should outlast the form. */
  readonly drafts?: Signal<Fields>;
  /** What the form is about. When that changes, an old refusal goes. */
  readonly about?: unknown;
  readonly children: ComponentChildren;
}

/** A row of fields and a button, with room to say what is wrong. */
export function Form({ action, onSubmit, drafts, about, children }: FormProps): VNode {
  const ownDrafts = useSignal<Fields>({});
  const [problem, attempt] = useProblem(about);
  const submit = (event: Event): void => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    attempt(() => onSubmit(fields as Record<string, string>));
  };
  return (
    <form onSubmit={submit}>
      <Drafts.Provider value={drafts ?? ownDrafts}>{children}</Drafts.Provider>
      <button type="submit">{action}</button>
      <Problem text={problem} />
    </form>
  );
}

/** Gives what the latest attempt threw, until the next attempt or until `about` changes. */
export function useProblem(about: unknown): [string, (action: () => unknown) => void] {
  // An object, so that the same refusal twice draws again, and a refused choice goes back.
  const [refusal, setRefusal] = useState({ text: "" });
  useLayoutEffect(() => setRefusal({ text: "" }), [about]);
  const attempt = async (action: () => unknown): Promise<void> => {
    setRefusal({ text: "" });
    try {
      await action();
    } catch (error) {
      setRefusal({ text: messageOf(error) });
    }
  };
  return [refusal.text, attempt];
}

interface ProblemProps {
  readonly text: string | undefined;
  /** A button to set beside it. */
  readonly children?: ComponentChildren;
}

/** Lines after the first point at a place in an expression, so they keep their spacing. */
export function Problem({ text, children }: ProblemProps): VNode | null {
  if (!text) return null;
  const [sentence, ...pointer] = text.split("\n");
  return (
    <div class="problem">
      <div role="alert">
        {sentence}
        {pointer.length > 0 && <pre>{pointer.join("\n")}</pre>}
      </div>
      {children}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  /** The words for each value. */
  readonly options: Readonly<Record<Value, string>>;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries<string>(props.options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface RevealProps {
  /** Whose panel it is. Each game remembers which of its own are open. */
  readonly game: string;
  readonly title: string;
  readonly hint?: string;
  /** Names what it gives away. It is open only for the one that it was opened for. */
  readonly about?: string;
  readonly children: ComponentChildren;
}

/** Closed until asked for. What it holds is not even on the page until then, so nothing is spoiled. */
export function Reveal({ game, title, hint, about = "", children }: RevealProps): VNode {
  const openFor = useKept<string | null>(`${game} opened ${title}`, null);
  const isOpen = openFor.value === about;
  const toggle = (event: Event): void => {
    event.preventDefault();
    openFor.value = isOpen ? null : about;
  };
  return (
    <details open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already. */}
      <summary onClick={toggle}>
        <span class="title">{title}</span> {hint && <span class="hint">{hint}</span>}
      </summary>
      {isOpen && <div class="revealed">{children}</div>}
    </details>
  );
}

/** Brings the eye, and the keyboard, back up to the game. */
export function showGame(): void {
  document.querySelector<HTMLElement>(".controls button")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function TableHead({
  headings,
}: {
  readonly headings: readonly ComponentChildren[];
}): VNode {
  return (
    <thead>
      <tr>
        {headings.map((heading, at) => (
          <th key={at} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
