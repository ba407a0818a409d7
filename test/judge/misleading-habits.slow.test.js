// Habits of correct programs that look like bugs.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const BACK = "A ${back} bean goes back.";
const QUESTION = "Which colour will be last?";

test.each([
  [
    BACK,
    '${whites === 1 ? "The black bean stays out.\\nWhite goes in." : "A black one is added."}',
  ],
  [BACK, "Your guess: ${guess}"],
  [QUESTION, "Legend: B = black, W = white\\nType black or white:"],
  [QUESTION, "Type the name of a color:\\n1) black\\n2) white"],
])("a correct bean program passes with %j changed to %j", async (...edit) => {
  expect(notPassed(await checkVariant("beans", [edit]))).toBe("");
});

const COUNTS = "Now there are ${black} black and ${white} white.";
const EXAMPLE =
  "Now there are 3 black and 2 white.\\nYou drew 0 black and 2 white.\\nA black bean goes back.\\nNow there are 4 black and 0 white.";

test.each([
  ["an example turn before it", `${EXAMPLE}\\nFor real!\\n${COUNTS}`],
  ["an example turn after it", `${COUNTS}\\nFor example:\\n${EXAMPLE}`],
  ["an empty can", `Now there are 0 black and 0 white.\\nFilling.\\n${COUNTS}`],
  ["a can with one color", `Now there are \${black} black and 0 white.\\nMore.\\n${COUNTS}`],
])("the start is told from %s", async (_, opening) => {
  const edit = ["The can has ${black} black and ${white} white beans.", opening];
  expect(notPassed(await checkVariant("beans", [edit]))).toBe("");
  const miscounts = ["black -= 2 - whites", "black -= 1 - first"];
  expect(notPassed(await checkVariant("beans", [edit, miscounts]))).toMatch(/^counts( |$)/);
});

const SHOW = `console.log(\`${COUNTS}\`);`;
const LIST = "console.log(main.turns.join('\\n'));";
const NOTE =
  "(main.turns ??= []).push(`Turn ${main.turns.length + 1}: ${black} black, ${white} white`);";
const DRAW = "console.log(`You drew ${2 - whites} black and ${whites} white.`);";

test.each([
  [
    "its draw again after a second pause",
    "",
    [DRAW, `${DRAW} console.log("Press Enter to put a bean back."); await input.next(); ${DRAW}`],
  ],
  [
    "the counts from before each turn",
    "",
    [BACK, `${BACK}\\nDEBUG black=\${black} white=\${white}`],
  ],
  ["all the counts so far at each turn", "", [SHOW, NOTE + LIST]],
  [
    "the last counts only in a list of all",
    "",
    [SHOW, `${NOTE} if (black + white > 1) ${SHOW}`],
    ["const last =", `if (main.turns) ${LIST} const last =`],
  ],
  [
    "no last counts, but a summary that could be them",
    "",
    [SHOW, `if (black + white > 1) ${SHOW}`],
    ["The last bean is ${last}.", "The last bean is ${last}.\\nBlack wins: 1\\nWhite wins: 0"],
  ],
  [
    "one color alone when the other is gone, and a tally at the end",
    "ending:error",
    [
      COUNTS,
      "${black && white ? `" +
        "Now there are ${black} black and ${white} white." +
        '` : `Only ${black + white} ${black ? "black" : "white"} left.`}',
    ],
    ["const guess", "const put = { black: 0, white: 0 }; const guess"],
    ["else white++;", "else white++; put[back]++;"],
    ["The last bean", "Put back: ${put.black} black, ${put.white} white\\nThe last bean"],
  ],
  [
    "a tally of its draws, and the counts at every third turn",
    "counts:error",
    [
      SHOW,
      `console.log("Drawn:", (drawn.black += 2 - whites), "black,", (drawn.white += whites), "white");
       if ((black + white) % 3 === 1) ${SHOW}`,
    ],
    ["const guess", "const drawn = { black: 0, white: 0 }; const guess"],
  ],
  [
    "the total and one color",
    "counts:error",
    [COUNTS, "${black + white} beans, ${white} of them white."],
  ],
])("a correct bean program that shows %s gets %j", async (_, verdicts, ...edits) => {
  expect(notPassed(await checkVariant("beans", edits))).toBe(verdicts);
});

test("a bean that is named after the new counts is not taken for the next turn's", async () => {
  const edits = [
    [BACK, ""],
    [
      "Now there are ${black} black and ${white} white.",
      `Now \${black} black, \${white} white.\\n${BACK}`,
    ],
  ];
  expect(notPassed(await checkVariant("beans", edits))).toBe("");
});

test("a person decides on a candy program that starts another game after Enter", async () => {
  const again = `console.log("Press Enter to play again, or type quit");
    if ((await input.next()).value !== "quit") await main();`;
  const edit = ["if (!loud) show(piles);", `if (!loud) show(piles); ${again}`];
  expect(notPassed(await checkVariant("candy", [edit]))).toBe("ending:error");
});
