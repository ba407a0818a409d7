import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { StudentView } from "../../../grading/desk/views.ts";
import { Problem } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";

/** What every part of a student's screen is given. */
export interface About {
  readonly desk: Desk;
  readonly student: StudentView;
}

interface Props extends About {
  readonly label: string;
  readonly kind: "number" | "line" | "lines";
  readonly value: string | number | null | undefined;
  /** Throws to refuse what was typed. */
  readonly save: (text: string) => Promise<unknown>;
  /** Whether it still has to be filled. */
  readonly isOpen?: boolean;
  readonly hidesLabel?: boolean;
  readonly placeholder?: string;
  readonly children?: ComponentChildren;
}

export function fieldId({ row }: StudentView, label: string): string {
  return `${row.key} field ${label}`;
}

/** A field that saves itself when it is left. Enter saves it and goes to the next. */
export function Saved(props: Props): VNode {
  const { desk, student, label, kind, save, isOpen, hidesLabel, placeholder, children } = props;
  const [id, htmlId, value] = [fieldId(student, label), useId(), String(props.value ?? "")];
  const draft = desk.drafts.all.value.get(id);
  const shared = {
    id: htmlId,
    value: draft?.text ?? value,
    placeholder,
    "data-open": isOpen || undefined,
    "aria-invalid": draft?.problem ? true : undefined,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      const text = currentTarget.value;
      const isAsSaved = text === value && desk.sending.value === 0;
      desk.drafts.set(id, isAsSaved ? undefined : { text, owner: student.row.name, save });
    },
    // What was refused is sent again only on request.
    onBlur: () => desk.drafts.all.value.get(id)?.problem || desk.drafts.commit(id),
    onKeyDown(event: KeyboardEvent) {
      const field = event.currentTarget as HTMLElement;
      if (event.key === "ArrowDown")
        field.parentElement?.nextElementSibling?.querySelector<HTMLElement>(".items")?.focus();
      if (event.key !== "Enter" || kind === "lines" || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      desk.drafts.commit(id).then((isSaved) => isSaved || field.focus());
      focusAfter(field);
    },
  };
  return (
    <div class={`saved ${kind}`}>
      <label for={htmlId} class={hidesLabel ? "unseen" : undefined}>
        {label}
      </label>
      {kind === "lines" ? (
        <textarea rows={4} {...shared} />
      ) : (
        <input autocomplete="off" inputMode={kind === "number" ? "decimal" : "text"} {...shared} />
      )}
      {children}
      <Problem text={draft?.problem ?? ""} />
      {draft?.problem && (
        <span class="tools">
          <button type="button" onClick={() => desk.drafts.commit(id)}>
            Save again
          </button>
          <button type="button" onClick={() => desk.drafts.set(id)}>
            Discard
          </button>
        </span>
      )}
    </div>
  );
}

/** The reason for a check that was changed, or the next field to fill, or else the comment. */
export function focusAfter(field: HTMLElement): void {
  const isLater = (other: HTMLElement): boolean =>
    (field.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
  const around = field.matches("[data-open]") ? null : field.closest(".check");
  const stops = [
    ...(around?.querySelectorAll<HTMLElement>(".line input") ?? []),
    ...document.querySelectorAll<HTMLElement>("[data-open]"),
  ];
  (stops.find(isLater) ?? document.querySelector<HTMLElement>(".grades textarea"))?.focus();
}
