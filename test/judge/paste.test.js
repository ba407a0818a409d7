import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judgePaste } from "../../src/judge/paste.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { composed } from "../support/composed.js";
import { edited, playable } from "../support/in-memory.js";
import { accusationsIn, CONSOLES, consoleOf, gamesOf, singleGamesOf } from "../support/paste.js";

const VARIANTS = { candy: CANDY_VARIANTS, beans: BEANS_VARIANTS };
const handout = (name) =>
  readFileSync(`test/transcripts/${name}.txt`, "utf8").replace(/^> ?/gm, "");
const statuses = (game, text) => {
  const { findings } = judgePaste(DEFAULT_LABS[game], text);
  return Object.entries(findings)
    .map(([id, { status }]) => (status === "pass" ? id : `${id}!`))
    .sort()
    .join(" ");
};

test.each([
  ["candy-1", "deal-range deal-size quiet-mode width"],
  ["candy-2", "deal-range deal-size ending passing width"],
  ["beans-1", "counts draws-possible ending put-back verdict"],
])("the handout's %s passes what it can show", (name, passed) => {
  const game = name.split("-")[0];
  expect(statuses(game, handout(name))).toBe(passed);
  const { games, unseen } = judgePaste(
    DEFAULT_LABS[game],
    handout(name).repeat(3).replaceAll("\n", "\r\n"),
  );
  expect(games).toBe(3);
  expect(unseen).toContain("runs");
});

test.each([
  ["candy-2", "  34  30  28  22", "  34  30  30  22", "passing!"],
  ["candy-2", /.*\n$/, "", "ending!"],
  ["candy-2", "\n20\n", "\n21\n", "deal-size!"],
  ["candy-2", "\n40\n", "\n36\n", "deal-range!"],
  ["candy-1", /( {2}20){16}/, "  22".repeat(16), "quiet-mode!"],
  ["candy-2", /\n {2}24 {2}28 {2}32.*/s, '\nException in thread "main" java.lang.Error\n', "runs!"],
  ["beans-1", "2 black bean(s) and 1", "3 black bean(s) and 1", "counts!"],
  ["beans-1", "LOST", "WON", "verdict!"],
  ["beans-1", "is white", "is black", "ending!"],
])("%s with %s changed shows that fault, after a good game too", (name, from, to, fault) => {
  const [game, good] = [name.split("-")[0], handout(name)];
  for (const text of [good.replace(from, to), good + good.replace(from, to)]) {
    expect(statuses(game, text).match(/\S+!/g)).toEqual([fault]);
  }
});

test("one word against the counts of a single game accuses nothing", () => {
  const text = handout("beans-1").replace("back a white", "back a black");
  expect(statuses("beans", text)).not.toContain("!");
});

describe("a game whose start is listed like its menu", () => {
  const [start, menu] = ["Black... 0\nWhite... 7\n", "Your guess?\n1) Black\n2) White\n2\n"];
  const turns = [
    [0, 2, "black", 1, 5],
    [0, 2, "black", 2, 3],
    [1, 1, "white", 1, 3],
    [0, 2, "black", 2, 1],
    [2, 0, "black", 1, 1],
    [1, 1, "white", 0, 1],
  ].map(
    ([drewBlack, drewWhite, back, black, white]) => `Press Enter to draw.

You drew ${drewBlack} black and ${drewWhite} white.
A ${back} bean goes back.
Now there are ${black} black and ${white} white.
`,
  );
  const rest = `${menu}${turns.join("")}The last bean is white.\nYou won!\n`;

  test("is read from its start", () => {
    expect(statuses("beans", start + rest)).toBe("counts draws-possible ending put-back");
  });

  test("is not cut into games that stop early, where its start was not pasted", () => {
    expect(() => statuses("beans", rest)).toThrow("could be found");
  });
});

describe.each(["candy", "beans"])("a pasted %s program", (game) => {
  const lab = DEFAULT_LABS[game];

  test.each(
    {
      candy: [
        ["passes in place", "passing", "received candy before"],
        ["joins piles with one space", "width", "%4d"],
      ],
      beans: [
        ["silently puts back the wrong color", "put-back", "the rule puts back"],
        ["forgets to add the bean", "counts", "not added"],
      ],
    }[game],
  )("that %s fails %s", async (name, id, told) => {
    const runs = await gamesOf(
      lab,
      edited(game, VARIANTS[game].find((it) => it.name === name).edits),
    );
    const { findings } = judgePaste(lab, consoleOf(runs.slice(0, 3), CONSOLES.intelliJ));
    expect(findings[id]).toMatchObject({ status: "fail", message: expect.stringContaining(told) });
    expect(findings[id].transcript).toContain("^^^");
  });

  test.each([
    [" \n", "Nothing is pasted"],
    [readFileSync(`test/corpus/${game}/base/${game}.cjs`, "utf8"), "source code"],
    [readFileSync("test/corpus/beans/ruby-handout/lab08/lab08game.rb", "utf8"), "source code"],
    [readFileSync("test/corpus/candy/python-chatty/candy.py", "utf8"), "source code"],
    ["4 ".repeat(2 ** 20), "1 MB"],
    ["Hello, world", "could be found"],
    [handout(game === "candy" ? "beans-1" : "candy-2"), "could be found"],
  ])("is refused if it is no game: %#", (text, message) => {
    expect(() => judgePaste(lab, text)).toThrow(message);
  });
});

test.each([
  ["a bean of the first draw is not taken for the guess", 56],
  ["nor is one that stands after a pause", 216],
  ["a draw that is laid out like the can is no turn that changes nothing", 233],
  ["a game of one turn accuses nothing", 20543],
  ["the last bean is named, even where its line was read as a draw", 21564],
  ["a cut inside a game does not end it early", 223],
  ["a count's color is no bean of the draw", 21933],
])("%s", async (_, seed) => {
  const lab = DEFAULT_LABS.beans;
  const games = await singleGamesOf(lab, playable(composed("beans", seed), { seed }), 8);
  expect(accusationsIn(lab, games)).toEqual([]);
});
