// Ways of asking for the guess, and of answering it.
import { expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const QUESTION = "Which colour will be last?";
const GUESS = "const guess = (await input.next()).value;";
const guessing = (question, code) => [
  [QUESTION, question],
  [GUESS, `const key = (await input.next()).value; const guess = ${code};`],
];
const behindMenu = (menu, key) => [
  [
    "  let black =",
    `do console.log("${menu}"); while ((await input.next()).value !== "${key}"); let black =`,
  ],
];
const byLetter = (letter) => `key.toUpperCase() === "${letter}" ? "black" : "white"`;

test.each([
  [
    "has a menu of letters",
    "verdict:error",
    guessing("A. Black\\nB. White\\nYour answer (A or B):", byLetter("A")),
  ],
  ["has one with white first", "verdict:error", guessing("a) White\\nb) Black", byLetter("B"))],
  [
    "offers two letters in a sentence",
    "verdict:error",
    guessing("Type A for black or B for white.", byLetter("A")),
  ],
  [
    "offers letters of its own",
    "verdict:error",
    guessing("Black is K, white is H.", byLetter("K")),
  ],
  [
    "turns around its own yes or no",
    "verdict:error",
    guessing("Will the last bean be white? (y/n)", 'key === "y" ? "black" : "white"'),
  ],
  [
    "says both that you won and that you lost",
    "verdict:error",
    [['guess === last ? "You won!"', 'guess === last ? "You won!\\nYou lost."']],
  ],
  [
    "ignores the guess, behind a menu",
    "verdict:error",
    [
      [
        "  let black =",
        'let item; do { console.log("1. Play\\n2. Rules"); item = (await input.next()).value; } while (item !== "1"); let black =',
      ],
      ...guessing("1) Black\\n2) White", 'key === 1 ? "black" : "white"'),
    ],
  ],
  ...[
    ["Enter 0 for black, 1 for white, or -1 to quit", "0", "1"],
    ["1 for white, 2 for black or 0 to quit", "2", "1"],
    ["1) Black\\n2) White\\n0) Quit\\nEnter 0 to 2:", "1", "2"],
  ].map(([question, black, white]) => [
    `asks "${question}"`,
    "",
    guessing(question, `{ ${black}: "black", ${white}: "white" }[key] ?? process.exit()`),
  ]),
  ["takes 1 for yes", "", guessing("Will it be black? (1 for yes, 0 for no)", byLetter("1"))],
  ...[
    ["Enter 0 if it is black, or else 1.", "0", "1"],
    ["Don't you think it will be black? (y/n)", "Y", "N"],
  ].flatMap(([question, right, wrong]) => [
    [`asks "${question}"`, "verdict:error", guessing(question, byLetter(right))],
    [
      `asks "${question}", and turns it around`,
      "verdict:error",
      guessing(question, byLetter(wrong)),
    ],
  ]),
  [
    "asks for true or false",
    "verdict:error",
    guessing("True or false: it is black.", byLetter("TRUE")),
  ],
  ["offers signs", "verdict:error", guessing("Type + for white or - for black.", byLetter("-"))],
  ["has Roman numerals", "verdict:error", guessing("I. Black\\nII. White", byLetter("I"))],
  ["asks plainly, and ignores the guess", "verdict", guessing("Black or white?", '"black"')],
  [
    "lets the player switch",
    "verdict:error",
    [
      [
        GUESS,
        `let guess = (await input.next()).value; console.log("Type yes to keep it or no to switch.");
         if ((await input.next()).value !== "yes") guess = guess === "black" ? "white" : "black";`,
      ],
    ],
  ],
  [
    "plays at an item of its menu that could be anything",
    "fill:error verdict:error",
    behindMenu("1) Rules\\n2) Beans!", "2"),
  ],
  ["plays at its second item", "", behindMenu("1) How to play\\n2) Play\\n3) Quit", "2")],
  ...[
    "Lab 8: Play the bean game\\n1) Go",
    "Beans v1.0 - Play!\\n1) Go",
    "Choose (1-2) Play or Quit",
  ].map((menu) => [
    `opens with ${menu}`,
    "",
    [
      [
        "  let black =",
        `console.log("${menu}"); if ((await input.next()).value !== "1") return; let black =`,
      ],
    ],
  ]),
  ["starts at a letter", "", behindMenu("a) Rules  b) Start a game", "b")],
])("a bean program that %s gets %j", async (_, verdicts, edits) => {
  expect(notPassed(await checkVariant("beans", edits))).toBe(verdicts);
});
