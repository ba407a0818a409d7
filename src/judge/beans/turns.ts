// Replaying a program's draws through the real rule.
import {
  beanToPutBack,
  type Can,
  type Color,
  canDraw,
  countBeans,
  type Draw,
  exchange,
  inWords,
} from "../../rules/beans.ts";
import { nameOfDraw } from "../../text/words.ts";
import { atEnd, excerpt } from "../excerpt.ts";
import { fail, type Verdict } from "../verdict.ts";
import type { Reading, ShownTurn } from "./reading.ts";

export interface Replay {
  readonly reading: Reading;
  readonly faults: Partial<Record<"draws-possible" | "put-back" | "counts" | "ending", Verdict>>;
  /** The legal draws, each with the can that it came from. */
  readonly draws: readonly { readonly can: Can; readonly draw: Draw }[];
  /** The last bean, if the game rightly came down to one. */
  readonly last?: Color;
}

/** Stops at an impossible draw or a wrong count, since all that follows would be wrong for that reason. */
export function replay(reading: Reading, start: Can): Replay {
  const { run, turns, named } = reading;
  const faults: Replay["faults"] = {};
  const draws: { can: Can; draw: Draw }[] = [];
  const result = { reading, faults, draws };
  let can = start;

  for (const turn of turns) {
    const { value: draw, line } = turn.draw;
    if (countBeans(can) === 1) {
      faults.ending = fail(
        "It draws again when only one bean is left.",
        excerpt(run, { line, note: "the game was over" }),
        "the loop runs once too often",
      );
      return result;
    }
    if (!canDraw(can, draw)) {
      faults["draws-possible"] = fail(
        `It drew ${inWords(draw)} from a can of ${inWords(can)}.`,
        excerpt(run, { line, note: "not two beans that the can holds" }),
        countBeans(draw) === 2
          ? "the draw ignores what is in the can, or can take one bean twice"
          : "the two colours are drawn separately",
      );
      return result;
    }
    draws.push({ can, draw });

    const putBack = turn.putBack?.value ?? impliedPutBack(can, turn);
    if (putBack !== beanToPutBack(draw)) {
      faults["put-back"] ??= fail(
        `After drawing ${nameOfDraw(draw)} it put back a ${putBack} bean.`,
        excerpt(run, {
          line: (turn.putBack ?? turn.can)?.line ?? line,
          note: `expected a ${beanToPutBack(draw)} bean`,
        }),
        "the same colours must put back black, and different colours white",
      );
    }
    const expected = exchange(can, draw, putBack);
    // If only the words about the bean put back are wrong, the counts are not.
    const fitting = [expected, exchange(can, draw, beanToPutBack(draw))];
    if (turn.can && !fitting.some((it) => isSame(it, turn.can?.value))) {
      faults.counts = fail(
        `From ${inWords(can)}, drawing ${nameOfDraw(draw)} and putting back ${putBack} leaves ${inWords(expected)}, not ${inWords(turn.can.value)}.`,
        excerpt(run, { line: turn.can.line, note: `expected ${inWords(expected)}` }),
        causeOfWrongCounts(can, expected, turn.can.value),
      );
      return result;
    }
    can = turn.can?.value ?? expected;
  }

  if (run.end !== "exited" && run.end !== "waiting") return result;
  if (countBeans(can) > 1) {
    const cause =
      can.black === 0 || can.white === 0
        ? "the loop ends when one colour runs out"
        : "the loop ends too soon";
    faults.ending = fail(
      `It stops with ${inWords(can)} still in the can.`,
      atEnd(run, "it should play on"),
      cause,
    );
    return result;
  }
  const last = can.white === 1 ? "white" : "black";
  if (named && named.value !== last) {
    faults.ending = fail(
      `The last bean is ${last}, but it says ${named.value}.`,
      excerpt(run, { line: named.line, note: `expected ${last}` }),
    );
  } else if (!named && !reading.closing.slice(1).some((sentence) => sentence.includes(last))) {
    faults.ending = fail(
      "It does not name the colour of the last bean.",
      atEnd(run, `expected to hear that it is ${last}`),
    );
  }
  return { ...result, last };
}

/** A program need not say which bean goes back, if its counts show it. */
function impliedPutBack(can: Can, { draw, can: after }: ShownTurn): Color {
  const colors: Color[] = ["black", "white"];
  return (
    colors.find((color) => isSame(exchange(can, draw.value, color), after?.value)) ??
    beanToPutBack(draw.value)
  );
}

function causeOfWrongCounts(before: Can, expected: Can, shown: Can): string {
  if (isSame({ black: expected.white, white: expected.black }, shown))
    return "the two counts are printed the wrong way round";
  if (isSame(before, shown)) return "the counts are printed before they change, or never change";
  if (countBeans(shown) < countBeans(expected)) return "the bean put back is not added to the can";
  return countBeans(shown) > countBeans(expected)
    ? "a bean that was drawn is not taken from the can"
    : "the wrong colour's count is changed";
}

function isSame(a: Can, b: Can | undefined): boolean {
  return a.black === b?.black && a.white === b.white;
}
