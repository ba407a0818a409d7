// Bugs beside which the rest of the output is a correct game.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const BACK = "A ${back} bean goes back.";
const COUNTS = "Now there are ${black} black and ${white} white.";
const VERDICT = 'guess === last ? "You won!" : "You lost."';
const QUESTION = "Which colour will be last?";

test.each([
  [
    "offers letters, but compares the word",
    "verdict:error",
    [[QUESTION, "Type b for black, w for white:"]],
  ],
  [
    "offers digits, but compares the word",
    "verdict:error",
    [[QUESTION, "Type 1 for black, 2 for white:"]],
  ],
  [
    "says that the first bean drawn goes back",
    "put-back:error",
    [[BACK, 'A ${first ? "white" : "black"} bean goes back.']],
  ],
  [
    "has a sentence for each draw, and one is wrong",
    "put-back:error",
    [
      ["console.log(`You drew ${2 - whites} black and ${whites} white.`);", ""],
      [
        BACK,
        '${["Two black! In goes a black one.", "One of each! In goes a white one.", "Two white! In goes a white one."][whites]}',
      ],
    ],
  ],
  [
    "names black after one of each, in a sentence of its own",
    "put-back:error",
    [[BACK, '${whites === 1 ? "Mixed, so black goes in." : "A black one is added."}']],
  ],
  [
    "always names black, after a draw that cannot be read",
    "put-back:error",
    [
      [
        "You drew ${2 - whites} black and ${whites} white.",
        '${["Two black!", "One of each!", "Two white!"][whites]}',
      ],
      [BACK, "A black bean goes back."],
    ],
  ],
  [
    "always says that you won, above a score that is right",
    "verdict:error",
    [[VERDICT, '`You won!\\n${guess === last ? "Correct" : "Wrong"} guesses: 1`']],
  ],
  [
    "has the verdict the wrong way around for white alone",
    "verdict:error",
    [[VERDICT, `guess === "black" ? (${VERDICT}) : last === "black" ? "You win!" : "You lose."`]],
  ],
  [
    "praises one kind of wrong guess",
    "verdict:error",
    [[VERDICT, 'guess === last ? "Correct!" : guess === "black" ? "Wrong." : "Well done!"']],
  ],
  [
    "lacks the else before its losing words",
    "verdict:error",
    [[VERDICT, '(guess === last ? "Correct!\\n" : "") + "Wrong guess."']],
  ],
  [
    "lacks the else before it names black",
    "ending:error",
    [
      [
        "The last bean is ${last}.",
        '${white ? "The last bean is white.\\n" : ""}The last bean is black.',
      ],
    ],
  ],
  [
    "lacks the else before the black bean goes back",
    "put-back:error",
    [[BACK, '${whites === 1 ? "A white bean goes back.\\n" : ""}A black bean goes back.']],
  ],
  [
    "never tells a right guess of white that it won",
    "verdict:error",
    [[VERDICT, 'guess !== last ? "You lost." : white ? "" : "You won!"']],
  ],
  [
    "now and then has the verdict the wrong way around",
    "verdict:error",
    [[VERDICT, `below(4) === 0 ? (guess === last ? "You lose!" : "You win!") : ${VERDICT}`]],
  ],
  [
    "lacks the else before it names black to a loser",
    "ending:error",
    [
      [
        "The last bean is ${last}.",
        '${guess === last ? "" : (white ? "The last bean is white.\\n" : "") + "The last bean is black."}',
      ],
    ],
  ],
  [
    "also says which colors it removed",
    "",
    [
      [
        BACK,
        `\${whites < 2 ? "Removed black.\\n" : ""}\${whites ? "Removed white.\\n" : ""}${BACK}`,
      ],
    ],
  ],
])("a bean program that %s gets %j", async (_, verdicts, edits) => {
  expect(notPassed(await checkVariant("beans", edits))).toBe(verdicts);
});

