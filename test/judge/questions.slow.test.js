// Questions that the lab does not have, and that could be taken for the one about printing.
import { expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const ASK = [
  "async function main() {",
  `async function pick(question, ...answers) {
     console.log(question);
     for (;;) {
       const answer = (await input.next()).value;
       if (answers.length === 0 || answers.includes(answer)) return answer;
       console.log("Pardon?");
     }
   }
   async function main() {`,
];
const before = (place) => (code) => [place, `${code}; ${place}`];
const first = before('console.log("How many');
const afterDeal = before('console.log("Show every');
const last = before("while (!over(piles))");

const QUESTIONS = {
  name: first('await pick("Your name?")'),
  grade: first('await pick("Which grade? (1-5)", "1", "2", "3", "4", "5")'),
  play: first('if ((await pick("Play? (yes/no)", "yes", "no")) === "no") return'),
  redeal: afterDeal('while ((await pick("Deal again? (y/n)", "y", "n")) === "y");'),
  ready: afterDeal('while ((await pick("Ready? (yes/no)", "yes", "no")) === "no");'),
  quit: afterDeal('if ((await pick("Enter c to go on or q to quit", "c", "q")) === "q") return'),
  speed: last('if (loud) await pick("Speed? 1 slow, 2 fast", "1", "2")'),
  summary: last('await pick("Add a summary? (y/n)", "y", "n")'),
};
const NAMES = Object.keys(QUESTIONS);

async function found(names, ...edits) {
  const own = names.map((name) => QUESTIONS[name]);
  return notPassed(await checkVariant("candy", [ASK, ...own, ...edits]));
}

test.each(NAMES)("a candy program passes with the question %s", async (name) => {
  expect(await found([name])).toBe("");
});

test("a candy program passes whose menu plays at its second item", async () => {
  const menu = first('while ((await pick("1) Rules\\n2) Play", "1", "2")) === "1");');
  expect(await found([], menu)).toBe("");
});

test("a candy program passes that reads both limits, and asks again for the wrong one alone", async () => {
  const read = "Number((await input.next()).value)";
  const edits = [
    ["const low = await ask(4, 10, 2);", `let low = ${read};`],
    [
      "const high = await ask(low + 2, low + 50, 2);",
      `let high = ${read};
       if (!(low >= 4 && low <= 10 && low % 2 === 0)) low = await ask(4, 10, 2);
       if (!(high > low && high <= low + 50 && high % 2 === 0)) high = await ask(low + 2, low + 50, 2);`,
    ],
  ];
  expect(await found([], ...edits)).toBe("");
});

test("a question that follows only a no is no refusal", async () => {
  const edit = last('if (!loud) await pick("Add a summary? (y/n)", "y", "n")');
  expect(await found([], edit)).toBe("");
});

test.each(NAMES.flatMap((one, at) => NAMES.slice(at + 1).map((other) => [one, other])))(
  "a candy program fails nothing with the questions %s and %s",
  async (...names) => {
    expect((await found(names)).replace(/\S+:error ?/g, "")).toBe("");
  },
);

test.each(NAMES)("the question %s does not hide a quiet game's moves", async (name) => {
  expect(await found([name], ["if (loud) show(piles);", "show(piles);"])).toMatch(
    /^(print-choice:error )?quiet-mode(:error)?$/,
  );
});

test.each([
  ["plays no game", ["while (!over(piles))", "while (wanted && !over(piles))"]],
  ["shows no move", ["if (loud) show(piles);", "if (wanted && loud) show(piles);"]],
])("a question of its own gets a yes, if after anything else it %s", async (_, edit) => {
  const asks = afterDeal('const wanted = (await pick("The whole game? (y/n)")) === "y"');
  expect(await found([], asks, edit)).toBe("");
});
