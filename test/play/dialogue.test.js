import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Controller } from "../../src/play/la1/Controller.ts";
import { playBeanCan } from "../../src/play/lab08/lab08game.ts";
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

const candy = (answers, random, setup) =>
  dialogue(answers, (terminal) => new Controller(terminal, random).main(setup));
const beans = (answers, random, setup) =>
  dialogue(answers, (terminal) => playBeanCan(terminal, random, setup));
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

test("a pile of 1000 widens every row", async () => {
  const text = await candy(["1"], lowest, { deal: [1000, 2] });
  expect(text).toContain("\n 1000    2\n");
  expect(text).toContain("\n  502  502\n");
});

test.each([
  ["white", "WON"],
  [" W ", "WON"],
  ["BLACK", "LOST"],
  ["b", "LOST"],
])("with one white bean, guessing %j has %s with no turn", async (guess, verdict) => {
  const text = await beans(["grey", "", guess], lowest, { black: 0, white: 1 });
  expect(text.match(/Must be black or white! Re-enter:/g)).toHaveLength(2);
  expect(text).toMatch(new RegExp(`> ${guess}\nThe last bean is white -- you ${verdict}!\n$`));
});

test("a random can has up to 10 of each colour, or up to max", async () => {
  const highest = (_, high) => high;
  expect(await beans(["b", ...Array(19).fill("")], highest)).toMatch(/^There are 10 .* 10 white/);
  expect(await beans(["b", ""], highest, { max: 1 })).toMatch(/^There are 1 .* 1 white/);
});
