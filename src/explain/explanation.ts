/** A proof as data, so that the terminal and the page each lay it out in their own way. */
export interface Explanation {
  readonly title: string;
  readonly parts: readonly (string | Table)[];
}

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** Stands for the rows left out of a long game. */
export const GAP = "...";