test.each([
  "${black} black and ${black}",
  "${black + white} black and ${white}",
  "${black - 2 + whites} black and ${white - whites}",
])("a game that is played rightly, but shown as %s white, fails only counts", async (shown) => {
  const edit = [COUNTS, `Now there are ${shown} white.`];
  for (const seed of [1, 2, 3, 4])
    expect(notPassed(await checkVariant("beans", [edit], { seed, sharesProcess: true }))).toBe(
      "counts fair-draws:skip",
    );
});

const ONE_END = "while (n < low) n = await again(); while (n > high) n = await again();";
const OTHER_END = "while (n > high) n = await again(); while (n < low) n = await again();";
const ASK_AGAIN = "while (!(n >= low && n <= high)) n = await again();";

test.each([
  ["students-range", "low === 15", ONE_END],
  ["print-choice", "high === 1", ONE_END],
  ["print-choice", "high === 1", OTHER_END],
  ["lower-range", "high === 10", ONE_END.replaceAll("while (", "while (n % 2 || ")],
  ["upper-range", "high > 50", ONE_END.replaceAll("while (", "while (n % 2 || ")],
  ["lower-range", "high === 10", `${ASK_AGAIN} if (n % 2) await ask(low, high, step);`],
  ["upper-range", "high > 50", `${ASK_AGAIN} if (n % 2) await ask(low, high, step);`],
  [
    "students-range",
    "low === 15",
    "if (n < low || n > high) do n = await again(); while (n <= low || n > high);",
  ],
])("a retry fails %s if, where %s, it is %s", async (id, when, retry) => {
  const own = `const read = async () => Number((await input.next()).value) || 0;
    const again = () => { console.log("Again:"); return read(); };
    if (${when}) { let n = await read(); ${retry} return n; }
    while (true) {`;
  expect(notPassed(await checkVariant("candy", [["while (true) {", own]]))).toBe(id);
});

test("wrong counts fail under a heading that names both colors", async () => {
  const edits = [
    [COUNTS, "Black/White: ${black}/${white}"],
    ["black -= 2 - whites", "black -= 1 - first"],
  ];
  expect(notPassed(await checkVariant("beans", edits))).toMatch(/(^| )counts( |$)/);
});

const NO_PAUSE = ['console.log("Press Enter to draw.");\n    await input.next();', ""];
const REVERSED = ['whites === 1 ? "white" : "black"', 'whites === 1 ? "black" : "white"'];

test.each([
  [
    "asks for the guess after its last turn",
    "pauses put-back",
    [
      ["const guess = (await input.next()).value;", ""],
      [
        "const last =",
        `console.log(\`${COUNTS}\`); const guess = (await input.next()).value; const last =`,
      ],
    ],
  ],
  [
    "flips a coin for each bean",
    "pauses draws-possible put-back",
    [
      ["below(black + white) < white ? 1 : 0", "below(2)"],
      ["below(black + white - 1) < white - first ? 1 : 0", "below(2)"],
    ],
  ],
])("a program with no pauses and a reversed rule that %s fails %s", async (_, ids, edits) => {
  const checks = await checkVariant("beans", [NO_PAUSE, REVERSED, ...edits]);
  const failed = checks.flatMap(({ id, status }) => (status === "fail" ? id : []));
  expect(failed.join(" ")).toBe(ids);
});

test("a row that is printed before its top-up is one failure, and no other rule", async () => {
  const checks = await checkVariant("candy", [
    ["return next.map(", "main.row = next; return next.map("],
    ["if (loud) show(piles);", "if (loud) show(main.row);"],
  ]);
  const failed = checks.filter(({ status }) => status === "fail");
  expect(failed.map(({ id, cause }) => [id, cause])).toEqual([
    ["passing", "it tops up an odd pile too late, when the row has already been printed"],
  ]);
});

test("a draw that was not read is not quoted, or counted as unfair", async () => {
  const checks = await checkVariant("beans", [
    [
      "You drew ${2 - whites} black and ${whites} white.",
      '${["Two black beans!", "One of each!", "Two white beans!"][whites]}',
    ],
    ["else white++;", "else black++;"],
  ]);
  const failed = checks.filter(({ status }) => status === "fail");
  expect(failed.map(({ message }) => message)).toEqual([expect.stringMatching(/^Whatever was/)]);
});

