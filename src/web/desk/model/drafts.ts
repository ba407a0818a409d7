// What the grader has typed, and the server has not yet confirmed. It outlives the field that shows it.
import { signal } from "@preact/signals";
import { messageOf } from "../../../text/error.ts";

interface Draft {
  readonly text: string;
  /** Whose it is. */
  readonly owner: string;
  /** Throws to refuse the text. */
  readonly save: (text: string) => Promise<unknown>;
  /** Why it was refused. */
  readonly problem?: string;
}

export class Drafts {
  readonly all = signal<ReadonlyMap<string, Draft>>(new Map());
  private readonly saving = new WeakMap<Draft, Promise<boolean>>();

  /** With no draft, the field goes back to what is saved. */
  set(id: string, draft?: Draft): void {
    const all = new Map(this.all.value);
    if (draft) all.set(id, draft);
    else all.delete(id);
    this.all.value = all;
  }

  /** True once the field holds nothing unsaved. */
  commit(id: string): Promise<boolean> {
    const draft = this.all.value.get(id);
    if (!draft) return Promise.resolve(true);
    const outcome = this.saving.get(draft) ?? this.send(id, draft);
    this.saving.set(draft, outcome);
    return outcome;
  }

  private async send(id: string, draft: Draft): Promise<boolean> {
    let left: Draft | undefined;
    try {
      await draft.save(draft.text);
    } catch (error) {
      left = { ...draft, problem: messageOf(error) };
    }
    if (this.all.value.get(id) === draft) this.set(id, left); // Or else more was typed.
    return !left;
  }
}
