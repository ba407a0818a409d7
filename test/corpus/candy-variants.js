// Edits of base/candy.cjs.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { allBut, harmless, seededWith, variant } from "./variants.js";

const PASS = "const next = piles.map((pile, i) => pile / 2 + piles.at(i - 1) / 2);";
const VALID = "if (number >= low && number <= high && number % step === 0) return number;";
export const ROW = 'piles.map((pile) => String(pile).padStart(4)).join("")';
const CHOICE = "(await ask(0, 1, 1)) === 1";
const EVERY = "piles.every((pile) => pile === piles[0])";
const RANDOM = "Math.floor(Math.random() * ((high - low) / 2 + 1))";
const READ = "(await input.next()).value";

const DEAL = "  show(piles);\n  console";
const QUIET = "if (!loud) show(piles);";
const TOP_UP = "return next.map((pile) => pile + (pile % 2));";

const CHECKS =
  "runs students-range lower-range upper-range print-choice non-numeric deal-size deal-range deal-random passing ending quiet-mode width";
/** Every check has `status`, but for those in `others`. */
const allAre = (status, others) => allBut(CHECKS, status, others);
const NO_GAME =
  "deal-size:skip deal-range:skip deal-random:skip passing:skip ending:skip quiet-mode:skip width:skip";
const UNREAD = allAre("error", { runs: "pass" });

