// Our own lab programs, checked under their own lab and under one that differs in one field.
import fc from "fast-check";
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { playCandyLab, playWithCan } from "../../src/play/general.ts";
import { fillCan } from "../../src/rules/beans.ts";
import { notPassed } from "../corpus/variants.js";
import { checkInMemory } from "../support/in-memory.js";

const between = (min, max, step = 1) =>
  fc.integer({ min: min / step, max: max / step }).map((it) => step * it);
const range = (low, length, even) =>
  fc
    .tuple(low, length)
    .map(([from, by]) => ({ low: from, high: from + by, ...(even && { even }) }));
const color = fc.constantFrom("black", "white");

/** For each field of a lab: its values, and the check that it decides. */
const FIELDS = {
  candy: {
    students: [range(between(2, 16), between(0, 12)), "students-range"],
    lower: [range(between(2, 12, 2), between(0, 8, 2), true), "lower-range"],
    spread: [between(2, 60, 2), "upper-range"],
    width: [between(3, 7), "width"],
    rule: [
      fc.record({
        pass: fc.constantFrom("right", "left"),
        odd: fc.constantFrom("add", "eat", "add-first"),
      }),
      "passing",
    ],
  },
  beans: {
    max: [between(2, 25).filter((max) => max !== BEAN_LAB.max), "fill"],
    rule: [fc.record({ putBack: fc.tuple(color, color, color) }), "put-back"],
  },
};

const labsLike = (usual) =>
  fc
    .record(
      Object.fromEntries(
        Object.entries(FIELDS[usual.game]).map(([name, [values]]) => [name, values]),
      ),
    )
    .map((fields) => ({ ...usual, ...fields }));

const ours = (lab) => (terminal, random) =>
  lab.game === "candy"
    ? playCandyLab(terminal, random, lab).then(() => {})
    : playWithCan(terminal, random, fillCan(lab.max, random), lab.rule);

const numRuns = Number(process.env.LABS ?? 6);

test.each([CANDY_LAB, BEAN_LAB])(
  "our $game program passes under any lab that it is given",
  (usual) =>
    fc.assert(
      fc.asyncProperty(labsLike(usual), async (lab) => {
        expect(notPassed(await checkInMemory(lab, ours(lab)))).toBe("");
      }),
      { numRuns: 2 * numRuns, examples: [[usual]], endOnFailure: true },
    ),
);

const CHANGES = [CANDY_LAB, BEAN_LAB].flatMap((usual) =>
  Object.entries(FIELDS[usual.game]).map(([field, [values, id]]) => ({ usual, field, values, id })),
);

test.each(CHANGES)(
  "under a lab with another $field, it fails $id",
  ({ usual, field, values, id }) =>
    fc.assert(
      fc.asyncProperty(labsLike(usual), values, async (lab, value) => {
        fc.pre(JSON.stringify(value) !== JSON.stringify(lab[field]));
        // With two students, left is right.
        fc.pre(field !== "rule" || !lab.students || (lab.students.high > 2 && lab.spread > 2));
        const checks = await checkInMemory({ ...lab, [field]: value }, ours(lab));
        const failures = checks.filter((it) => it.status === "fail");
        expect(
          failures.map((it) => it.id),
          failures.map((it) => it.message).join(),
        ).toEqual([id]);
      }),
      { numRuns: numRuns / 2, endOnFailure: true },
    ),
);

test("a solution that takes no legal class size is still judged on the rest", async () => {
  const checks = await checkInMemory(
    { ...CANDY_LAB, students: { low: 5, high: 12 } },
    ours(CANDY_LAB),
  );
  expect(notPassed(checks)).toBe("students-range");
  expect(checks[1].message).toBe(
    "It refused 5 for the number of students, but this lab takes 5 to 12.",
  );
});

test("a range that is shifted by one step is not called too tight", async () => {
  const lab = { ...CANDY_LAB, lower: { low: 2, high: 6, even: true } };
  const checks = await checkInMemory(lab, ours(CANDY_LAB));
  const { message, cause } = checks.find((it) => it.id === "lower-range");
  expect([message, cause]).toEqual([expect.stringContaining("It refused 2"), undefined]);
});

test("last year's solution is told what differs", async () => {
  const lab = { ...CANDY_LAB, rule: { pass: "left", odd: "add" } };
  const checks = await checkInMemory(lab, ours(CANDY_LAB));
  expect(checks.find((it) => it.id === "passing").cause).toBe(
    "it passes to the right, but this lab passes to the left",
  );
});

// A small class may even out in one move, and its first games may show no move at all.
test.each([
  [109, { low: 5, high: 8 }, { low: 6, high: 8 }, 52, "add"],
  [12, { low: 4, high: 4 }, { low: 2, high: 2 }, 4, "add"],
  [12, { low: 4, high: 5 }, { low: 2, high: 4 }, 10, "eat"],
  [2, { low: 6, high: 9 }, { low: 2, high: 4 }, 4, "add-first"],
])("short games accuse nothing: seed %i with %j", async (seed, students, lower, spread, odd) => {
  const rule = { pass: "right", odd };
  const lab = { ...CANDY_LAB, students, lower: { ...lower, even: true }, spread, rule };
  expect(notPassed(await checkInMemory(lab, ours(lab), { seed }))).toBe("");
});

test("a game that a wrong rule ends in one move has not ignored the choice", async () => {
  const lower = { low: 4, high: 8, even: true };
  const lab = { ...CANDY_LAB, students: { low: 16, high: 17 }, lower, spread: 10 };
  const under = (odd) => ({ ...lab, rule: { pass: "right", odd } });
  const checks = await checkInMemory(under("add-first"), ours(under("eat")), { seed: 21 });
  expect(notPassed(checks)).toBe("passing");
});

test.each([
  ["most of the first cans are too small to play", { seed: 83 }],
  ["cans come again, although each game has a second of its own", { seed: 12, secondsApart: 7 }],
])("a lab with tiny cans is judged when %s", async (_, options) => {
  const lab = { ...BEAN_LAB, max: 2, rule: { putBack: ["white", "white", "black"] } };
  const checks = await checkInMemory(lab, ours(lab), { ...options, sharesProcess: true });
  expect(notPassed(checks)).toBe("");
});
