import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { readLink, writeLink } from "../../src/web/model/link.ts";

const rewrite = (hash, labs = DEFAULT_LABS) => writeLink(readLink(hash, labs), labs);

// People keep links: each of these must open in every release.
test.each([
  "#/candy?deal=30,24,26",
  "#/candy?deal=30,24,26&move=2",
  "#/candy?students=16&low=6&high=24&seed=0",
  "#/candy?deal=1,2,3&pass=both&odd=add-first&predict=4&move=2",
  "#/candy?deal=2,4&idea=%5Bmax%20%2B%201%2C%20min%20%25%202%5D&example=1",
  "#/beans?black=0&white=3&seed=7",
  "#/beans?black=1&white=3&seed=7&guess=white&turn=2",
  "#/beans?seed=7",
  "#/beans?seed=7&putBack=white,black,white",
])("%s is read and written back", (hash) => expect(rewrite(hash)).toBe(hash));

test.each([
  ["#/candy?seed=7", "#/candy?students=16&low=6&high=24&seed=7"],
  ["#Candy/?deal=30%2C24+26", "#/candy?deal=30,24,26"],
  ["#/candy?deal=2,4&odd=EAT", "#/candy?deal=2,4&pass=right&odd=eat"],
  ["#/candy?deal=2,4&pass=right&odd=add", "#/candy?deal=2,4"],
])("%s means %s", (hash, full) => expect(rewrite(hash)).toBe(full));

test("what a link leaves out is the lab's, and the link written says so for any page", () => {
  const candy = {
    ...DEFAULT_LABS.candy,
    students: { low: 5, high: 9 },
    spread: 10,
    rule: { pass: "left", odd: "eat" },
  };
  const labs = { ...DEFAULT_LABS, candy };
  expect(rewrite("#/candy?seed=7", labs)).toBe(
    "#/candy?students=9&low=6&high=16&seed=7&pass=left&odd=eat",
  );
  const usual = "#/candy?deal=2,4&pass=right&odd=add";
  expect(rewrite(usual, labs)).toBe(usual);
});

test("a lab for more students than the page seats opens with as many as it can", () => {
  const candy = { ...DEFAULT_LABS.candy, students: { low: 150, high: 200 } };
  expect(readLink("#/candy", { ...DEFAULT_LABS, candy }).setup.students).toBe(100);
});

test.each([
  ["#/chess", "candy or beans"],
  ["#/candy?studnets=4", '"studnets" is no setting'],
  ["#/candy?students=101", "from 2 to 100"],
  ["#/candy?deal=4", "has 1 pile, but the page seats 2 to 100"],
  ["#/candy?deal=", "has 0 piles, but the page seats 2 to 100"],
  ["#/candy?deal=4,%", "student 2"],
  ["#/candy?deal=4,5", "student 2"],
  ["#/candy?low=30&high=10", "Smallest is 30 and Largest is 10"],
  ["#/candy?pass=up", "right, left or both"],
  ["#/candy?predict=lots", "The prediction"],
  ["#/beans?black=0&white=0", "empty"],
  ["#/beans?guess=red", "black or white"],
  ["#/beans?putBack=black", "three colors"],
  ["#/beans?seed=-1", "The seed"],
])("%s is refused", (hash, message) => expect(() => rewrite(hash)).toThrow(message));
