// The property that the readers are held to. `npm run soak` tries many more seeds.
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { notPassed } from "../corpus/variants.js";
import { composed, testComposed } from "../support/composed.js";
import { checkInMemory } from "../support/in-memory.js";

testComposed({ correct: 20, perMistake: 1 });

test("always saying that you won is not excused by a guess that was refused, or typed too late", async () => {
  const found = [];
  // These refuse the English colors, or take a word typed after the first turn without complaint.
  for (const seed of [8007, 8008, 8011, 8012, 8021, 8023, 8036]) {
    const main = composed("beans", seed, "alwaysWins");
    const checks = await checkInMemory(BEAN_LAB, main, { seed });
    found.push(checks.find(({ id }) => id === "verdict").status);
  }
  expect(found).toEqual(Array(7).fill("fail"));
});

test("the colors of counts on two lines are not taken for a draw", async () => {
  for (const seed of [65, 142, 239, 21933]) {
    const checks = await checkInMemory(BEAN_LAB, composed("beans", seed), { seed });
    expect(notPassed(checks)).toBe("");
  }
});

test("a last turn that could not be read, after a silent pause, is no early stop", async () => {
  const checks = await checkInMemory(BEAN_LAB, composed("beans", 30563), { seed: 30563 });
  expect(notPassed(checks)).toBe("ending:error");
});
