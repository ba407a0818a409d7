// Plays a corpus program with no process: its input, output, clock and random numbers are ours.
import { judgeProgram } from "../../src/judge/judge.ts";
import { USUAL_LABS } from "../../src/labs/lab.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { clean } from "../../src/run/conversation.ts";
import { sourceOf } from "../corpus/variants.js";

const clock = { second: 1_800_000_000 };

class Stop {
  constructor(end) {
    this.end = end;
  }
}

function runnerFor(source, random) {
  // Nothing can interrupt a loop in this thread, so each `while` counts its rounds.
  const body = source
    .replaceAll("while (", "while (tick() && ")
    .replace("main().then", "return main().then");
  const program = new Function("require", "console", "process", "Math", "Date", "tick", body);
  return async (play) => {
    const transcript = {
      outputs: [],
      answers: [],
      end: "waiting",
      errors: "",
      second: clock.second,
    };
    let [output, deliver, wake] = ["", undefined, undefined];
    const listen = async (act) => {
      await new Promise((resolve) => {
        wake = resolve;
        act();
      });
      transcript.outputs.push(clean(output));
      output = "";
    };
    const lines = {
      next: () =>
        new Promise((resolve) => {
          deliver = resolve;
          wake();
        }),
    };
    const log = (...words) => {
      output += `${words.join(" ")}\n`;
      if (output.length > 100_000) throw new Stop("flood");
    };
    const exit = () => {
      throw new Stop("exited");
    };
    let rounds = 0;
    const tick = () => {
      if (++rounds > 20_000) throw new Stop("timeout");
      return true;
    };
    const start = () =>
      program(
        () => ({ createInterface: () => ({ [Symbol.asyncIterator]: () => lines }) }),
        { log },
        { exit },
        Object.create(Math, {
          random: { value: () => random(0, 2 ** 30 - 1) / 2 ** 30, writable: true },
        }),
        { now: () => 1000 * clock.second },
        tick,
      ).catch((stop) => {
        Object.assign(
          transcript,
          stop instanceof Stop ? stop : { end: "crashed", errors: String(stop) },
        );
        wake();
      });

    await listen(start);
    const notes = await play({
      outputs: transcript.outputs,
      get waiting() {
        return transcript.end === "waiting";
      },
      type(value) {
        transcript.answers.push(value);
        return listen(() => deliver({ value }));
      },
      async hangUp() {},
    });
    return { ...notes, ...transcript };
  };
}

/** The checks of an edited base program, in the report's order. */
export async function checkInMemory(game, edits, { seed = 1, thorough = false } = {}) {
  clock.second = 1_800_000_000 + 1000 * seed;
  const run = runnerFor(sourceOf(game, edits), seededRandom(seed));
  const program = { run, sharesProcess: false, nextSecond: async () => void clock.second++ };
  const { findings: verdicts } = await judgeProgram(USUAL_LABS[game], program, thorough);
  return Object.keys(USUAL_LABS[game].points).flatMap((id) =>
    verdicts[id] ? [{ id, ...verdicts[id] }] : [],
  );
}
