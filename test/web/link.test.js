import { expect, test } from "vitest";
import { readLink, writeLink } from "../../src/web/model/link.ts";

// People keep links: each of these must open in every release.
test.each([
  "#/candy?deal=30,24,26",
  "#/candy?deal=30,24,26&move=2",
  "#/candy?students=16&low=6&high=24&seed=0",
  "#/beans?black=0&white=3&seed=7",
  "#/beans?black=1&white=3&seed=7&guess=white&turn=2",
  "#/beans?seed=7",
])("%s is read and written back", (hash) => expect(writeLink(readLink(hash))).toBe(hash));

test.each([
  ["#/candy?seed=7", "#/candy?students=16&low=6&high=24&seed=7"],
  ["#Candy/?deal=30%2C24+26", "#/candy?deal=30,24,26"],
])("%s means %s", (hash, full) => expect(writeLink(readLink(hash))).toBe(full));

test.each([
  ["#/chess", "candy or beans"],
  ["#/candy?studnets=4", '"studnets" is no setting'],
  ["#/candy?students=101", "from 2 to 100"],
  ["#/candy?deal=4", "seats 2 to 100"],
  ["#/candy?deal=4,%", "student 2"],
  ["#/candy?low=8&high=6", "from 8 to"],
  ["#/beans?black=0&white=0", "empty"],
  ["#/beans?guess=red", "black or white"],
  ["#/beans?seed=-1", "The seed"],
])("%s is refused", (hash, message) => expect(() => readLink(hash)).toThrow(message));
