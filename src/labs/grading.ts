/** What every lab says about its grade. */
export interface Grading<Check extends string> {
  readonly title: string;
  /** A check that is worth 0 is reported, but not required. */
  readonly points: Readonly<Record<Check, number>>;
  /** What a person grades, with its points. */
  readonly byHand: Readonly<Record<string, number>>;
  /** The rubric of those parts. */
  readonly items?: readonly Item[];
  readonly late?: Lateness;
}

/** A reason to take points off a part that is graded by hand, or to give some back. */
export interface Item {
  readonly part: string;
  readonly text: string;
  readonly points: number;
}

export interface Lateness {
  /** As "2026-05-08 23:59", with no zone, like the times in a download. */
  readonly due: string;
  /** Each day begun after `due` costs this share of the full grade. */
  readonly percentPerDay: number;
  /** Work that is later than this gets 0. */
  readonly mostDays?: number;
}
