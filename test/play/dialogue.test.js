import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { playCandyLab, playWithCan } from "../../src/play/general.ts";
import { Controller } from "../../src/play/la1/Controller.ts";
import { playBeanCan } from "../../src/play/lab08/lab08game.ts";
import { fillCan } from "../../src/rules/beans.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { scripted } from "../support/games.js";

/** Plays with these answers, and gives the dialogue with each typed line behind a ">". */
async function dialogue(answers, play) {
  const left = [...answers];
  let text = "";
  await play({
    print(line = "") {
      text += `${line}\n`;
    },
    async readLine() {
      if (left.length === 0) throw new Error(`Asked once too often:\n${text}`);
      text += left[0] ? `> ${left[0]}\n` : ">\n";
      return left.shift();
    },
  });
  expect(left).toEqual([]);
  return text;
}

const candy = (answers, random) =>
  dialogue(answers, (terminal) => new Controller(terminal, random).main());
const beans = (answers, random) => dialogue(answers, (terminal) => playBeanCan(terminal, random));
const generalCandy = (answers, random, changes) =>
  dialogue(answers, (terminal) => playCandyLab(terminal, random, { ...CANDY_LAB, ...changes }));
const generalBeans = (answers, random, { max, rule } = BEAN_LAB) =>
  dialogue(answers, (terminal) => playWithCan(terminal, random, fillCan(max, random), rule));
const transcript = (name) => readFileSync(`test/transcripts/${name}.txt`, "utf8");
const typedIn = (text) => text.match(/^>.*/gm).map((line) => line.slice(2));
const lowest = (low) => low;

test.each(["candy-1", "candy-2"])("the handout's %s replays byte for byte", async (name) => {
  const expected = transcript(name);
  const deal = /deal is:\n\n(.*)/.exec(expected)[1].match(/\d+/g);
  expect(await candy(typedIn(expected), scripted(deal.map((pile) => pile / 2)))).toBe(expected);
});

test("the handout's beans-1 replays byte for byte", async () => {
  const expected = transcript("beans-1");
  const random = scripted([1, 3, 1, 1, 2, 2, 1, 1]);
  expect(await beans(typedIn(expected), random)).toBe(expected);
});

test("every invalid answer is asked again with what is valid", async () => {
  const junk = ["abc", "", "16.5", "16abc", "0x10", "1e1", "-16", "1 6", "9".repeat(400)];
  const text = await candy(
    [
      ...[...junk, "14", "31", " 30 "],
      ...[...junk, "2", "12", "5", "10"],
      ...[...junk, "10", "62", "13", "60"],
      ...[...junk, "2", "0"],
    ],
    lowest,
  );
  const times = (reminder) => text.split(`Must be ${reminder} inclusive! Re-enter:\n`).length - 1;
  expect(times("in [15, 30]")).toBe(junk.length + 2);
  expect(times("EVEN and in [4, 10]")).toBe(junk.length + 3);
  expect(times("EVEN and in [12, 60]")).toBe(junk.length + 3);
  expect(times("in [0, 1]")).toBe(junk.length + 1);
});

test.each(["0", "1"])("an equal deal prints the final row once after %s", async (choice) => {
  const text = await candy(["15", "4", "6", choice], lowest);
  expect(text.split(`> ${choice}\n`)[1]).toBe(`\n${"   4".repeat(15)}\n`);
});

test("the candy lab program and the general path print the same game", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.tuple(
        fc.integer({ min: 15, max: 30 }),
        fc.integer({ min: 2, max: 5 }),
        fc.integer({ min: 1, max: 25 }),
        fc.nat(1),
      ),
      async (seed, [students, low, spread, choice]) => {
        const answers = [students, 2 * low, 2 * (low + spread), choice].map(String);
        expect(await candy(answers, seededRandom(seed))).toBe(
          await generalCandy(answers, seededRandom(seed)),
        );
      },
    ),
  ));

test("the bean lab program and the general path print the same game", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom("b", "w"), async (seed, guess) => {
      const { black, white } = fillCan(BEAN_LAB.max, seededRandom(seed));
      const answers = [guess, ...Array(black + white - 1).fill("")];
      expect(await beans(answers, seededRandom(seed))).toBe(
        await generalBeans(answers, seededRandom(seed)),
      );
    }),
    { numRuns: 500 },
  ));

test("the general path takes its numbers and its candy rule from the lab", async () => {
  const lab = {
    students: { low: 3, high: 5 },
    lower: { low: 2, high: 8 },
    spread: 12,
    width: 6,
    rule: { pass: "left", odd: "eat" },
  };
  const text = await generalCandy(["3", "2", "14", "1"], scripted([1, 2, 4]), lab);
  expect(text.match(/\[.*\]/g)).toEqual(["[3, 5]", "[2, 8]", "[4, 14]", "[0, 1]"]);
  expect(text).toContain("from 2 to 8.");
  expect(text).toContain("14 (the lower number plus 12)");
  expect(text).toContain("> 1\n\n     2     6     4\n");
});

test("the general path takes its bean rule from the lab", async () => {
  const rule = { putBack: ["white", "black", "white"] };
  expect(await generalBeans(["w", ""], scripted([2, 0, 1, 1]), { ...BEAN_LAB, rule })).toMatch(
    /back a white.*WON/s,
  );
});

test.each([
  ["white", "WON"],
  [" W ", "WON"],
  ["BLACK", "LOST"],
  ["b", "LOST"],
])("with one white bean, guessing %j has %s with no turn", async (guess, verdict) => {
  const text = await beans(["grey", "", guess], scripted([0, 1]));
  expect(text.match(/Must be black or white! Re-enter:/g)).toHaveLength(2);
  expect(text).toMatch(new RegExp(`> ${guess}\nThe last bean is white -- you ${verdict}!\n$`));
});

test("a random can has up to 10 of each color, or up to max", async () => {
  const highest = (_, high) => high;
  expect(await beans(["b", ...Array(19).fill("")], highest)).toMatch(/^There are 10 .* 10 white/);
  expect(await generalBeans(["b", ""], highest, { ...BEAN_LAB, max: 1 })).toMatch(
    /^There are 1 .* 1 white/,
  );
});
