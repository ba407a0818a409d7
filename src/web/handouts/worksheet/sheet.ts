// A worksheet as data. Its key is data of the same shape, made elsewhere, so that it can be left out.

/** A cell that is "" is for the student to fill in. */
export interface FillIn {
  readonly caption: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export interface Question {
  readonly text: string;
  readonly tables?: readonly FillIn[];
  /** How many lines there are to write on. */
  readonly lines: number;
}

export interface Sheet<Id extends string = string> {
  readonly title: string;
  readonly rule: readonly string[];
  /** In the order that they are asked. */
  readonly questions: Readonly<Record<Id, Question>>;
}

export interface Answer {
  readonly text: string;
  /** The question's tables, filled in. */
  readonly tables?: readonly FillIn[];
}

export type Key<Id extends string = string> = Readonly<Record<Id, Answer>>;

/** Makes one at random until it suits. */
export function firstThat<Made>(make: () => Made, suits: (made: Made) => boolean): Made {
  while (true) {
    const made = make();
    if (suits(made)) return made;
  }
}
