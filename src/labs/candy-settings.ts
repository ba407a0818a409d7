/** Both are included. */
export interface Limits {
  readonly low: number;
  readonly high: number;
}

/** The numbers that the Candy Game's program needs. */
export interface CandySettings {
  readonly students: Limits;
  /** What the smallest pile to deal may be. */
  readonly lower: Limits & { readonly even?: boolean };
  /** How far the upper limit may lie above the lower. */
  readonly spread: number;
  /** The columns that a pile is printed in. */
  readonly width: number;
}

/** As the handout sets them. */
export const CANDY_SETTINGS: CandySettings = {
  students: { low: 15, high: 30 },
  lower: { low: 4, high: 10, even: true },
  spread: 50,
  width: 4,
};
