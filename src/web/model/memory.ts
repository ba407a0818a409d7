import { type Signal, signal } from "@preact/signals";
import type { Lab } from "../../labs/lab.ts";

/** A place for texts by name, like `sessionStorage`. */
type Shelf = Pick<Storage, "getItem" | "setItem">;

/**
 * What a visitor has entered that a link does not hold. It outlasts the view that asked for it, and
 * a reload. A value whose shape changes needs a new name, since a tab may still hold the old shape.
 */
export class Memory {
  private readonly prefix: string;
  private readonly signals = new Map<string, Signal<unknown>>();

  /**
   * A browser may refuse its shelf, or find it full. Then values last until the next reload.
   * All the pages that a tab opens may share one shelf, so each saved lab has its own names there.
   */
  constructor(
    private readonly shelf: () => Shelf,
    lab?: Lab,
  ) {
    this.prefix = lab ? `candycan ${JSON.stringify({ ...lab, instructions: "" })}` : "candycan";
  }

  keep<Value>(name: string, initial: Value): Signal<Value> {
    const known = this.signals.get(name);
    if (known) return known as Signal<Value>;
    let saved = this.load(name, initial);
    const kept = signal(saved);
    kept.subscribe((value) => {
      if (value !== saved) this.save(name, value);
      saved = value;
    });
    this.signals.set(name, kept);
    return kept;
  }

  private load<Value>(name: string, initial: Value): Value {
    try {
      return JSON.parse(this.shelf().getItem(`${this.prefix} ${name}`) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  }

  private save(name: string, value: unknown): void {
    try {
      this.shelf().setItem(`${this.prefix} ${name}`, JSON.stringify(value ?? null));
    } catch {
      // The signal still holds it.
    }
  }
}
