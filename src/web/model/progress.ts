import { batch, computed, signal } from "@preact/signals";

/** A step is animated in two acts, and then the settled state shows. */
export type Act = "first" | "second" | "settled";

/** How far a game has been played, in moves or turns. */
export class Progress {
  readonly step = signal(0);
  readonly act = signal<Act>("settled");
  /** The last step whose animation is over. Words and tables follow this, so none tells too soon. */
  readonly seen = computed(() => this.step.value - (this.act.value === "settled" ? 0 : 1));

  constructor(readonly last: number) {}

  get atEnd(): boolean {
    return this.step.value === this.last;
  }

  get showsEnd(): boolean {
    return this.seen.value === this.last;
  }

  /** The only change that is animated. It cuts an earlier one short, so quick presses lose nothing. */
  forward(): void {
    if (!this.atEnd) this.set(this.step.value + 1, "first");
  }

  goTo(step: number): void {
    this.set(Math.max(0, Math.min(step, this.last)), "settled");
  }

  private set(step: number, act: Act): void {
    batch(() => {
      this.step.value = step;
      this.act.value = act;
    });
  }
}
