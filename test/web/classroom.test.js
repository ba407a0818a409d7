import { expect, test } from "vitest";
import { testBeanIdea } from "../../src/conjecture/beans.ts";
import { candyIdeaValue } from "../../src/conjecture/candy.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { finish } from "../../src/rules/work.ts";
import { Classroom } from "../../src/web/model/classroom.ts";
import { beanHints, candyHints } from "../../src/web/model/hints.ts";
import { Memory } from "../../src/web/model/memory.ts";
import { beanResults, candyResults } from "../../src/web/model/results.ts";
import { openTab } from "../support/classroom.js";
import { BEAN_RULES, CANDY_RULES, plainGame } from "../support/rules.js";

test("the other game and its typed fields last through a reload", () => {
  const tab = openTab("#/candy?seed=7&move=3");
  const candy = tab.classroom.address;
  tab.classroom.candy.drafts.value = { deal: "2 4" };
  tab.classroom.visit("#/beans");
  const { classroom } = tab.reload();
  expect(classroom.candy.address).toBe(candy);
  classroom.visit(candy);
  expect(classroom.candy.drafts.value).toEqual({ deal: "2 4" });
  classroom.visit("#/candy?seed=8");
  expect(classroom.candy.drafts.value).toEqual({});
});

test("an example keeps its idea in view, and the visitor's own game to go back to", () => {
  const first = openTab("#/candy?deal=2,4,6,8&move=2");
  first.classroom.open({
    ...first.classroom.candy.another({ deal: [2, 4] }),
    idea: "8 / (max - min)",
    example: true,
  });
  const { game, classroom } = first.reload();
  const values = game.rowsAfter([0, 1]).map((piles) => game.watch.valueAt(piles));
  expect(values).toEqual(["4", "no value"]);
  classroom.open(classroom.candy.own.value.link);
  expect(classroom.address).toBe("#/candy?deal=2,4,6,8&move=2");
});

test("a bad link says why, and leaves the game as it was", () => {
  const { classroom } = openTab("#/beans?seed=7");
  classroom.visit("#/candy");
  classroom.visit("#/beans?seed=8&idea=whit");
  expect(classroom.linkProblem.value).toContain("Did you mean white?");
  expect(classroom.address).toBe("#/beans?seed=7");
});

test("what a tab stored opens whole, and what is damaged starts afresh", () => {
  const stored = {
    "candycan candy games": '{"own":"#/candy?deal=2,4","current":"#/candy?deal=3"}',
    "candycan beans games": "{",
    "candycan rounds black,white,black":
      '[{"start":{"black":0,"white":3},"seed":7,"guess":"white","last":"white"}]',
  };
  const { classroom, game } = openTab("#/beans", { stored });
  expect(game.scorebook.scored).toHaveLength(1);
  expect(classroom.candy.own.value.deal).toEqual([2, 4]);
  expect(classroom.candy.current.value.deal).toHaveLength(16);
});

test("a page keeps its lab's rule after another lab's page was open in its tab", () => {
  const stored = {};
  const open = (pass, address) => {
    const saved = { ...DEFAULT_LABS.candy, rule: { pass, odd: "add" } };
    return openTab(address, { labs: { ...DEFAULT_LABS, candy: saved }, saved, stored });
  };
  open("left", "#/candy?seed=1");
  expect(open("right", "#/beans").classroom.candy.current.value.rule.pass).toBe("right");
});

test("the page works in a browser that refuses to store", () => {
  const memory = new Memory(() => {
    throw new Error("denied");
  });
  const classroom = new Classroom(DEFAULT_LABS, memory, () => {});
  classroom.visit("#/candy?deal=2,4&move=1");
  expect(classroom.candy.current.value.isKnown.value).toBe(true);
});

const lastIdea = (hints) => /`(.*)`/.exec(hints.at(-1))?.[1];

test("each bean hint that names an idea names one that tells the last bean", () => {
  const named = BEAN_RULES.filter((rule) => lastIdea(beanHints(rule)));
  expect(named).toHaveLength(4);
  for (const rule of named) {
    const { behavior, use } = finish(testBeanIdea(lastIdea(beanHints(rule)), 12, rule));
    expect([behavior, use]).toEqual(["constant", expect.stringContaining("tells the last bean")]);
  }
});

test.each(CANDY_RULES.filter(({ pass }) => pass !== "both"))(
  "the last hint for pass $pass, odd $odd names an idea that goes one way",
  (rule) => {
    const valueAt = candyIdeaValue(lastIdea(candyHints(rule)));
    const { rows } = plainGame([2, 2, 2, 2, 30, 30, 30, 8, 12, 2, 20], rule);
    const values = rows.map((piles) => JSON.parse(valueAt(piles)));
    const ways = values
      .slice(1)
      .map(([a, b], at) => Math.sign(a - values[at][0] || b - values[at][1]));
    expect([...new Set(ways)]).toEqual([rule.odd === "add-first" ? 1 : -1]);
  },
);

test("an experiment's result is told in words", () => {
  const ended = { games: 1000, moves: { min: 3, max: 40 }, final: { min: 8, max: 8 } };
  expect(candyResults(ended)).toBe(
    "All 1,000 games evened out, in 3 to 40 moves, with 8 pieces each.",
  );
  expect(candyResults({ ...ended, endless: 750 })).toContain(
    "750 (75.0%) never end. The other 250",
  );
  expect(candyResults({ games: 9, endless: 9, moves: null, final: null })).toContain(
    "None of the 9",
  );
  expect(beanResults({ games: 8, last: { black: 0, white: 8 } })).toContain(
    "ended with a white bean",
  );
  expect(beanResults({ games: 8, last: { black: 2, white: 6 } })).toContain("25.0% of the games");
});

test("an example leaves the teacher's limits, typing and idea alone", () => {
  const { classroom } = openTab("#/candy?students=16&low=6&high=24&seed=1");
  const { candy } = classroom;
  candy.drafts.value = { students: "15" };
  classroom.visit("#/candy?deal=2,4&idea=total&example=1");
  classroom.open(candy.current.value.withPile(0, 8));
  classroom.open(candy.current.value.under({ pass: "both", odd: "add" }));
  expect(candy.own.value.limits).toEqual({ students: 16, low: 6, high: 24 });
  expect(candy.drafts.value).toEqual({ students: "15" });
  classroom.open(candy.another({ deal: [4, 6] }));
  expect(classroom.address).toBe("#/candy?deal=4,6&pass=both&odd=add");
});

test.each(["", "#/", "#/candy?deal=2,4", "#/worksheet?game=candy", "#/nowhere"])(
  "a page with the bean lab alone takes %j to the assignment",
  (address) => {
    const { classroom } = openTab(address, { labs: { ...DEFAULT_LABS, only: "beans" } });
    expect(classroom.address).toBe("#/assignment?game=beans");
    classroom.visit("#/beans?black=1&white=3&seed=7");
    expect(classroom.address).toBe("#/beans?black=1&white=3&seed=7");
  },
);
