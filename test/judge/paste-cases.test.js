import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgePaste } from "../../src/judge/paste.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { readLab } from "../../src/labs/lab-file.ts";

const read = (name) => readFileSync(`test/corpus/pastes/${name}`, "utf8");

test.each([
  ["beans-right-with-rules", {}],
  ["candy-right-both-halves", {}],
  ["candy-never-ends", { ending: /All piles are equal, but it does not end/ }],
  ["candy-choice-reversed", { ending: /every move was asked for/ }],
  ["candy-accepts-25", { "students-range": /accepted 25 for the number of students/ }],
  ["beans-wrong-unread", { "draws-possible": /0 black and 2 white from a can of 2 black and 1/ }],
  ["candy-if-for-while", { ending: /^It stops before it has printed an equal row\.$/ }],
  ["candy-crash", { runs: /^It crashed in CandyGame\.java, line 32\.$/ }],
  ["beans-crash-in-spaced-path", { runs: /^It crashed in lab08game\.rb, line 19\.$/ }],
])("the paste %s", (name, expected) => {
  const [game] = name.split("-");
  const lab = name.endsWith("rules")
    ? DEFAULT_LABS[game]
    : readLab(read(`${game}-lab.json`), "lab");
  const { findings } = judgePaste(lab, read(`${name}.txt`));
  const failed = Object.entries(findings).filter(([, { status }]) => status === "fail");
  expect(failed.map(([id]) => id)).toEqual(Object.keys(expected));
  for (const [id, { message }] of failed) expect(message).toMatch(expected[id]);
});
