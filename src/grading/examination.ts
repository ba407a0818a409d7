// What a check of one submission depends on, and what it finds. Both are stored.
import type { Findings, Review } from "../judge/judge.ts";
import type { Lab } from "../labs/lab.ts";

export interface Settings {
  readonly lab: Lab;
  readonly run?: string;
  readonly thorough: boolean;
  readonly timeout: number;
}

/** What was found out about a submission, before any points are counted. */
export interface Examination {
  /** Stored results have this name for their findings. */
  verdicts: Findings;
  notes: string[];
  games: number;
  /** How often the program was started. */
  runs: number;
  program?: string;
  /** The files of that program, its entry first. */
  sources?: readonly string[];
  /** For a Java candy program. */
  methods?: Review["methods"];
  standard?: Review["standard"];
  /** Whether it fails this lab, and passes the default one. No student is told. */
  solvesDefaultLab?: boolean;
  /** The compiler or interpreter, with its version. */
  toolchain?: string;
  pseudocode?: string;
  /** Why there was nothing to check. */
  openByHand?: string;
  /** Whether this machine, and not the submission, was the obstacle. */
  isWorthRetrying?: boolean;
  /** Which build of candycan found all this, if it is stored. */
  version?: string;
}

/** What a check depends on. Points are counted afterward, so a new rubric needs no new check. */
export function rulesOf({
  title,
  instructions,
  points,
  byHand,
  items,
  late,
  bonus,
  language,
  files,
  ...rules
}: Lab): object {
  return rules;
}
