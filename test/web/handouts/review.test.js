import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../../src/labs/beans.ts";
import { review } from "../../../src/web/handouts/check/review.ts";

const LOST = readFileSync("test/transcripts/beans-1.txt", "utf8").replace(/^> ?/gm, "");
const WRONGLY_WON = LOST.replace("LOST", "WON");
const ids = (remarks) => remarks.map(({ id }) => id);

test("a failure is to be fixed only if the lab gives its check points", () => {
  const required = review(BEAN_LAB, WRONGLY_WON);
  expect(required.summary).toBe(
    "1 thing to fix in the game that you pasted. A paste like this shows only 70% of the autograder's points.",
  );
  expect([ids(required.toFix), ids(required.optional)]).toEqual([["verdict"], []]);

  const free = review({ ...BEAN_LAB, points: { ...BEAN_LAB.points, verdict: 0 } }, WRONGLY_WON);
  expect(free.summary).toMatch(/^Nothing to fix/);
  expect([ids(free.toFix), ids(free.optional)]).toEqual([[], ["verdict"]]);
});

test("a crash before the first turn is counted in no number of games", () => {
  expect(review(BEAN_LAB, "beans.rb:3:in `+': no implicit conversion").summary).toMatch(
    /^1 thing to fix in what you pasted\./,
  );
});

test("each required check is either shown right or left to the student", () => {
  const { right, unseen } = review(BEAN_LAB, LOST);
  const required = Object.keys(BEAN_LAB.points).filter((id) => id !== "fair-draws");
  expect(ids([...right, ...unseen]).sort()).toEqual(required.sort());
  expect(ids(unseen)).toContain("pauses");
});

test("a lab whose checks give no points has no share of them to show", () => {
  const points = Object.fromEntries(Object.keys(BEAN_LAB.points).map((id) => [id, 0]));
  expect(review({ ...BEAN_LAB, points }, LOST).summary).toMatch(/that you pasted\.$/);
});
