import { signal } from "@preact/signals";

/** An expression, with the way to work it out for the piles or the can. */
type ReadIdea<State> = (source: string) => (state: State) => string;

/** The idea that is kept in view while a game is played, if there is one. */
export class Watch<State> {
  private readonly idea = signal<{ source: string; valueAt: (state: State) => string }>();

  constructor(
    private readonly read: ReadIdea<State>,
    source: string | undefined,
  ) {
    this.follow(source);
  }

  get source(): string | undefined {
    return this.idea.value?.source;
  }

  follow(source: string | undefined): void {
    this.idea.value = source ? { source, valueAt: this.read(source) } : undefined;
  }

  valueAt(state: State): string | undefined {
    try {
      return this.idea.value?.valueAt(state);
    } catch {
      return "no value"; // It divides by zero here.
    }
  }
}
