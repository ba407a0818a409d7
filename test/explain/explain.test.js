import fc from "fast-check";
import { expect, test } from "vitest";
import { explainBeans } from "../../src/explain/beans.ts";
import { explainCandy } from "../../src/explain/candy.ts";
import { DEFAULT_BEAN_RULE } from "../../src/rules/bean-rules.ts";
import { measure, topUp } from "../../src/rules/candy.ts";
import { DEFAULT_CANDY_RULE } from "../../src/rules/candy-rules.ts";
import { finish } from "../../src/rules/work.ts";
import { cansUpTo } from "../support/games.js";
import { BEAN_RULES, CANDY_RULES, dealsUnder, plainGame } from "../support/rules.js";

test.each(CANDY_RULES)(
  "pass $pass, odd $odd: the table is this game's, and the reason fits it",
  (rule) => {
    fc.assert(
      fc.property(dealsUnder(rule), (deal) => {
        const { rows, cycle } = plainGame(deal, rule);
        fc.pre(rows.length > 1);
        const { title, parts } = finish(explainCandy(deal, rule));
        const shown = parts[0].rows.filter(([move]) => move !== "...");
        expect(parts[0].rows.length).toBeLessThanOrEqual(10);
        expect(shown.at(-1)[0]).toBe(rows.length - 1);
        if (cycle) {
          expect(title).toBe("Why the game never ends");
          const turns = rows.slice(cycle.start, cycle.start + 2);
          const told = parts.at(-1).rows.map(([, ...seats]) => deal.map((_, at) => seats[at % 2]));
          expect(told).toEqual(turns);
        } else if (rule.pass === "both" && deal.length % 2 === 0) {
          expect(title).toContain("not every one does");
        } else {
          expectSqueeze(rows.map(topUp), shown, rule);
          const [, bound = "0"] = /at most ([\d,]+) moves? in all/.exec(parts.at(-1)) ?? [];
          const lastTopUp = rule.odd === "add-first" ? 1 : 0;
          expect(Number(bound.replace(",", "")) + lastTopUp).toBeGreaterThanOrEqual(
            rows.length - 1,
          );
          if (bound !== "0")
            expect(parts.at(-2)).toContain(
              rule.odd === "eat" ? "largest pile must fall" : "smallest pile must rise",
            );
        }
      }),
      { numRuns: 50 },
    );
  },
);

/** The table has the game's numbers, and they do what the proof says of them. */
function expectSqueeze(rows, shown, rule) {
  const facts = rows
    .map(measure)
    .map((it) => [it.max, it.min, rule.odd === "eat" ? it.atMax : it.atMin]);
  expect(shown.map((row) => row.slice(1))).toEqual(
    shown.map(([move]) => facts[move === "deal" ? 0 : move]),
  );
  const holds = facts.slice(1).every(([max, min, holders], move) => {
    const [oldMax, oldMin, oldHolders] = facts[move];
    const hasMoved = rule.odd === "eat" ? max < oldMax : min > oldMin;
    return (
      max <= oldMax && min >= oldMin && (hasMoved || holders < oldHolders || oldMax === oldMin)
    );
  });
  expect(holds).toBe(true);
}

test("an equal deal needs no proof", () => {
  expect(finish(explainCandy([6, 6], DEFAULT_CANDY_RULE)).parts).toEqual([
    expect.stringContaining("dealt 6"),
  ]);
});

test.each([
  [{ black: 1, white: 3 }, "white", "one of: 3, 1."],
  [{ black: 1, white: 0 }, "black", "one of: 0."],
  [{ black: 0, white: 1000 }, "black", "one of: 1000, 998, 996, ..., 2, 0."],
])("the bean proof for %j", (can, last, counts) => {
  const { title, parts } = explainBeans(can, DEFAULT_BEAN_RULE);
  expect(title).toContain(`had to be ${last}`);
  expect(parts.slice(1).join(" ")).toContain(counts);
  expect(parts[0].rows.map((row) => row[2])).toEqual([
    "stay the same",
    "stay the same",
    "fall by 2",
  ]);
});

test.each([
  ["white,black,white", "The blacks stay even."],
  ["black,white,white", "The whites never run out."],
  ["black,black,white", "The blacks never run out."],
  ["black,black,black", "every turn puts back a black bean"],
  ["white,white,white", "every turn puts back a white bean"],
])("putting back %s has a reason of its own", (colors, reason) => {
  const { parts } = explainBeans({ black: 2, white: 3 }, { putBack: colors.split(",") });
  expect(parts.slice(1).join(" ")).toContain(reason);
  expect(parts.slice(1).join(" ")).not.toContain("The whites stay");
});

const LUCKY = BEAN_RULES.filter(({ putBack }) => putBack[0] === "white" && putBack[2] === "black");

test.each(LUCKY)("putting back $putBack, two legal games from the can end differently", (rule) => {
  const whitesIn = { "two black": 0, "one of each": 1, "two white": 2 };
  for (const start of [...cansUpTo(12)].filter(({ black, white }) => black + white > 3)) {
    const [shared, ...endings] = explainBeans(start, rule).parts.flatMap((it) =>
      it.rows ? [it.rows] : [],
    );
    const ends = endings.map((ending) =>
      [...shared, ...ending].reduce((before, [, draw, putBack, left]) => {
        const can = {
          black: before.black - 2 + whitesIn[draw],
          white: before.white - whitesIn[draw],
        };
        expect(Math.min(can.black, can.white)).toBeGreaterThanOrEqual(0);
        can[rule.putBack[whitesIn[draw]]]++;
        expect([putBack, left]).toEqual([
          rule.putBack[whitesIn[draw]],
          `${can.black} black and ${can.white} white`,
        ]);
        return can;
      }, start),
    );
    expect(ends.map((can) => `${can.black} ${can.white}`).sort()).toEqual(["0 1", "1 0"]);
  }
});
