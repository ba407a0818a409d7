// Lines after a bean game that have colors or winning words, but tell neither the last bean nor who won.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { describe, expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const NAME = "The last bean is ${last}.";
const VERDICT = 'console.log(guess === last ? "You won!" : "You lost.");';

describe.each([
  "Thanks for playing Black and White Beans!",
  "Two black: ${below(5)}\\nTwo white: ${below(5)}",
  "White beans are tasty.\\nBlack ones are not.",
])("after the line %s", (line) => {
  const found = async (...edits) =>
    notPassed(
      await checkVariant("beans", [[VERDICT, `${VERDICT} console.log(\`${line}\`);`], ...edits]),
    );

  test("a correct program passes", async () => expect(await found()).toBe(""));
  test.each([
    ["always black", "The last bean is black."],
    ["the other color", 'The last bean is ${white ? "black" : "white"}.'],
    ["not named", "That is all."],
  ])("a last bean that is %s fails", async (_, said) => {
    expect(await found([NAME, said])).toBe("ending");
  });
});

test.each([
  "The last bean is:\\n${last}\\nThe color that ran out is:\\n${white ? 'black' : 'white'}",
  "${last} beans: 1\\n${white ? 'black' : 'white'} beans: 0",
  `${NAME}\\nIf whites are odd:\\nThe last bean is white.\\nIf not:\\nThe last bean is black.`,
])("both colors, in an order that tells, pass: %s", async (said) => {
  expect(notPassed(await checkVariant("beans", [[NAME, said]]))).toBe("");
});

describe.each([
  "You guessed ${guess}, and the last bean was ${last}.",
  "The last bean is ${last} and your guess was ${guess}.",
  "Your guess: ${guess}\\nLast bean: ${last}",
])("the closing %s", (said) => {
  test("passes", async () =>
    expect(notPassed(await checkVariant("beans", [[NAME, said]]))).toBe(""));

  test("goes to a person if the two colors are swapped", async () => {
    const swapped = said.replace(/\{(guess|last)\}/g, (_, name) =>
      name === "last" ? "{guess}" : "{last}",
    );
    expect(notPassed(await checkVariant("beans", [[NAME, swapped]]))).toBe("ending:error");
  });
});

test.each([
  "If you guessed ${last}, that is the one.",
  "Had you said ${last}, that would be the one.",
])("a guess that is only supposed is not the player's: %s", async (said) => {
  expect(notPassed(await checkVariant("beans", [[NAME, `${NAME} ${said}`]]))).toBe("");
});

test("the next game's question is no guess that is repeated wrongly", async () => {
  const edits = [
    ["Which colour will be last?", "Your guess (black/white):"],
    [
      VERDICT,
      `${VERDICT} console.log("Press Enter to play again."); await input.next(); await main();`,
    ],
  ];
  expect(notPassed(await checkVariant("beans", edits))).not.toContain("ending");
});

test.each([
  ["It was ${last}, not ${guess}.", ""],
  ["It was ${last}. You didn't guess ${last}.", ""],
  ["It wasn't ${guess}.", "ending:error"],
  ["It wasn't black.", "ending:error"],
  ["It wasn't ${last}.", "ending:error"],
  ["It was ${guess}, not ${guess}.", "ending:error"],
  ["It was black, not white.", "ending:error"],
  ["There are no ${last} beans left.", "ending:error"],
  ["You went with ${guess}.", "ending"],
])("%s after a wrong guess gets %j", async (said, verdicts) => {
  const edit = [NAME, `\${guess === last ? \`${NAME}\` : \`${said}\`}`];
  expect(notPassed(await checkVariant("beans", [edit]))).toBe(verdicts);
});

test("an apology and a denial in one clause do not cancel", async () => {
  const edit = [VERDICT, 'console.log(guess === last ? "Lucky you" : "Sorry you did not win");'];
  expect(notPassed(await checkVariant("beans", [edit]))).toBe("");
});

test.each([
  'guess === last ? "You won!" : below(2) ? "You lost." : "Try again to win!"',
  '(guess === last ? "You won!" : "You lost.") + (below(2) ? "\\nGreat job. Congratulations!" : "")',
])("winning words that come at random do not hide the verdict: %s", async (said) => {
  expect(notPassed(await checkVariant("beans", [[VERDICT, `console.log(${said});`]]))).toBe("");
});

test("a tally that follows only a white bean is no second name for it", async () => {
  const edit = [NAME, `${NAME}\${white ? "\\nBlack beans: 0\\nWhite beans: 1" : ""}`];
  expect(notPassed(await checkVariant("beans", [edit]))).toBe("");
});

test("a score is not taken for the verdict", async () => {
  const edit = [VERDICT, 'console.log("Aw.\\nYou won 0 of 1 games.");'];
  const { status, message } = (await checkVariant("beans", [edit])).find(
    ({ id }) => id === "verdict",
  );
  expect([status, message]).toEqual(["fail", expect.stringContaining("this right guess")]);
});

test("a number beside a verdict that never changes does not hide it", async () => {
  const edit = [VERDICT, 'console.log("You won! You get 10 points.");'];
  expect(notPassed(await checkVariant("beans", [edit]))).toBe("verdict");
});

test("a verdict that is given before the last counts is not called missing", async () => {
  const early =
    'if (black + white === 1) console.log(guess === (white ? "white" : "black") ? "Good guess!" : "You lost.");';
  const edits = [
    ["console.log(`Now there", `${early} console.log(\`Now there`],
    [VERDICT, 'console.log("Bye.");'],
  ];
  expect(notPassed(await checkVariant("beans", edits))).toBe("verdict:error");
});

test("a program that lets only black win does not pass because no two games end alike", async () => {
  const edits = [
    [
      VERDICT,
      `console.log("Ticket", String.fromCharCode(...[..."123456"].map(() => 97 + below(26)))); ${VERDICT}`,
    ],
    ["guess === last", 'guess === last && last === "black"'],
  ];
  expect(notPassed(await checkVariant("beans", edits))).toBe("verdict:error");
});
