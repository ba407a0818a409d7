// Two changes to a correct program's output that must never turn a pass into a failure.
import { createHash } from "node:crypto";
import { judgeProgram } from "../../src/judge/judge.ts";
import { anyWordFor, unaccented } from "../../src/judge/vocabulary.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { OPTIONAL_DESIGN } from "../corpus/variants.js";

const COLOR = new RegExp(`${anyWordFor("black").source}|${anyWordFor("white").source}`, "g");
const hashes = new Map();
function hashOf(text) {
  if (!hashes.has(text)) hashes.set(text, createHash("md5").update(text).digest().readUInt32LE());
  return hashes.get(text);
}

/** Whether a seed picks the print statement that made this line. It picks one in `odds`. */
const picks = (seed, line, odds) =>
  hashOf(
    seed +
      unaccented(line)
        .replace(COLOR, "")
        .replace(/\P{L}|s\b/gu, ""),
  ) %
    odds ===
  0;

const row = (length, pile) => Array.from({ length }, () => String(pile()).padStart(4)).join("");
const color = (random) => (random(0, 1) ? "black" : "white");

/** Each is given random numbers, and the first number that was typed. */
const EXTRA_LINES = [
  () => "",
  () => "*** ~~~ ===== ~~~ ***",
  () => "Good luck! You lost nothing by trying.",
  () => "You won!",
  () => "You lost!",
  () => "Press Enter when you are ready (y/n)",
  () => "Error: that was 1 or 2 too many, from 15 to 30",
  () => "Two black beans and a white bean walk into a can.",
  () => "A black bean is as good as any.",
  (random) => `My lucky color is ${color(random)}`,
  (random) => `Score: ${random(0, 12)} to ${random(0, 12)}`,
  (random) => `Spare beans: ${random(0, 10)} black and ${random(0, 10)} white`,
  (random) => `Debug: ${row(7, () => random(0, 99))}`,
  (random, students) => row(students, () => random(0, 60)),
  (random, students) => `Wishes:${row(students, () => 2 * random(2, 6))}`,
  (_, students) => row(students, () => 0),
];

export const LAWS = {
  "adding lines": (seed) => {
    const random = seededRandom(seed);
    const extra = EXTRA_LINES[seed % EXTRA_LINES.length];
    const isAlways = random(0, 2) > 0;
    return (output, answers) => {
      const students = answers.map(Number).findLast((n, at) => n >= 15 && n <= 30 && at < 2) ?? 20;
      return output.replace(/^.+\n?/gm, (line) => {
        if (!picks(seed, line, 3) || !(isAlways || random(0, 1))) return line;
        const added = `${extra(random, students)}\n`;
        return line.endsWith("\n") && picks(seed + 1, line, 2) ? line + added : added + line;
      });
    };
  },
  "rewording a line": (seed) => {
    const keepsColors = seed % 2 === 0;
    // A prompt that offers other answers than the program takes would be a mistake.
    const unknown = (word, at, line) =>
      line.slice(Math.max(at - 1, 0), at + word.length + 1).includes("/") ||
      (keepsColors && unaccented(word).match(COLOR))
        ? word
        : [...word].map((_, at) => "qxzkjv"[hashOf(word.toLowerCase() + at) % 6]).join("");
    return (output) =>
      output.replace(/^.+/gm, (line) =>
        picks(seed, line, 3) ? line.replace(/\p{L}{2,}/gu, unknown) : line,
      );
  },
};

/** The same program, with `change` applied to all that it prints. */
function changed(program, change) {
  const run = async (play) => {
    const [outputs, answers, originals] = [[], [], []];
    const catchUp = (printed) => {
      for (let step = Math.max(outputs.length - 1, 0); step < printed.length; step++) {
        const output = printed[step];
        const before = originals[step] ?? "";
        outputs[step] = (outputs[step] ?? "") + change(output.slice(before.length), answers);
        originals[step] = output;
      }
    };
    const result = await program.run((dialogue) => {
      catchUp(dialogue.outputs);
      return play({
        outputs,
        get waiting() {
          return dialogue.waiting;
        },
        async type(line) {
          answers.push(line);
          await dialogue.type(line);
          catchUp(dialogue.outputs);
        },
        hangUp: () => dialogue.hangUp(),
      });
    });
    catchUp(result.outputs);
    return { ...result, outputs };
  };
  return { run, sharesProcess: false, nextSecond: program.nextSecond };
}

/** What a correct program is accused of, once a law's change with this seed is made to it. */
export async function accusationsUnder(law, seed, lab, program) {
  const { findings } = await judgeProgram(lab, changed(program, LAWS[law](seed)), false);
  return Object.entries(findings)
    .filter(([id, { status }]) => status === "fail" && !OPTIONAL_DESIGN.includes(id))
    .map(([id, { message, transcript }]) => `${id}: ${message}\n${transcript}`);
}
