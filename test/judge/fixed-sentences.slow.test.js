// Bean programs that tell each turn in one of three sentences, whose numbers look like a can.
import { describe, expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { checkInMemory, playable } from "../support/in-memory.js";
import { accusationsIn, singleGamesOf } from "../support/paste.js";

/** Model-written, by the number of white beans drawn. "#" is the turn, and "@" the beans left. */
const SENTENCES = [
  [
    "Both black: remove 2 black beans and add 1 black bean",
    "Mixed: remove the black bean and keep the white bean",
    "Both white: remove 2 white beans and add 1 black bean",
  ],
  [
    "Drew 2 black and 0 white. Put back 1 black.",
    "Drew 1 black and 1 white. Put back 1 white.",
    "Drew 0 black and 2 white. Put back 1 black.",
  ],
  [
    "Picked 2 black beans.\nReturning 1 black bean.",
    "Picked 1 black and 1 white bean.\nReturning 1 white bean.",
    "Picked 2 white beans.\nReturning 1 black bean.",
  ],
  [
    "Two black beans! One black goes back. @ beans left.",
    "One black, one white! One white goes back. @ beans left.",
    "Two white beans! One black goes back. @ beans left.",
  ],
  [
    "Draw #: a match! Lost 1 black.",
    "Draw #: no match. Lost 1 black, kept 1 white.",
    "Draw #: a match! Lost 2 white, gained 1 black.",
  ],
  ["Same! black -1, white 0", "Different! black -1, white 0", "Same! black +1, white -2"],
  ["BB -> B", "BW -> W", "WW -> B"],
];
const FIXED_CANS = [
  [40, 9],
  [10, 4],
  [3, 1],
  [2, 2],
];
const GUESS = "Guess the last bean (black or white):";

/** A correct game but for what it leaves out. Without `can`, the can is filled at random. */
function program(sentences, { can, reads = true, showsStart, showsCounts }) {
  return async ({ print, readLine }, random) => {
    const ask = (prompt) => reads && (print(prompt) ?? readLine());
    let [black, white] = can ?? [random(1, 10), random(1, 10)];
    if (showsStart) print(`The can holds ${black} black and ${white} white beans.`);
    const guess = await ask(GUESS);
    for (let turn = 1; black + white > 1; turn++) {
      if (showsCounts) print(`Can: ${black} black, ${white} white`);
      await ask("Press Enter to go on");
      const first = Number(random(0, black + white - 1) < white);
      const whites = first + Number(random(0, black + white - 2) < white - first);
      [black, white] = whites === 2 ? [black + 1, white - 2] : [black - 1, white];
      print(sentences[whites].replace("#", turn).replace("@", black + white));
    }
    const last = white ? "white" : "black";
    print(reads ? `The last bean is ${last}.` : `black: ${black} white: ${white}`);
    if (reads) print(guess[0] === last[0] ? "You won!" : "You lost.");
  };
}

test("the starts of several pasted games are not one game's counts", async () => {
  const main = program(SENTENCES.at(-1), { showsStart: true });
  const games = await singleGamesOf(DEFAULT_LABS.beans, playable(main), 4);
  expect(accusationsIn(DEFAULT_LABS.beans, games)).toEqual([]);
});

const idsWith = (wanted, checks) =>
  checks.filter(({ status }) => status === wanted).map(({ id }) => id);

describe.each(SENTENCES.map((sentences, seed) => ({ sentences, seed, like: sentences[2] })))(
  "with sentences like $like",
  ({ sentences, seed }) => {
    const check = (options) =>
      checkInMemory(DEFAULT_LABS.beans, program(sentences, options), { seed });

    test.each([...FIXED_CANS, undefined].map((can) => ({ can })))(
      "a hidden can of $can that reads nothing fails pauses alone, and passes only runs",
      async ({ can }) => {
        const checks = await check({ can, reads: false });
        expect(idsWith("fail", checks)).toEqual(["pauses"]);
        expect(idsWith("pass", checks)).toEqual(["runs"]);
        expect(idsWith("error", checks)).toEqual([]);
      },
    );

    test.each(FIXED_CANS)("a start of %i and %i fails fill alone", async (...can) => {
      const withoutCounts = await check({ can, showsStart: true });
      expect(idsWith("fail", withoutCounts)).toEqual(["fill"]);
      expect(idsWith("pass", withoutCounts)).not.toContain("counts");
      const withCounts = await check({ can, showsStart: true, showsCounts: true });
      expect(idsWith("fail", withCounts)).toEqual(["fill"]);
    });

    test("a correct program is not accused", async () => {
      expect(idsWith("fail", await check({ showsStart: true, showsCounts: true }))).toEqual([]);
    });

    test("no paste of a correct program is accused", async () => {
      const main = program(sentences, { showsStart: true, showsCounts: true });
      const games = await singleGamesOf(DEFAULT_LABS.beans, playable(main, { seed }), 40);
      expect(accusationsIn(DEFAULT_LABS.beans, games)).toEqual([]);
    });
  },
);