export const CANDY_VARIANTS = [
  variant("crashes with 30 students", "runs", [
    [DEAL, "  if (students === 30) throw new RangeError('index 30');\n  show(piles);\n  console"],
  ]),
  variant("crashes in the first move", "runs passing:skip ending:skip quiet-mode:skip", [
    [PASS, "const next = piles[99].half;"],
  ]),
  variant("takes 14 students", "students-range", [["ask(15, 30", "ask(14, 30"]], "accepted 14"),
  variant("refuses 30 students", "students-range", [["ask(15, 30", "ask(15, 29"]], "refused 30"),
  variant(
    "quits on a wrong class size",
    "students-range",
    [[VALID, `${VALID} if (low === 15 && number > 0) process.exit();`]],
    "ended instead",
  ),
  variant("keeps a refused class size", "students-range", [
    [
      VALID,
      `${VALID} if (low === 15 && number > 0) { await ask(low, high, step); return number; }`,
    ],
  ]),
  variant("refuses 4 and 10", "lower-range", [["ask(4, 10", "ask(5, 9"]], "refused 4"),
  variant(
    "has random limits for the lower",
    "lower-range",
    [["ask(4, 10", "ask(4, Math.random() < 0.5 ? 8 : 10"]],
    "refused 10",
  ),
  variant(
    "takes an odd lower limit",
    "lower-range",
    [["ask(4, 10, 2)", "ask(4, 10, 1)"]],
    "odd numbers",
  ),
  variant(
    "asks for the lower limit twice",
    "lower-range",
    [["const low = await", "await ask(4, 10, 2); const low = await"]],
    "twice",
  ),
  variant(
    "checks the lower limit only once",
    "lower-range",
    [[VALID, `${VALID} if (high === 10) { console.log('No.'); return Number(${READ}); }`]],
    "second answer",
  ),
  variant("takes upper = lower", "upper-range", [["ask(low + 2,", "ask(low,"]]),
  variant(
    "takes an upper limit below the lower one",
    "upper-range",
    [["number >= low &&", "(number >= low || (high > 50 && number < low - 2)) &&"]],
    "accepted 8",
  ),
  variant("fixes the upper limit at 56", "upper-range", [["low + 50, 2", "56, 2"]], "refused 60"),
  variant(
    "refuses every upper limit",
    `upper-range print-choice:skip ${NO_GAME}`,
    [
      ["ask(low + 2, low + 50", "ask(low + 50, low + 2"],
      ['"That will not do. Again:"', "`Again, from ${low} to ${high}:`"],
    ],
    "again after every legal answer",
  ),
  variant(
    "refuses every upper limit, in words that any question may have",
    allAre("error", {
      runs: "pass",
      "students-range": "pass",
      "lower-range": "pass",
      "non-numeric": "pass",
    }),
    [["ask(low + 2, low + 50", "ask(low + 50, low + 2"]],
  ),
  variant(
    "refuses 4 and 10, asks twice and ignores the limits",
    "lower-range upper-range deal-range",
    [
      ["ask(4, 10", "ask(5, 9"],
      ["const high = await", "await ask(low + 2, low + 50, 2); const high = await"],
      [`low + 2 * ${RANDOM}`, "2 + 2 * Math.floor(Math.random() * 12)"],
    ],
  ),
  variant(
    "exits before the deal",
    `print-choice:skip ${NO_GAME.replace("ending:skip", "ending")}`,
    [["const random =", "return; const random ="]],
    "without dealing",
  ),
  variant(
    "prints its piles run together",
    `print-choice:error ${NO_GAME.replaceAll("skip", "error")}`,
    [[ROW, 'piles.join("")']],
  ),
  variant("takes 2 as yes", "print-choice", [[CHOICE, "(await ask(0, 9, 1)) !== 0"]], "accepted 2"),
  variant(
    "refuses no",
    "print-choice quiet-mode:skip",
    [["ask(0, 1, 1)", "ask(1, 1, 1)"]],
    "refused 0",
  ),
  variant(
    "never asks the choice",
    "print-choice quiet-mode:skip",
    [[CHOICE, "true"]],
    "never reads",
  ),
  variant(
    "crashes on letters",
    "non-numeric",
    [["const number = Number(text);", "const number = Number(BigInt(text));"]],
    "crashed",
  ),
  variant(
    "loops on letters",
    "non-numeric",
    [
      [
        "const number = Number(text);",
        "const number = Number(text); while (Number.isNaN(number)) console.log('Again:');",
      ],
    ],
    "without end",
  ),
  variant("deals one pile too few", "deal-size", [
    ["length: students }", "length: students - 1 }"],
  ]),
  variant("prints a student too few", "deal-size passing:skip quiet-mode:skip", [
    [ROW, ROW.replace("piles.", "piles.slice(0, -1).")],
  ]),
  variant("deals past the upper limit", "deal-range", [["/ 2 + 1))", "/ 2 + 2))"]], "wrong range"),
  variant("ignores the limits", "deal-range", [
    [`low + 2 * ${RANDOM}`, "2 + 2 * Math.floor(Math.random() * 12)"],
  ]),
  variant(
    "deals an odd pile",
    "deal-range",
    [
      [
        DEAL,
        "  if (students === 30) piles[3]++; show(piles); piles[3] += piles[3] % 2;\n  console",
      ],
    ],
    "not made even",
  ),
  variant(
    "never deals the upper limit",
    "deal-random",
    [["/ 2 + 1))", "/ 2))"]],
    "leaves out the upper",
  ),
  variant(
    "never deals the lower limit",
    "deal-random",
    [[RANDOM, "Math.ceil(Math.random() * ((high - low) / 2))"]],
    "leaves out the lower",
  ),
  variant("has a fixed seed", "deal-random", [seededWith("42")], "fixed seed"),
  variant("deals everyone one number", "deal-random passing:skip ending:skip quiet-mode:skip", [
    ["Array.from({ length: students }, random)", "Array(students).fill(random())"],
  ]),
  variant(
    "passes in place",
    "passing ending:skip quiet-mode:skip",
    [
      [
        PASS,
        "const next = [...piles]; for (let i = 0; i < next.length; i++) { const half = next[i] >> 1; next[i] -= half; next[(i + 1) % next.length] += half; }",
      ],
    ],
    "received candy before",
  ),
  variant(
    "passes left",
    "passing",
    [["piles.at(i - 1)", "piles[(i + 1) % piles.length]"]],
    "to the left",
  ),
  variant(
    "does not wrap around",
    "passing ending:skip quiet-mode:skip",
    [["piles.at(i - 1)", "(piles[i - 1] ?? 0)"]],
    "never reaches the other end",
  ),
  variant("rounds down", "passing", [["pile + (pile % 2)", "pile - (pile % 2)"]], "takes a piece"),
  variant(
    "drops the new piles",
    "passing ending:skip quiet-mode:skip",
    [["piles = pass(piles);", "pass(piles);"]],
    "not kept",
  ),
  variant(
    "forgets the last student in the end test",
    "ending",
    [[EVERY, EVERY.replace("piles.", "piles.slice(0, -1).")]],
    "forgets the last",
  ),
  variant("compares only two piles", "ending", [
    [EVERY, "piles[0] === piles[1] && piles[1] === piles[2]"],
  ]),
  variant(
    "never ends",
    "ending quiet-mode:skip",
    [["while (!over(piles)) {", "while (true) {"]],
    "does not end",
  ),
  variant(
    "prints only the final row after yes",
    "passing:skip ending",
    [[CHOICE, "(await ask(0, 1, 1)) === 5"]],
    "Moves are missing",
  ),
  variant("exits after the deal", "print-choice passing:skip ending quiet-mode:skip", [
    ['console.log("Show every', 'return; console.log("Show every'],
  ]),
  variant(
    "prints every move after no",
    "quiet-mode",
    [[CHOICE, "(await ask(0, 1, 1)) >= 0"]],
    "still prints",
  ),
  variant("swaps yes and no", "quiet-mode", [[CHOICE, "(await ask(0, 1, 1)) === 0"]]),
  variant("prints no final row", "quiet-mode", [[QUIET, ""]], "missing"),
  variant(
    "prints a wrong final row",
    "quiet-mode",
    [[QUIET, "if (!loud) show(pass(piles).map((pile) => pile + 2));"]],
    "wrong",
  ),
  variant("joins piles with one space", "width", [[ROW, 'piles.join(" ")']]),
  variant("joins piles with four spaces", "width", [[ROW, 'piles.join("    ")']]),
  variant("prints a list", "width", [[ROW, "JSON.stringify(piles)"]]),
  variant("prints a pile on each line", "width", [
    [ROW, 'piles.map((pile, i) => "Student " + (i + 1) + ": " + pile).join("\\n")'],
  ]),
  variant(
    "crashes at once",
    allAre("skip", { runs: "fail" }),
    [['console.log("How many', 'null.length; console.log("How many']],
    "before it read",
  ),
  variant("asks questions without end", UNREAD, [
    [
      "const random =",
      "let more = '?'; while (true) { console.log(more += '?'); await input.next(); } const random =",
    ],
  ]),
  variant("takes any class size, and letters as 0", "students-range non-numeric:skip", [
    ["await ask(15, 30, 1)", `Number(${READ}) || 0`],
  ]),
  variant("takes any class size, and crashes on letters", "students-range non-numeric", [
    ["await ask(15, 30, 1)", `Number(BigInt(${READ}))`],
  ]),
  variant(
    "refuses all after one wrong class size",
    "students-range",
    [['console.log("That will', 'if (low === 15 && number > 0) high = 0; console.log("That will']],
    "no longer start",
  ),
  variant(
    "keeps a refused lower limit",
    "lower-range",
    [[VALID, `${VALID} if (high === 10) { await ask(low, high, step); return number; }`]],
    "does not follow the new answer",
  ),
  variant(
    "keeps a refused upper limit",
    "upper-range",
    [[VALID, `${VALID} if (high > 50) { await ask(low, high, step); return number; }`]],
    "does not follow the new answer",
  ),
  variant(
    "takes an odd upper limit",
    "upper-range",
    [["low + 50, 2", "low + 50, 1"]],
    "odd numbers",
  ),
  variant(
    "refuses the widest limits in silence",
    "upper-range",
    [
      ["low + 50, 2", "low + 48, 2"],
      ['console.log("That will not do. Again:");', ""],
      ["console.log(`Type a number from ${low} to ${high}:`);", ""],
      [DEAL, "  console"],
      ["while (!over", "show(piles); while (!over"],
      ['console.log("Show every move? (1 for yes, 0 for no)");', ""],
    ],
    "refused 56",
  ),
  variant(
    "always deals to 20",
    "deal-size",
    [["length: students }", "length: 20 }"]],
    "not used as the size",
  ),
  variant(
    "prints a spare seat, which its moves use for scratch",
    "deal-size",
    [
      ["function show(piles) {", "let spare = 0; function show(piles) {"],
      [ROW, ROW.replace("piles.", "[spare, ...piles].")],
      [PASS, `spare = piles.at(-1) / 2; ${PASS}`],
    ],
    "off by one",
  ),
  variant(
    "prints a spare seat",
    "deal-size",
    [[ROW, ROW.replace("piles.", "[...piles, 0].")]],
    "off by one",
  ),
  variant("deals below the limits, and never the upper one", "deal-range deal-random:skip", [
    [`low + 2 * ${RANDOM}`, `low - 2 + 2 * ${RANDOM}`],
  ]),
  variant("deals only odd piles", "deal-range deal-random:skip quiet-mode:skip", [
    [`low + 2 * ${RANDOM}`, `low + 1 + 2 * ${RANDOM}`],
    ["pile / 2 + piles.at(i - 1) / 2", "(pile >> 1) + (piles.at(i - 1) >> 1)"],
  ]),
  variant(
    "takes half of the neighbor's new pile",
    "passing ending:skip quiet-mode:skip",
    [
      [
        PASS,
        "let giver = piles.at(-1); const next = piles.map((pile) => (giver = (pile >> 1) + (giver >> 1)));",
      ],
    ],
    "student 2 received candy before",
  ),
  variant(
    "passes in place, topping up as it goes",
    "passing",
    [
      [
        PASS,
        "let giver = piles.at(-1); const next = piles.map((pile) => (giver = (pile / 2 + giver / 2 + 1) & ~1));",
      ],
    ],
    "student 2 received candy before",
  ),
  variant(
    "passes in place, from the last student",
    "passing ending:skip quiet-mode:skip",
    [
      [
        PASS,
        "const next = [...piles]; for (let i = next.length - 1; i >= 0; i--) { const half = next[i] >> 1; next[i] -= half; next[(i + 1) % next.length] += half; }",
      ],
    ],
    "student 1 received candy before",
  ),
  variant(
    "leaves the first student out",
    "passing ending:skip quiet-mode:skip",
    [[PASS, `${PASS} next[0] = piles[0];`]],
    "never reaches the other end",
  ),
  variant(
    "lets the last student keep all",
    "passing ending:skip quiet-mode:skip",
    [[PASS, `${PASS} next[0] = piles[0] / 2; next[next.length - 1] += piles.at(-1) / 2;`]],
    "never reaches the other end",
  ),
  variant(
    "wraps around too late",
    "passing",
    [[PASS, `${PASS} next[0] = piles[0] / 2 + (next.at(-1) >> 1);`]],
    "half of a new pile",
  ),
  variant("never tops up", "passing", [[TOP_UP, "return next.map(Math.floor);"]], "still odd"),
  variant(
    "gives nothing away, and gives up",
    "passing ending quiet-mode:skip",
    [
      ["pile / 2 + piles.at(i - 1) / 2", "pile + piles.at(i - 1) / 2"],
      ["while (!over(piles))", "while (!over(piles) && piles[0] < 500)"],
    ],
    "never give their own half",
  ),
  variant(
    "loses a student at each move",
    "passing quiet-mode:skip",
    [[TOP_UP, TOP_UP.replace("next.", "next.slice(0, 14).")]],
    "is followed by a row of 14",
  ),
  variant(
    "forgets the first student in the end test",
    "ending",
    [[EVERY, "piles.slice(1).every((pile) => pile === piles[1])"]],
    "forgets the first",
  ),
  variant(
    "prints each row before its move",
    "ending",
    [
      [
        "piles = pass(piles);\n    if (loud) show(piles);",
        "if (loud) show(piles); piles = pass(piles);",
      ],
    ],
    "final row is not printed",
  ),
  variant(
    "starts again when it is over",
    "ending",
    [[QUIET, `${QUIET} await main();`]],
    "does not end",
  ),
  variant(
    "never makes a move",
    "passing:skip ending quiet-mode:skip",
    [["while (!over(piles))", "while (over(piles))"]],
    "the loop is missing",
  ),
  variant("takes -1 as no", "print-choice", [["ask(0, 1, 1)", "ask(-9, 1, 1)"]], "accepted -1"),
  variant(
    "always deals the first student the least",
    "deal-random",
    [[DEAL, `  piles[0] = low; ${DEAL}`]],
    "student 1 is always",
  ),
  variant(
    "always deals the last student the most",
    "deal-random",
    [[DEAL, `  piles[students - 1] = high; ${DEAL}`]],
    "always dealt",
  ),
  variant(
    "ends when any neighbors are equal",
    "ending",
    [[EVERY, "piles.some((pile, i) => pile === piles[i + 1])"]],
    "any two neighbors",
  ),
  variant(
    "makes 35 moves at most",
    "ending",
    [["while (!over(piles))", "let moves = 0; while (!over(piles) && moves++ < 35)"]],
    "more than 35 moves",
  ),
  variant(
    "passes from an array that is no copy",
    "passing ending:skip quiet-mode:skip",
    [
      [
        PASS,
        "const old = piles, next = piles; for (let i = 0; i < old.length; i++) next[(i + 1) % old.length] = (old[(i + 1) % old.length] >> 1) + (old[i] >> 1);",
      ],
    ],
    "real copy",
  ),
  variant(
    "passes left, and prints nothing after no",
    "passing quiet-mode",
    [
      ["piles.at(i - 1)", "piles[(i + 1) % piles.length]"],
      [QUIET, ""],
    ],
    "final row is missing",
  ),
  variant(
    "floods when the game is over",
    "runs ending:skip quiet-mode:skip",
    [[QUIET, `${QUIET} while (true) console.log("debug ".repeat(99));`]],
    "1 MB",
  ),
  variant(
    "never asks for the lower limit",
    "lower-range upper-range:skip deal-range:skip deal-random:skip",
    [
      ['console.log("Smallest pile?");', ""],
      ["await ask(4, 10, 2)", "6"],
    ],
    "never reads an answer for the lower",
  ),
  variant("has fields of width 5", "width", [["padStart(4)", "padStart(5)"]]),

  harmless("has a space between its fields", [ROW, ROW.replace('join("")', 'join(" ")')]),
  harmless(
    "asks whether to print only the last row",
    ["Show every move?", "Show only the last row?"],
    [CHOICE, "(await ask(0, 1, 1)) === 0"],
  ),
  harmless("starts over after a wrong limit", [
    "const low = await ask(4, 10, 2);",
    `const low = Number(${READ}); if (!(low >= 4 && low <= 10 && low % 2 === 0)) return main();`,
  ]),
  harmless(
    "shows the deal only among the moves",
    [DEAL, "  console"],
    ["while (!over", "if (loud) show(piles); while (!over"],
  ),
  variant("shows the deal only among the moves, and zeros after no", "quiet-mode:error", [
    [DEAL, "  console"],
    ["while (!over", "if (loud) show(piles); while (!over"],
    [QUIET, "if (!loud) show(piles.fill(0));"],
  ]),
  harmless(
    "shows the smallest piles before its question, and the deal after it",
    [DEAL, "  show(piles.map(() => low)); console"],
    ["while (!over", "show(piles); while (!over"],
  ),
  harmless(
    "numbers both its deal and its first move 0",
    ["function show(piles) {", "let move = 0; function show(piles) { piles = [move, ...piles];"],
    ["if (loud) show(piles);", "if (loud) show(piles); move++;"],
  ),
  variant("pauses at each move, and does not wrap around", "passing ending:skip quiet-mode:skip", [
    ["piles.at(i - 1)", "(piles[i - 1] ?? 0)"],
    ["if (loud) show(piles);", `if (loud) { show(piles); console.log("Next?"); ${READ}; }`],
  ]),
  variant("asks whether to play on, and swaps yes and no", "quiet-mode", [
    [DEAL, `show(piles); console.log("Play on? (y/n)"); if (${READ} !== "y") return; console`],
    [CHOICE, "(await ask(0, 1, 1)) === 0"],
  ]),
  harmless(
    "pauses at each move, recalls its deal and offers another game",
    ["while (!over", "const deal = piles; while (!over"],
    ["if (loud) show(piles);", `if (loud) { show(piles); console.log("Press Enter"); ${READ}; }`],
    [
      QUIET,
      `${QUIET} if (loud) { console.log("You started with:"); show(deal); }
       console.log("Play again? (y/n)"); if (${READ} === "y") await main();`,
    ],
  ),
  harmless(
    "crashes on an equal deal",
    ["while (!over", "if (over(piles)) throw new Error('equal'); while (!over"],
    [
      "  show(piles);",
      "  if (students === 30 && high - low === 2 && Math.random() < 0.3) piles.fill(low); show(piles);",
    ],
  ),
  harmless(
    "repeats the deal and the final row",
    ["while (!over", "if (loud) show(piles); while (!over"],
    ["if (!loud) show", "show"],
  ),
  harmless(
    "labels its rows",
    ["if (loud) show(piles);", `if (loud) console.log("Move " + ++main.moves + " " + ${ROW});`],
    ["main().then", "main.moves = 0; main().then"],
  ),
  harmless("numbers its seats", [
    DEAL,
    "  show(piles.map((_, i) => i + 1)); show(piles);\n  console",
  ]),
  harmless(
    "shows each row before its top-up",
    [PASS, `${PASS} if (main.loud) show(next);`],
    ["while (!over", "main.loud = loud; while (!over"],
  ),
  harmless("aligns to the left, with CRLF", [
    ROW,
    'piles.map((pile) => String(pile).padEnd(4)).join("") + "\\r"',
  ]),
  harmless("repeats its prompt with no error word", [
    'console.log("That will not do. Again:");',
    "console.log('Type a number from', low, 'to', high);",
  ]),
  harmless("prompts again after a good answer", [
    "return number;",
    "{ console.log('Type a number:'); return number; }",
  ]),
  harmless("has prompts full of digits", [
    '"Smallest pile?"',
    '"Smalest pile, one of\\n4 6 8 10 (step 2 of 4)"',
  ]),
  harmless("deals unevenly", [
    `low + 2 * ${RANDOM}`,
    "(low + Math.floor(Math.random() * (high - low + 1)) + 1) & ~1",
  ]),
  harmless("is seeded by the clock", seededWith("Math.floor(Date.now() / 1000)")),
  ...[
    ["1=Y, 0=N", "1", "0"],
    ["N=1 Y=2", "2", "1"],
  ].map(([menu, yes, no]) =>
    harmless(
      `explains its digits as ${menu}`,
      [" (1 for yes, 0 for no)", ` (${menu})`],
      [
        `const loud = ${CHOICE};`,
        `let key; do key = ${READ}; while (key !== "${yes}" && key !== "${no}"); const loud = key === "${yes}";`,
      ],
    ),
  ),
  harmless(
    "wants yes or no",
    [" (1 for yes, 0 for no)", " (yes/no)"],
    [
      `const loud = ${CHOICE};`,
      `let word; do word = ${READ}; while (!/^(yes|no)$/.test(word)); const loud = word === "yes";`,
    ],
  ),
  harmless(
    "wants yes or no without saying so",
    [" (1 for yes, 0 for no)", ""],
    [
      `const loud = ${CHOICE};`,
      `let word; do word = ${READ}; while (!/^(yes|no)$/.test(word)); const loud = word === "yes";`,
    ],
  ),
  harmless(
    "pauses at the start and at each move",
    [
      'console.log("How many',
      'console.log("Press Enter to begin"); await input.next(); console.log("How many',
    ],
    ["if (loud) show(piles);", "if (loud) { show(piles); await input.next(); }"],
  ),
  harmless("opens with a menu of letters", [
    'console.log("How many',
    `do console.log("[P]lay or [Q]uit"); while (${READ} !== "P"); console.log("How many`,
  ]),
  harmless("has each number confirmed", [
    "=== 0) return number;",
    `=== 0) { let word; do { console.log(high > 1 ? "Sure? (y/n)" : ""); word = high > 1 ? ${READ} : "y"; } while (word !== "y"); return number; }`,
  ]),
  harmless("lists the legal answers when it complains", [
    '"That will not do. Again:"',
    '`Allowed: ${Array.from({ length: (high - low) / step + 1 }, (_, at) => low + at * step).join(" ")}\\n[${low}..${high}] >`',
  ]),
  harmless(
    "asks first whether to print every move",
    [
      '  console.log("Show every move? (1 for yes, 0 for no)");\n  const loud = (await ask(0, 1, 1)) === 1;\n',
      "",
    ],
    [
      'console.log("How many',
      'console.log("Show every move? (1 for yes, 0 for no)"); const loud = (await ask(0, 1, 1)) === 1; console.log("How many',
    ],
  ),
  harmless("asks for a name", [
    'console.log("How many',
    'console.log("Name?"); await input.next(); console.log("How many',
  ]),
  harmless("offers another game", [
    QUIET,
    `if (!loud) show(piles); console.log("Again?"); ${READ}.trim();`,
  ]),
  variant("asks for an age first", UNREAD, [
    [
      'console.log("How many',
      'console.log("How old are you?"); await ask(5, 99, 1); console.log("How many',
    ],
  ]),
  variant("asks for an age first, and does not say which it takes", UNREAD, [
    [
      'console.log("How many',
      `do console.log("How old are you?"); while (!(Number(${READ}) >= 10)); console.log("How many`,
    ],
  ]),
  variant("never asks the choice, and offers another game", "print-choice quiet-mode:skip", [
    ['console.log("Show every move? (1 for yes, 0 for no)");', ""],
    [CHOICE, "true"],
    [QUIET, 'console.log("Again? (1 for yes, 0 for no)"); await ask(0, 1, 1);'],
  ]),
  variant("prints every tenth move after no", "quiet-mode", [
    ["while (!over(piles))", "for (let move = 1; !over(piles); move++)"],
    ["if (loud) show", "if (loud || move % 10 === 0) show"],
  ]),
  variant(
    "moves once before its loop",
    "ending",
    [["while (!over(piles))", "if (high - low > 20) piles = pass(piles); while (!over(piles))"]],
    "missing",
  ),
  variant("prints the deal forever", allAre("skip", { runs: "fail" }), [
    [DEAL, "  while (true) show(piles);\n  console"],
  ]),
  variant(
    "deals nothing to the last student",
    "deal-range deal-random:skip",
    [[DEAL, `piles[students - 1] = 0; ${DEAL}`]],
    "was dealt 0",
  ),
  variant("has a wrong final row, and then waits", "quiet-mode", [
    [
      QUIET,
      `if (!loud) { show(piles.map((pile) => pile + 2)); while (true) { console.log("Bye"); ${READ}; } }`,
    ],
  ]),
  harmless(
    "counts its rows from 0, with no colon",
    ["function show(piles) {", "let moves = 0; function show(piles) {"],
    [ROW, `"Move " + moves + ${ROW}`],
    ["piles = pass(piles);", "piles = pass(piles); moves++;"],
  ),
  harmless("asks whether to play at all, after the deal", [
    DEAL,
    `  show(piles); console.log("Ready to play? (yes/no)"); if (${READ}.startsWith("n")) return;\n  console`,
  ]),
];
