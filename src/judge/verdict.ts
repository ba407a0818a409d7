import { type CheckId, type Game, USUAL_LABS } from "../labs/lab.ts";

export interface Verdict {
  /** `skip`: an earlier fault kept it from being tried. `error`: the checker could not judge. */
  readonly status: "pass" | "fail" | "skip" | "error";
  readonly message: string;
  /** The mistake in a few words that are the same for all who make it, where it is known. */
  readonly cause?: string;
  readonly transcript?: string;
  /** For a `skip`: the check to mend first. */
  readonly blockedBy?: CheckId;
}

/** A check that does not apply is left out. */
export type Verdicts = Partial<Record<CheckId, Verdict>>;

export function pass(message: string): Verdict {
  return { status: "pass", message };
}

export function fail(message: string, transcript?: string, cause?: string): Verdict {
  return {
    status: "fail",
    message: cause ? `${message} Likely cause: ${cause}.` : message,
    cause,
    transcript,
  };
}

export function skip(mendFirst: CheckId): Verdict {
  return { status: "skip", message: `Not tried. Mend ${mendFirst} first.`, blockedBy: mendFirst };
}

export function waitsFor(verdict: Verdict | undefined, id: CheckId): boolean {
  return verdict?.blockedBy === id;
}

export function error(message: string, transcript?: string): Verdict {
  return { status: "error", message, transcript };
}

/** One verdict for every check that needs the program to be played. */
export function forAll(game: Game, verdict: Verdict): Verdicts {
  const ids = Object.keys(USUAL_LABS[game].points).filter((id) => id !== "structure");
  return Object.fromEntries(ids.map((id) => [id, verdict]));
}

/** The first fault that `look` finds. */
export function firstFault<Item>(
  items: Iterable<Item>,
  look: (item: Item) => Verdict | undefined,
): Verdict | undefined {
  for (const item of items) {
    const fault = look(item);
    if (fault) return fault;
  }
  return undefined;
}
