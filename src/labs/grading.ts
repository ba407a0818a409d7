/** The languages that a lab can require, with their names and their files' endings. */
export const LANGUAGES = {
  java: { name: "Java", files: /\.java$/i },
  ruby: { name: "Ruby", files: /\.rb$/i },
  python: { name: "Python", files: /\.pyw?$/i },
  c: { name: "C", files: /\.c$/i },
  "c++": { name: "C++", files: /\.(cpp|cc|cxx|c\+\+)$/i },
  javascript: { name: "JavaScript", files: /\.[cm]?js$/i },
  typescript: { name: "TypeScript", files: /\.[cm]?ts$/i },
};

export type Language = keyof typeof LANGUAGES;

export function languageNamedBy(path = ""): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((each) => LANGUAGES[each].files.test(path));
}

/** What every lab says about its grade. */
export interface Grading<Check extends string> {
  readonly title: string;
  /** Markdown, for the assignment. */
  readonly instructions?: string;
  /** A check that is worth 0 is reported, but not required. */
  readonly points: Readonly<Record<Check, number>>;
  /** Points for a check that count toward the total, but not toward what it is out of. */
  readonly bonus?: Readonly<Partial<Record<Check, number>>>;
  /** A submission in another language, or without one of these files, waits for a person. */
  readonly language?: Language;
  readonly files?: readonly string[];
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
