// Questions that the labs do not have. What the autograder types there is its own guess.
import { expect, test } from "vitest";
import { notPassed, sourceOf } from "../corpus/variants.js";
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
const beforeDeal = before("const random =");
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

test("a person decides if a program reads on after a wrong answer, and we lose track of it", async () => {
  const limits = `let low, high;
    const read = async (prompt) => { console.log(prompt); return Number((await input.next()).value); };
    const [askLow, askHigh] = [async () => (low = await read("Lower?")), async () => (high = await read("Upper?"))];
    await askLow(); await askHigh();
    while (!(low >= 4 && low <= 10 && low % 2 === 0)) { console.log("Invalid."); await askLow(); }
    while (!(high > low && high <= low + 50 && high % 2 === 0)) { console.log("Invalid."); await askHigh(); }`;
  const edits = [
    [/console.log\("Smallest.*?low \+ 50, 2\);/s.exec(sourceOf("candy", []))[0], limits],
    ["  show(piles);\n  console", "  console"],
    ["while (!over(piles))", "show(piles); while (!over(piles))"],
  ];
  expect(await found([], ...edits)).toBe("lower-range:error");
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

const printQuestion = (question) => [
  `console.log("Show every move? (1 for yes, 0 for no)");\n  const loud = (await ask(0, 1, 1)) === 1;`,
  `const loud = (await pick("${question} (y/n)", "y", "n")) === "y";`,
];
const START = first('while ((await pick("Type start to begin:")) !== "start");');

test.each([
  ["a name before the deal", beforeDeal('await pick("Name?")'), printQuestion("Print each move?")],
  [
    "a yes or no before the deal",
    beforeDeal('await pick("Colors? (y/n)", "y", "n")'),
    printQuestion("Verbose?"),
  ],
  [
    "a delay after yes",
    last('if (loud) { console.log("Delay?"); await ask(0, 2000, 1); }'),
    ["Number(text)", "parseInt(text, 10)"],
  ],
  [
    "how often to print",
    last(
      'let often = 1, moves = 0; if (loud) { console.log("How often?"); often = await ask(1, 9, 1); }',
    ),
    ["if (loud) show(piles);", "if (loud && (++moves % often === 0 || over(piles))) show(piles);"],
  ],
  [
    "a debug mode",
    first('const debug = (await pick("Debug mode? (y/n)")) === "y"'),
    ["piles = pass(piles);", "piles = pass(piles); if (debug) show(piles);"],
  ],
  [
    "a fixed seed",
    first(`let seed = 7;
      if ((await pick("Use a fixed seed? (y/n)")) === "y")
        Math.random = () => (seed = (seed * 48271) % (2 ** 31 - 1)) / 2 ** 31`),
  ],
  ["a word to start", START],
  [
    "a name and a menu",
    first('await pick("Name?"); while ((await pick("1. Rules\\n2. Play", "1", "2")) === "1");'),
  ],
  [
    "whether to go on",
    last("let moves = 0"),
    [
      "if (loud) show(piles);",
      'if (loud) show(piles); if (++moves === 3 && (await pick("Go on? (y/n)")) !== "y") return;',
    ],
  ],
])("a candy program passes that asks for %s", async (_, ...edits) => {
  expect(await found([], ...edits)).toBe("");
});

const TRY_AGAIN = [
  'console.log("That will not do. Again:");',
  'if ((await pick("Invalid. Try again? (y/n)")) !== "y") process.exit(); console.log("Well?");',
];

test.each([
  ["whether to try again", "students-range", TRY_AGAIN],
  [
    "whether to keep printing",
    "ending",
    last("let moves = 0"),
    [
      "if (loud) show(piles);",
      'if (loud) show(piles); if (loud && ++moves % 10 === 0 && !over(piles)) await pick("Keep printing?", "1", "0");',
    ],
  ],
  [
    "a name, and then for another before the limits",
    "passing",
    QUESTIONS.name,
    before('console.log("Smallest')('await pick("And the teacher?")'),
  ],
  [
    "whether to play, and then for a grade before the limits",
    "ending",
    first('if ((await pick("Play? (y/n)")) !== "y") return'),
    before('console.log("Smallest')('await pick("Grade?", "5")'),
  ],
  ["first for a seed", "students-range", first('console.log("Seed?"); await ask(1000, 9999, 1)')],
  [
    "for a delay between the limits",
    "upper-range",
    before('console.log("Largest')('console.log("Delay?"); await ask(100, 2000, 1)'),
  ],
  [
    "for a password after the limits",
    "upper-range",
    beforeDeal('while ((await pick("Password?")) !== "candy");'),
  ],
])("a person decides on a candy program that asks %s", async (_, id, ...edits) => {
  const verdicts = (await found([], ...edits)).split(" ");
  expect(verdicts).toContain(`${id}:error`);
  expect(verdicts.filter((verdict) => !verdict.endsWith(":error"))).toEqual([]);
});

test("the question whether to try again does not hide an illegal answer that is taken", async () => {
  expect(await found([], TRY_AGAIN, ["ask(15, 30, 1)", "ask(15, 31, 1)"])).toMatch(
    /^students-range /,
  );
});

test.each([
  ["the choice", last('if ((await pick("Ready? (y/n)")) !== "y") return')],
  ["the students", before('console.log("Smallest')('await pick("The teacher?")')],
])(
  "a crash on our answer to a later question is no failure to ask again for %s",
  async (_, asks) => {
    const strict = before("const number =")('if (!/\\d/.test(text)) throw new Error("No number")');
    expect(await found([], asks, strict)).toBe("non-numeric");
  },
);

test("a second illegal choice that may have been taken before a question does not pass", async () => {
  const once = `let choice = await pick("Choice:");
    if (!/^[01]$/.test(choice)) choice = await pick("Invalid. Again:");
    const loud = choice !== "0";
    await pick(/^[01]$/.test(choice) ? "Ready? (y/n)" : "Still invalid, using yes. Ready? (y/n)");`;
  const edit = ["const loud = (await ask(0, 1, 1)) === 1;", once];
  expect(await found([], edit)).toBe("print-choice:error");
});

const askAgain = (question, yes) =>
  `console.log(${question}); if ((await input.next()).value === "${yes}") await main();`;
const CLOSINGS = {
  "y or n": askAgain('"Play again? (y/n)"', "y"),
  "a menu": askAgain('"1. Play again\\n2. Quit\\nChoice:"', "1"),
  "its result": askAgain('(over(piles) ? "Done!" : "I give up.") + " Play again? (y/n)"', "y"),
};

test.each([
  ["!over(piles) && moves++ < 10", "y or n"],
  ["!over(piles) && moves++ < 25", "its result"],
  ["piles[0] !== piles[1]", "y or n"],
  ["piles[0] !== piles[1]", "a menu"],
])("a game that goes on while %s, and closes with %s, fails only ending", async (test, closing) => {
  const edits = [
    ["while (!over(piles))", `let moves = 0; while (${test})`],
    ["if (!loud) show(piles);", `if (!loud) show(piles); ${CLOSINGS[closing]}`],
  ];
  expect(notPassed(await checkVariant("candy", edits))).toBe("ending");
});

test("a pause before the exit gives no second failure to a game that often makes no move", async () => {
  const edits = [
    ["while (!over(piles))", "while (!piles.some((pile, i) => pile === piles[i + 1]))"],
    ["if (!loud) show(piles);", 'if (!loud) show(piles); await pick("Press Enter to exit");'],
  ];
  for (const seed of [1, 2, 3, 4, 5])
    expect(notPassed(await checkVariant("candy", [ASK, ...edits], { seed }))).toBe("ending");
});

const PAUSE = 'console.log("Press Enter to draw.");\n    await input.next();';
const beanVerdicts = async (...edits) => notPassed(await checkVariant("beans", [ASK, ...edits]));

test.each([
  ['(await pick("Skip the pauses? (y/n)", "y", "n")) === "y"', "pauses:error"],
  ['(await pick("1) Automatic\\n2) Step by step", "1", "2")) !== "2"', "pauses:error"],
  ['await pick("Your name?"), true', "pauses"],
  ['await pick("1. Guess\\n2. Watch\\nPress Enter to begin"), true', "pauses"],
])("a bean program that does not pause if %s gets %j", async (condition, verdicts) => {
  const asks = before("let black =")(`const hurries = (${condition})`);
  expect(await beanVerdicts(asks, [PAUSE, `if (!hurries) { ${PAUSE} }`])).toBe(verdicts);
});

test("a question that holds back the last bean is no failure, but one after a bare verdict hides none", async () => {
  const question = 'await pick("Type g to go on", "g")';
  expect(await beanVerdicts(before("const last =")(question))).toBe("ending:error verdict:error");
  const unnamed = [/console.log\(`The last bean.*/.exec(sourceOf("beans", []))[0], ""];
  const asksLast = ['"You lost.");', `"You lost."); ${question};`];
  expect(await beanVerdicts(unnamed, asksLast)).toMatch(/^ending( |$)/);
  const alwaysWins = ["guess === last ?", "true ?"];
  expect(await beanVerdicts(unnamed, asksLast, alwaysWins)).toMatch(/^ending( |$)/);
});
