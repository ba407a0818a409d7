import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../../src/labs/lab.ts";
import {
  gameAt,
  handoutAddress,
  readHandoutLink,
  viewAt,
} from "../../../src/web/handouts/address.ts";

const EATING = { ...DEFAULT_LABS.candy, rule: { pass: "left", odd: "eat" } };

test("a worksheet has the link's rule, and else the lab's", () => {
  const read = (address) => readHandoutLink(address, { ...DEFAULT_LABS, candy: EATING });
  expect(read("#/worksheet?game=candy&seed=7&key=1")).toEqual({
    view: "worksheet",
    lab: EATING,
    seed: 7,
    withKey: true,
  });
  expect(read("#/worksheet?game=candy&pass=both").lab.rule).toEqual({ pass: "both", odd: "eat" });
  expect(read("#/worksheet?game=beans&putBack=white,black,white").lab.rule).toEqual({
    putBack: ["white", "black", "white"],
  });
});

test("with no game, a link is for the lab that the page was saved with", () => {
  const beans = { ...DEFAULT_LABS.beans, max: 20 };
  expect(readHandoutLink("#/check", DEFAULT_LABS).lab).toBe(DEFAULT_LABS.candy);
  expect(readHandoutLink("#Assignment/", { ...DEFAULT_LABS, beans }).lab).toBe(beans);
});

test("only the worksheet takes the rule of the game on screen", () => {
  const from = "#/candy?seed=3&pass=both&odd=eat&move=2";
  expect(viewAt(from)).toBeUndefined();
  expect(handoutAddress("worksheet", gameAt(from), from)).toBe(
    "#/worksheet?game=candy&pass=both&odd=eat",
  );
  expect(handoutAddress("assignment", gameAt(from), from)).toBe("#/assignment?game=candy");
});

test.each([
  ["#/check?game=chess", 'The game is "chess", but must be candy or beans.'],
  ["#/assignment?game=candy&pass=left", '"pass" is no setting. There are: game.'],
  ["#/worksheet?game=beans&pass=left", "There are: game, seed, key, putBack."],
  ["#/worksheet?seed=-1", 'The seed is "-1"'],
  ["#/worksheet?key=yes", 'The key is "yes"'],
  ["#/worksheet?pass=up", 'pass is "up"'],
])("%s is refused", (address, message) => {
  expect(() => readHandoutLink(address, DEFAULT_LABS)).toThrow(message);
});
