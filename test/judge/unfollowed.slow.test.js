// Bean programs that cannot be followed. They go to a person, who is shown where to look.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { expect, test } from "vitest";
import { checkVariant } from "../support/in-memory.js";

test.each([
  [
    "says nothing of a color that has run out",
    [
      "You drew ${2 - whites} black and ${whites} white.",
      'Grabbed ${["two black beans", "one black and one white", "two white beans"][whites]}',
    ],
    [
      "Now there are ${black} black and ${white} white.",
      '${black && white ? `${black} black and ${white} white left.` : `Only ${black ? "black" : "white"} beans are left: ${black + white} of them.`}',
    ],
  ],
  [
    "draws each color in a row of its own",
    [
      "Now there are ${black} black and ${white} white.",
      "${'⚫'.repeat(black)}\\n${'⚪'.repeat(white)}",
    ],
  ],
  [
    "opens with an example round",
    [
      "console.log(`The can has",
      "console.log(`Example:\\nThe can has 1 black and 1 white beans.\\nYou drew 1 black and 1 white.\\nA white bean goes back.\\nNow there are 0 black and 1 white.\\nFor real:\\nThe can has",
    ],
  ],
])("a bean program that %s fails nothing", async (_, ...edits) => {
  const checks = await checkVariant("beans", edits, { sharesProcess: true });
  expect(checks.filter(({ status }) => status === "fail")).toEqual([]);
});

test.each([
  [
    "shows only its total at the start",
    ["${black} black and ${white} white beans.", "${black + white} beans."],
    /^[^\n]*starting counts.*> black\n *\^\^\^/s,
  ],
  [
    "takes no guess",
    [
      "const guess = (await input.next()).value;",
      'let guess; for (;;) { await input.next(); console.log("Type black or white:"); }',
    ],
    /^After the guess "black".*> black\n *\^\^\^/s,
  ],
  [
    "prints the names of its counts",
    ["Now there are ${black} black and ${white} white.", "Now: {b} and {w}"],
    /^No counts.*Now: \{b\} and \{w\}\n.*\^\^\^/s,
  ],
])("a grader is shown the place in a bean program that %s", async (_, edit, shown) => {
  const checks = await checkVariant("beans", [edit], { sharesProcess: true });
  const open = checks.filter(({ status }) => status !== "pass");
  expect(open.length).toBeGreaterThan(0);
  for (const { message, transcript } of open) expect(`${message}\n${transcript}`).toMatch(shown);
});

test("a turn that never changes is no refusal of the guess, and fails", async () => {
  const turn =
    "for (;;) { console.log(`You drew 1 black and 1 white.\\nNow there are ${black} black and ${white} white.`); await input.next(); }";
  const edit = ["while (black + white > 1) {", `${turn} while (false) {`];
  const checks = await checkVariant("beans", [edit], { sharesProcess: true });
  expect(checks.find(({ id }) => id === "counts").status).toBe("fail");
});