test("swapped counts beside a debugging line for each bean are one failure at most", async () => {
  const debug = 'console.log("DEBUG b =", black, "w =", white);';
  const checks = await checkVariant("beans", [
    [
      "console.log(`You drew",
      `${debug} if (first) white--; else black--; ${debug} console.log(\`You drew`,
    ],
    ["black -= 2 - whites;\n    white -= whites;", "if (second) white--; else black--;"],
    ["Now there are ${black} black and ${white}", "Now there are ${white} black and ${black}"],
  ]);
  expect(checks.filter(({ id, status }) => status === "fail" && id !== "counts")).toEqual([]);
  expect(checks.find(({ id }) => id === "counts").status).not.toBe("pass");
});

test("counts that are swapped at the start alone are one failure", async () => {
  const edit = ["has ${black} black and ${white}", "has ${white} black and ${black}"];
  const checks = await checkVariant("beans", [edit], { sharesProcess: true });
  expect(checks.flatMap(({ id, status }) => (status === "fail" ? id : []))).toEqual(["counts"]);
});

test.each([
  ["odd", "number >= low && number <= high && (number % step === 0 || misses++ > 0)"],
  [
    "out of range",
    "number % step === 0 && ((number >= low && number <= high) || (step > 1 && misses++ > 0))",
  ],
])("limits fail that may be %s the second time", async (_, test) => {
  const edits = [
    ["  while (true) {", "let misses = 0; while (true) {"],
    ["number >= low && number <= high && number % step === 0", test],
  ];
  expect(notPassed(await checkVariant("candy", edits))).toBe("lower-range upper-range");
});

test("an odd lower limit is found, if the upper one must then be odd too", async () => {
  const edits = [
    ["ask(4, 10, 2)", "ask(4, 10, 1)"],
    ["number % step === 0", "(number - low) % step === 0"],
  ];
  expect(notPassed(await checkVariant("candy", edits))).toBe("lower-range");
});

test.each(["+ 1", "- 1"])("counts fail that are both shown with %s", async (slip) => {
  const edit = [
    "Now there are ${black} black and ${white}",
    `Now there are \${Math.max(black ${slip}, 0)} black and \${Math.max(white ${slip}, 0)}`,
  ];
  expect(notPassed(await checkVariant("beans", [edit]))).toMatch(/^counts( |$)/);
});

const line = (prompt) => `(console.log("${prompt}"), (await input.next()).value)`;

test.each([
  [
    "behind a pause",
    `let key = ${line("Show every move? (1 for yes, 0 for no)")};
     if (!/^[01]$/.test(key)) key = ${line("0 or 1, please:")};
     if (!/^[01]$/.test(key)) ${line("I take that as a 1. Press Enter to go on.")};
     const loud = key !== "0";`,
  ],
  [
    "after asking for yes or no in other words",
    `let key = ${line("Show every move? (y/n)")};
     if (!/^[yn]/.test(key)) key = ${line("Please type yes or no:")};
     const loud = !key.startsWith("n");`,
  ],
])("a second illegal choice is found that is taken %s", async (_, asking) => {
  const edits = [
    ['console.log("Show every move? (1 for yes, 0 for no)");', ""],
    ["const loud = (await ask(0, 1, 1)) === 1;", asking],
  ];
  expect(notPassed(await checkVariant("candy", edits))).toBe("print-choice");
});

test("a counter in place of the last pile fails only deal-size, or goes to a person", async () => {
  const counted = "let rows = 0; function show(piles) { piles = [rows++, ...piles.slice(0, -1)];";
  const found = [];
  for (let seed = 1; seed <= 20; seed++)
    found.push(
      notPassed(await checkVariant("candy", [["function show(piles) {", counted]], { seed })),
    );
  const others = found.filter((each) => each !== "deal-size passing:skip quiet-mode:skip");
  expect(others.length).toBeLessThan(found.length);
  expect(others.filter((each) => !/^(\S+:error ?)+$/.test(each))).toEqual([]);
});
