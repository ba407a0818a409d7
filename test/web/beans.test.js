import { describe, expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { gameThatShows } from "../../src/web/model/beans.ts";
import { openTab } from "../support/classroom.js";
import { BEAN_RULES } from "../support/rules.js";

const THREE_WHITE = "#/beans?black=0&white=3&seed=7";
const tally = ({ game }) => game.scorebook.scored.map(({ guess, last }) => `${guess} ${last}`);

function play({ game }, guess) {
  game.makeGuess(guess);
  game.jumpTo(Infinity);
}

test.each(BEAN_RULES)("the page puts back $putBack", ({ putBack }) => {
  const { game } = openTab(`#/beans?black=6&white=7&seed=3&putBack=${putBack}&guess=white&turn=99`);
  const can = { black: 6, white: 7 };
  for (let turn = 1; turn <= 12; turn++) {
    const { draw } = game.turnNumber(turn);
    can.black -= draw.black;
    can.white -= draw.white;
    can[putBack[draw.white]]++;
    expect(game.stateAfter(turn)).toEqual(can);
  }
  expect(game.status).toContain(can.white ? "white: you won!" : "black: you lost.");
});

test("a random can is filled up to the lab's most", () => {
  const labs = { ...DEFAULT_LABS, beans: { ...DEFAULT_LABS.beans, max: 1000 } };
  expect(openTab("#/beans?seed=7", { labs }).game.start.black).toBeGreaterThan(10);
});

test("a draw before a guess asks for the guess", () => {
  const { game } = openTab(THREE_WHITE);
  game.draw();
  expect([game.status, game.progress.step.value]).toEqual([
    expect.stringMatching(/^Guess first/),
    0,
  ]);
});

test("the verdict and the tally wait for the last turn's animation", () => {
  const tab = openTab("#/beans?black=1&white=1&seed=7");
  tab.game.makeGuess("white");
  tab.game.draw();
  expect([tab.game.status, tally(tab)]).toEqual(["You guess white. Now draw.", []]);
  tab.game.progress.act.value = "settled";
  expect(tally(tab)).toEqual(["white white"]);
});

describe("the tally", () => {
  test("lasts through a reload, also one in mid-game", () => {
    let tab = openTab(THREE_WHITE);
    tab.game.makeGuess("black");
    tab = tab.reload();
    tab.game.jumpTo(Infinity);
    expect(tally(tab.reload())).toEqual(["black white"]);
  });

  test("leaves out the guess in someone else's link, and says so", () => {
    const tab = openTab(`${THREE_WHITE}&guess=white&turn=1`);
    tab.game.jumpTo(Infinity);
    expect(tab.game.unscored).toContain("does not count");
    tab.game.jumpTo(0);
    play(tab, "white");
    expect(tally(tab)).toEqual([]);
  });

  test("leaves out an example", () => {
    const tab = openTab(`${THREE_WHITE}&example=1`);
    play(tab, "white");
    expect([tab.game.last, tally(tab)]).toEqual(["white", []]);
  });

  test("keeps the first guess on a replay, and the verdict agrees", () => {
    const tab = openTab(THREE_WHITE);
    play(tab, "black");
    tab.game.jumpTo(0);
    play(tab, "white");
    expect(tally(tab)).toEqual(["black white"]);
    expect(tab.game.status).toMatch(/white again\. Your first guess was black\.$/);
  });

  test("is kept for each rule", () => {
    const tab = openTab(THREE_WHITE);
    play(tab, "white");
    tab.classroom.open(tab.game.under({ putBack: ["black", "black", "black"] }));
    play(tab, "white");
    expect(tally(tab)).toEqual(["white black"]);
    tab.back();
    expect(tally(tab)).toEqual(["white white"]);
  });
});

test("the grid shows both endings of a can where the draws decide", () => {
  const tab = openTab("#/beans?putBack=white,black,black");
  for (let seed = 0; seed < 20; seed++) {
    tab.classroom.open(tab.classroom.beans.another({ black: 2, white: 1, seed }));
    play(tab, "black");
  }
  expect(tab.game.scorebook.endingsOf({ black: 2, white: 1 })).toEqual(["black", "white"]);
  expect(tab.game.scorebook.endingsOf({ black: 1, white: 2 })).toEqual([]);
});

test("an example's first draw is the one that was shown, under the rule in force", () => {
  const rule = { putBack: ["white", "black", "black"] };
  const [before, after] = [
    { black: 2, white: 9 },
    { black: 0, white: 10 },
  ];
  const tab = openTab("#/beans");
  tab.classroom.open({ game: "beans", setup: gameThatShows(before, after, rule), rule });
  expect(tab.game.stateAfter(1)).toEqual(after);
});

test("clearing the tally keeps the guess in play, and says why a finished game is gone", () => {
  const { game } = openTab("#/beans?black=1&white=3&seed=7");
  game.makeGuess("white");
  game.scorebook.clear();
  expect(game.unscored).toBeUndefined();
  game.jumpTo(Infinity);
  expect(game.scorebook.scored).toHaveLength(1);
  game.scorebook.clear();
  expect([game.scorebook.scored, game.scorebook.endingsOf(game.start)]).toEqual([[], []]);
  expect(game.unscored).toBe("This game was cleared from the tally.");
});
