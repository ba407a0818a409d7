// The record of one run. Running makes it, and judging needs nothing else.

export type End =
  | "exited"
  | "crashed"
  /** It was waiting for input when the autograder left. */
  | "waiting"
  /** Out of time, having long fallen silent. */
  | "timeout"
  /** Out of time, but still printing. */
  | "slow"
  /** Stopped early, because the program is already known not to end. This proves nothing. */
  | "abandoned"
  | "tooMuchOutput"
  | "memory"
  | "disk"
  | "processes";

export interface Transcript {
  /** `outputs[i]` was printed before `answers[i]` was typed. The last one follows the last answer. */
  readonly outputs: readonly string[];
  readonly answers: readonly string[];
  readonly end: End;
  /** What it wrote to stderr, or else how it died. */
  readonly errors: string;
  /** The clock's second at the start, which is the seed of some programs. */
  readonly second: number;
  /** How long the run took. */
  readonly seconds: number;
}

/** A program as a player meets it: waiting for its first answer, or already ended. */
export interface Dialogue {
  readonly outputs: readonly string[];
  readonly waiting: boolean;
  /** Types a line, and resolves when the program waits again or ends. */
  type(line: string): Promise<void>;
  /** Closes the input. Some correct programs exit only then. */
  hangUp(): Promise<void>;
}

export type Play = (dialogue: Dialogue) => Promise<unknown>;

/** Runs the program once with `play` at the keyboard. Gives what `play` noted, with the transcript. */
export type Run = <Notes>(
  play: (dialogue: Dialogue) => Promise<Notes>,
) => Promise<Notes & Transcript>;

/** A built program, as the judges meet it. */
export interface Playable {
  /** May be called again before the last run has ended. Each run behaves as a fresh process. */
  readonly run: Run;
  /** Whether runs share a process, which makes hundreds of them cheap. */
  readonly sharesProcess: boolean;
  /** After this, runs start in a later second: with `srand(time(0))`, one second is one game. */
  nextSecond(): Promise<void>;
}

export interface Line {
  readonly text: string;
  /** How many answers had been typed before it. */
  readonly step: number;
  readonly typed: boolean;
}

export function linesOf({ outputs, answers }: Pick<Transcript, "outputs" | "answers">): Line[] {
  const lines: Line[] = [];
  for (const [step, output] of outputs.entries()) {
    const printed = output === "" ? [] : output.replace(/\n$/, "").split("\n");
    for (const text of printed) lines.push({ text, step, typed: false });
    const answer = answers[step];
    if (answer !== undefined) lines.push({ text: answer, step, typed: true });
  }
  return lines;
}

/** Whether the program had to be stopped. */
export function wasStopped({ end }: Transcript): boolean {
  return end !== "exited" && end !== "crashed" && end !== "waiting";
}

export function endedBadly({ end }: Transcript): boolean {
  return end !== "exited" && end !== "waiting" && end !== "abandoned";
}

export function isOutOfTime({ end }: { readonly end?: End }): boolean {
  return end === "timeout" || end === "slow";
}

export function neverStarted({ end, answers }: Transcript): boolean {
  return end === "crashed" && answers.length === 0;
}

/** Text without what varies from run to run, so that two prompts can be compared. */
export function shapeOf(text: string): string {
  return text.replace(/[\d\s]+/g, " ").trim();
}
