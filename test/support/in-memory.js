// Plays a program with no process: its input, output, clock and random numbers are ours.
import { judgeProgram } from "../../src/judge/judge.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { sourceOf } from "../corpus/variants.js";

/** Far below the real limit, so that an endless loop costs a test little. */
const OUTPUT_LIMIT = 50_000;

class Stop {
  constructor(end) {
    this.end = end;
  }
}

/** A `Playable` for `main(terminal, random, clock)`. Its terminal can also `write` half a line. */
export function playable(
  main,
  { seed = 1, sharesProcess = false, secondsApart = 1 / 20, outputLimit = OUTPUT_LIMIT } = {},
) {
  const random = seededRandom(seed);
  const clock = { second: 1_800_000_000 + 1000 * seed };
  const run = async (play) => {
    clock.second += secondsApart;
    const second = Math.floor(clock.second);
    const transcript = { outputs: [], answers: [], end: "waiting", errors: "", second, seconds: 0 };
    let [output, deliver, wake] = ["", undefined, undefined];
    const listen = async (act) => {
      await new Promise((resolve) => {
        wake = resolve;
        act();
      });
      transcript.outputs.push(output.replace(/\r+\n?/g, "\n"));
      output = "";
    };
    const write = (text) => {
      output += text;
      if (output.length > outputLimit) throw new Stop("tooMuchOutput");
    };
    const readLine = () =>
      new Promise((resolve) => {
        deliver = resolve;
        wake();
      });
    const terminal = { write, print: (line = "") => write(`${line}\n`), readLine };
    const end = (how = new Stop("exited")) => {
      Object.assign(
        transcript,
        how instanceof Stop ? how : { end: "crashed", errors: `UncaughtException: ${how}` },
      );
      wake();
    };

    await listen(() => main(terminal, random, { second }).then(() => end(), end));
    const notes = await play({
      outputs: transcript.outputs,
      get waiting() {
        return transcript.end === "waiting";
      },
      type(line) {
        transcript.answers.push(line);
        return listen(() => deliver(line));
      },
      async hangUp() {},
    });
    return { ...notes, ...transcript };
  };
  return { run, sharesProcess, nextSecond: async () => void clock.second++ };
}

/** A base program with a variant's edits, as a `main` for `playable`. */
export function edited(game, edits) {
  // Nothing can interrupt a loop in this thread, so each `while` counts its rounds.
  const body = sourceOf(game, edits)
    .replaceAll("while (", "while (tick() && ")
    .replace("main().then", "return main().then");
  const program = new Function("require", "console", "process", "Math", "Date", "tick", body);
  return async (terminal, random, clock) => {
    const lines = { next: async () => ({ value: await terminal.readLine() }) };
    let rounds = 0;
    const stop = (end) => {
      throw new Stop(end);
    };
    await program(
      () => ({ createInterface: () => ({ [Symbol.asyncIterator]: () => lines }) }),
      { log: (...words) => terminal.print(words.join(" ")) },
      { exit: () => stop("exited") },
      Object.create(Math, {
        random: { value: () => random(0, 2 ** 30 - 1) / 2 ** 30, writable: true },
      }),
      { now: () => 1000 * clock.second },
      () => ++rounds < 5000 || stop("timeout"),
    );
  };
}

/** The checks of a program, in the report's order. `prompts` is among them only `withPrompts`. */
export async function checkInMemory(lab, main, options) {
  const { findings } = await judgeProgram(lab, playable(main, options), false);
  const { prompts, ...others } = findings;
  return Object.entries(options?.withPrompts ? findings : others).map(([id, finding]) => ({
    id,
    ...finding,
  }));
}

export function checkVariant(game, edits, options) {
  return checkInMemory(DEFAULT_LABS[game], edited(game, edits), options);
}
