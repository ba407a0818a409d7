// A sample run for the assignment, made by playing the lab.
import type { BeanLab } from "../../../labs/beans.ts";
import { type CandyLab, upperRange } from "../../../labs/candy.ts";
import type { Lab } from "../../../labs/lab.ts";
import { playCandyLab, playWithCan } from "../../../play/general.ts";
import type { Terminal } from "../../../play/terminal.ts";
import { dealCandy } from "../../../rules/candy.ts";
import { rowsUnder } from "../../../rules/candy-rules.ts";
import { seededRandom } from "../../../rules/random.ts";

export interface SampleLine {
  readonly text: string;
  readonly typed: boolean;
}

/** Limits this close make a game that fits on a page. */
const SHORT_SPREAD = 8;
const BEST_MOVES = 6;
const SEEDS_TRIED = 30;
/** Under the default rule it shows all three draws. */
const BEAN_SEED = 1;

export function sampleRun(lab: Lab): Promise<SampleLine[]> {
  return lab.game === "candy" ? candySample(lab) : beanSample(lab);
}

/** Two answers are wrong, to show how a question is asked again. */
function candySample(lab: CandyLab): Promise<SampleLine[]> {
  const students = lab.students.low;
  const low = lab.lower.high;
  const high = Math.min(low + SHORT_SPREAD, upperRange(lab, low).high);
  const movesWith = (seed: number): number =>
    [...rowsUnder(dealCandy(students, low, high, seededRandom(seed)), lab.rule)].length - 1;
  const misses = Array.from({ length: SEEDS_TRIED }, (_, seed) =>
    Math.abs(movesWith(seed) - BEST_MOVES),
  );
  const random = seededRandom(misses.indexOf(Math.min(...misses)));
  const answers = [students - 1, students, low, high - 1, high, 1].map(String);
  return record(answers, (terminal) => playCandyLab(terminal, random, lab));
}

function beanSample({ max, rule }: BeanLab): Promise<SampleLine[]> {
  const can = { black: Math.min(2, max), white: Math.min(3, max) };
  return record(["black"], (terminal) => playWithCan(terminal, seededRandom(BEAN_SEED), can, rule));
}

/** Types the answers, and after them just Enter. */
async function record(
  answers: string[],
  play: (terminal: Terminal) => Promise<unknown>,
): Promise<SampleLine[]> {
  const lines: SampleLine[] = [];
  await play({
    print: (text = "") => lines.push({ text, typed: false }),
    async readLine() {
      const text = answers.shift() ?? "";
      lines.push({ text, typed: true });
      return text;
    },
  });
  return lines;
}
