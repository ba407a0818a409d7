// The checks of each lab, in the order of the game, with their usual points.

export type Game = "candy" | "beans";

export const POINTS = {
  candy: {
    runs: 5,
    "students-range": 4,
    "lower-range": 4,
    "upper-range": 4,
    "print-choice": 2,
    "non-numeric": 1,
    "deal-size": 3,
    "deal-range": 5,
    "deal-random": 3,
    passing: 14,
    ending: 6,
    "quiet-mode": 4,
    width: 2,
    structure: 3,
  },
  beans: {
    runs: 10,
    fill: 10,
    pauses: 10,
    "draws-possible": 20,
    "put-back": 15,
    counts: 15,
    ending: 10,
    verdict: 10,
    "fair-draws": 0,
  },
} as const;

export type CheckId<Of extends Game = Game> = Of extends Game ? keyof (typeof POINTS)[Of] : never;

export interface Verdict {
  /** `skip`: an earlier fault kept it from being tried. `error`: the checker could not judge. */
  readonly status: "pass" | "fail" | "skip" | "error";
  readonly message: string;
  /** The mistake in a few words that are the same for all who make it, where it is known. */
  readonly cause?: string;
  readonly transcript?: string;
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
  return { status: "skip", message: `Not tried. Mend ${mendFirst} first.` };
}

export function waitsFor(verdict: Verdict | undefined, id: CheckId): boolean {
  return verdict?.message === skip(id).message;
}

export function error(message: string, transcript?: string): Verdict {
  return { status: "error", message, transcript };
}

/** One verdict for every check that needs the program to be played. */
export function forAll(game: Game, verdict: Verdict): Verdicts {
  const ids = Object.keys(POINTS[game]).filter((id) => id !== "structure");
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
