// Edits of base/beans.cjs.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are pieces of a program
import { allBut, harmless, seededWith, variant } from "./variants.js";

const WHITES = "const whites = first + second;";
const START = "The can has ${black} black and ${white} white beans.";
const DRAW = "You drew ${2 - whites} black and ${whites} white.";
const BACK = "A ${back} bean goes back.";
const NOW = "Now there are ${black} black and ${white} white.";
const LAST = "The last bean is ${last}.";
const VERDICT = 'guess === last ? "You won!" : "You lost."';
const PAUSE = 'console.log("Press Enter to draw.");\n    await input.next();';
const [ONE, OTHER] = ['${first ? "white" : "black"}', '${second ? "white" : "black"}'];
const inWords = (name) =>
  `\${"no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ")[${name}]}`;

const anyOf = (...words) => `\${[${words.map((it) => `\`${it}\``)}][below(${words.length})]}`;

const CHECKS = "runs fill pauses draws-possible put-back counts ending verdict fair-draws";
/** Every check has `status`, but for those in `others`. */
const allAre = (status, others) => allBut(CHECKS, status, others);
const LOOP = "  while (black";
const UPDATE = "black -= 2 - whites;";

export const BEANS_VARIANTS = [
  variant("crashes when no white is left", "runs", [
    [WHITES, `${WHITES} if (white === 0) throw new RangeError("empty range");`],
  ]),
  variant(
    "has a fixed can",
    "fill",
    [
      ["black = below(11)", "black = 4"],
      ["white = below(11)", "white = 5"],
    ],
    "4 black and 5 white",
  ),
  variant("uses one random number for both colors", "fill:error", [
    ["let white = below(11)", "let white = black"],
  ]),
  variant("has a fixed seed", "fill", [seededWith("42")]),
  variant("hides the starting counts", "fill", [[START, "The can is full."]], "does not show"),
  variant("hides the starting counts, and shows the can mid-turn", "fill", [
    [START, "The can is full."],
    ["white -= whites;", `white -= whites; console.log(\`${NOW}\`);`],
  ]),
  variant("stops at two beans, and shows the can mid-turn", "ending", [
    ["black + white > 1", "black + white > 2"],
    ["white -= whites;", `white -= whites; console.log(\`${NOW}\`);`],
  ]),
  variant("never pauses", "pauses", [["    await input.next();", ""]], "each turn"),
  variant(
    "skips the first pause",
    "pauses",
    [["    await input.next();", "if (main.drawn) await input.next(); main.drawn = true;"]],
    "first draw",
  ),
  variant(
    "takes no guess",
    "pauses verdict:skip",
    [["(await input.next()).value", '"black"']],
    "guess",
  ),
  variant("draws with rand(3)", "draws-possible fair-draws:skip", [
    [WHITES, "const whites = below(3);"],
  ]),
  variant("draws with replacement", "draws-possible fair-draws:skip", [
    ["below(black + white - 1) < white - first", "below(black + white) < white"],
  ]),
  variant(
    "puts back the wrong color",
    "put-back",
    [['whites === 1 ? "white" : "black"', 'whites === 0 ? "black" : "white"']],
    "two white",
  ),
  variant("names the wrong color put back", "draws-possible:error put-back:error", [
    [BACK, "A black bean goes back."],
  ]),
  variant(
    "forgets to add the bean",
    "counts fair-draws:skip",
    [['if (back === "black") black++;\n    else white++;', ""]],
    "not added",
  ),
  variant("swaps the counts", "counts ending:skip fair-draws:skip", [
    [NOW, "Now there are ${white} black and ${black} white."],
  ]),
  variant(
    "stops when a color runs out",
    "ending",
    [["black + white > 1", "black > 0 && white > 0"]],
    "one color runs out",
  ),
  variant("stops with two beans", "ending", [["black + white > 1", "black + white > 2"]]),
  variant(
    "plays on past one bean",
    "ending",
    [["black + white > 1", "black + white > 0"]],
    "once too often",
  ),
  variant("names the wrong last bean", "ending", [
    ['white === 1 ? "white"', 'black === 1 ? "white"'],
  ]),
  variant("does not name the last bean", "ending", [[LAST, "That is all."]], "does not tell"),
  variant("always says you won", "verdict", [[VERDICT, '"You won!"']], "never really compared"),
  variant("swaps won and lost", "verdict", [["guess === last", "guess !== last"]]),
  variant("lets only black win", "verdict", [
    ["guess === last", 'guess === last && last === "black"'],
  ]),
  variant("gives no verdict", "verdict", [[VERDICT, '"Bye."']], "does not tell"),
  variant(
    "draws each possible pair alike",
    "fair-draws",
    [[WHITES, "let whites; do whites = below(3); while (whites > white || 2 - whites > black);"]],
    "rand(3)",
  ),
  variant("has its own words for the verdict", "verdict:error", [
    [VERDICT, 'guess === last ? "Voitit" : "Hävisit"'],
  ]),
  variant("crashes after the guess", allAre("skip", { runs: "fail", fill: "pass" }), [
    [LOOP, `  guess.no.such; ${LOOP}`],
  ]),
  variant(
    "has a syntax error in a part that it loads",
    allAre("skip", { runs: "fail" }),
    [["let black =", 'JSON.parse("{"); let black =']],
    "a syntax error",
  ),
  variant(
    "never enters its loop",
    allAre("skip", { runs: "pass", fill: "pass", ending: "fail" }),
    [["black + white > 1", "black + white < 0"]],
    "without playing a turn",
  ),
  variant("always starts with one bean", allAre("skip", { runs: "pass", fill: "fail" }), [
    ["black = below(11)", "black = 1"],
    ["white = below(11)", "white = 0"],
  ]),
  variant(
    "shows the starting counts after the guess",
    "fill",
    [
      [START, "The can is full."],
      [LOOP, `  console.log(\`${START}\`); ${LOOP}`],
    ],
    "before the guess",
  ),
  variant(
    "prints the counts before they change",
    "counts ending:skip fair-draws:skip",
    [
      [UPDATE, `const before = \`${NOW}\`; ${UPDATE}`],
      [`console.log(\`${NOW}\`)`, "console.log(before)"],
    ],
    "before they change",
  ),
  variant(
    "takes only one of two whites from the can",
    "counts fair-draws:skip",
    [["white -= whites;", "white -= Math.min(whites, 1);"]],
    "not taken from the can",
  ),
  variant("adds the bean to the wrong count", "counts fair-draws:skip", [
    ['if (back === "black")', 'if (back === "white")'],
  ]),
  variant(
    "silently puts back the wrong color",
    "put-back",
    [
      [BACK, ""],
      ['whites === 1 ? "white" : "black"', 'whites === 1 ? "black" : "white"'],
    ],
    "puts back a",
  ),
  variant(
    "draws three beans",
    "draws-possible:error put-back:error counts:error fair-draws:error",
    [[DRAW, "You drew ${3 - whites} black and ${whites} white."]],
  ),
  variant(
    "stops when the whites run out",
    "ending",
    [["black + white > 1", "black + white > 1 && white > 0"]],
    "one color runs out",
  ),
  variant(
    "tosses a coin for each bean, and takes what there is",
    "fair-draws",
    [[WHITES, "const whites = Math.max(2 - black, Math.min(below(2) + below(2), white));"]],
    "coin toss",
  ),
  variant(
    "says nothing on a win",
    "verdict",
    [[VERDICT, 'guess === last ? "" : "You lost."']],
    "does not tell",
  ),
  variant("tells its turns in another language", "", [
    [DRAW, "${2 - whites} schwarz, ${whites} weiss"],
    [BACK, "eine zurück"],
    [NOW, "${black} schwarz, ${white} weiss"],
  ]),
  variant("tells its draws in signs", "draws-possible:error", [[DRAW, "${first}${second}"]]),
  variant("tells only some of its draws", "", [
    [DRAW, '${whites === 1 ? "A mixed pair." : `You drew two ${whites ? "white" : "black"}.`}'],
  ]),
  variant("shows its start in signs", "", [[START, "${black}/${white}"]]),
  variant("shows no counts after the start", "counts:error", [[NOW, ""]]),
  variant(
    "names the drawn colors the wrong way around",
    "draws-possible:error counts:error fair-draws:error",
    [[DRAW, "You drew ${whites} black and ${2 - whites} white."]],
  ),
  variant(
    "draws two black whenever it can",
    "draws-possible fair-draws:skip",
    [[WHITES, "const whites = Math.max(2 - black, 0);"]],
    "same draw",
  ),
  variant(
    "draws with rand(3), and keeps the counts from going below 0",
    "draws-possible fair-draws:skip",
    [
      [WHITES, "const whites = below(3);"],
      [
        'if (back === "black")',
        'black = Math.max(black, 0); white = Math.max(white, 0); if (back === "black")',
      ],
    ],
  ),
  variant(
    "always starts with 3 black",
    "fill",
    [["black = below(11)", "black = 3"]],
    "3 black every time",
  ),
  variant(
    "reads no input",
    "pauses verdict:skip",
    [
      ["(await input.next()).value", '"black"'],
      ["    await input.next();", ""],
    ],
    "reads no input",
  ),
  variant("never wins", "verdict", [["guess === last", 'guess + "\\n" === last']], "line ending"),
  variant(
    "swaps won and lost, in words with both",
    "verdict",
    [[VERDICT, 'guess === last ? "You lose, I win!" : "You win, I lose!"']],
    "wrong way around",
  ),
  variant(
    "swaps won and lost, after it has told the rules",
    "verdict",
    [
      ["let black =", 'console.log("If you guess the last bean, you win!"); let black ='],
      [VERDICT, 'guess === last ? "You lost." : "You won!"'],
    ],
    "wrong way around",
  ),
  variant(
    "forgets the black bean after two white, and tells the turn on one line",
    "counts fair-draws:skip",
    [
      [DRAW, 'You drew ${["two black", "one of each", "two white"][whites]}. Back goes a ${back}.'],
      [BACK, ""],
      [
        'if (back === "black") black++;\n    else white++;',
        "if (whites === 0) black++; if (whites === 1) white++;",
      ],
    ],
    "drawing two white",
  ),
  variant("says only what another guess would have brought", "verdict:error", [
    [
      VERDICT,
      'guess === last ? "If you had said the other, you lose." : "Guess right and you win!"',
    ],
  ]),

  harmless("opens with a menu of letters", [
    "let black =",
    'do console.log("[P]lay or [Q]uit"); while ((await input.next()).value !== "P"); let black =',
  ]),
  harmless("tells what would have been", [
    VERDICT,
    'guess === last ? "The other would have lost, but you won!" : "The other would have won, but you lost."',
  ]),
  harmless(
    "takes the guess as yes or no",
    ["Which colour will be last?", "Will it be white? (y/n)"],
    [
      "const guess = (await input.next()).value;",
      'let key; do key = (await input.next()).value; while (!/^[yn]$/.test(key) && !console.log("Will it be white? (y/n)")); const guess = key === "y" ? "white" : "black";',
    ],
  ),
  harmless(
    "has a menu of pictures",
    ["be last?", "be last?\\n1) ⚪\\n2) ⚫"],
    ["guess === last", '["", "white", "black"][guess] === last'],
  ),
  harmless("draws the counts as bars", [
    NOW,
    '│ Black ${"█".repeat(black)} ${black}\\n│ White ${"░".repeat(white)} ${white}',
  ]),
  harmless("is seeded by the clock", seededWith("Math.floor(Date.now() / 1000)")),
  harmless("explains the rules first", [
    START,
    `Rules: 2 black or 2 white give a black. 1 black and 1 white give a white.\\n${START}\\nThere were 0-10 black and 0-10 white to pick from.`,
  ]),
  harmless(
    "writes counts as words",
    [START, `${inWords("white")} white beans, ${inWords("black")} black beans`],
    [NOW, `${inWords("white")} white and ${inWords("black")} black remain`],
  ),
  harmless(
    "writes black: 0 white: 1",
    [START, "black: ${black} white: ${white}"],
    [DRAW, "* black: ${2 - whites} white: ${whites}"],
    [NOW, "can -> black: ${black} white: ${white}"],
  ),
  harmless(
    "uses letters",
    [START, "B=${black} W=${white}"],
    [DRAW, "out ${2 - whites}B ${whites}W"],
    [BACK, "in ${back[0].toUpperCase()}"],
    [NOW, "B=${black} W=${white}"],
  ),
  harmless(
    "puts each count on a line",
    [START, "Black.... ${black}\\nWhite.... ${white}"],
    [NOW, "Black beans left: ${black}\\nWhite beans left: ${white}"],
  ),
  harmless("names the drawn beans", [DRAW, `You pull out a ${ONE} bean and a ${OTHER} bean.`]),
  harmless("tells the draw bean by bean", [DRAW, `First bean: ${ONE}\\nSecond bean: ${OTHER}`]),
  harmless("numbers the two beans", [DRAW, `Bean #1 is ${ONE}\\nBean #2 is ${OTHER}`]),
  variant("numbers the two beans, and draws with replacement", "draws-possible fair-draws:skip", [
    [DRAW, `1. ${ONE}\\n2. ${OTHER}`],
    ["below(black + white - 1) < white - first", "below(black + white) < white"],
  ]),
  variant("names the last bean as it names each drawn one", "ending:error", [
    [DRAW, `The bean is ${ONE}.\\nThe bean is ${OTHER}.`],
    [LAST, "The bean is ${last}."],
  ]),
  variant(
    "names the wrong last bean, after the right one in the words of a draw",
    "put-back:error ending",
    [
      [DRAW, `The bean is ${ONE}.\\nThe bean is ${OTHER}.`],
      [BACK, ""],
      [NOW, `${NOW}\\nI put one back.\\nThe bean is \${back}.`],
      [LAST, "The last bean is black."],
    ],
  ),
  harmless(
    "asks for the guess in another form of the colors",
    ["Which colour will be last?", "Last one? (blanca/negra)"],
    ["guess === last", '{ negra: "black", blanca: "white" }[guess] === last'],
  ),
  harmless("says two white beans", [
    DRAW,
    '${["Two black beans!", "One of each!", "Both are white!"][whites]}',
  ]),
  harmless(
    "tells a turn on one line",
    [`\`${DRAW}\`);\n    console.log(\`${BACK}\``, '""'],
    [NOW, `Turn 3: ${ONE} + ${OTHER} -> \${back} | \${black} black, \${white} white`],
  ),
  harmless("does not say what goes back", [BACK, ""]),
  variant("names white before every draw", "draws-possible:error fair-draws:error", [
    [
      DRAW,
      'Odds of white: 50% | ${["Two black", "One of each", "Two white"][whites]} | +1 ${back} | White left: ${white - (whites === 2 ? 2 : 0)}',
    ],
    ["console.log(`A ${back} bean goes back.`);", ""],
  ]),
  harmless("pauses after each turn", [PAUSE, ""], [`${NOW}\`);`, `${NOW}\`); ${PAUSE}`]),
  harmless(
    "echoes the guess",
    ["  while (black", "  console.log('You picked', guess); while (black"],
    [LAST, "You guessed ${guess} and it was ${last}. Did you win?"],
  ),
  harmless("wants b or w", ["be last?", "be last? (b/w)"], ["guess === last", "guess === last[0]"]),
  harmless(
    "has a menu",
    ["be last?", "be last?\\n1) Black\\n2) White"],
    ["guess === last", '["", "black", "white"][guess] === last'],
  ),
  harmless(
    "lists its counts like its menu",
    ["white = below(11)", "white = below(4)"],
    [START, "Beans in the can\\nBlack... ${black}\\nWhite... ${white}"],
    [NOW, "Black... ${black}\\nWhite... ${white}"],
    ["be last?", "be last?\\n1) Black\\n2) White"],
    ["guess === last", '["", "black", "white"][guess] === last'],
  ),
  harmless(
    "lists only its small start like its menu",
    ["black = below(11)", "black = below(4)"],
    [START, "Black... ${black}\\nWhite... ${white}"],
    ["be last?", "be last?\\n1) Black\\n2) White"],
    ["guess === last", '["", "black", "white"][guess] === last'],
  ),
  harmless("offers another game", [
    `${VERDICT});`,
    `${VERDICT}); console.log("Play again?"); (await input.next()).value.trim();`,
  ]),
  harmless("ends with a recap", [
    `${VERDICT});`,
    `${VERDICT}); console.log("Black pairs:", below(4), "White pairs:", below(4));`,
  ]),
  harmless(
    "prints a table",
    [
      "  while (black",
      "  console.log('Turn | Bean 1 | Bean 2 | Put back | Black | White'); while (black",
    ],
    [DRAW, ""],
    [BACK, ""],
    [NOW, `1 | ${ONE} | ${OTHER} | \${back} | \${black} | \${white}`],
  ),
  harmless(
    "shows the can bean by bean",
    [NOW, 'can = ${"B ".repeat(black)}${"W ".repeat(white)}'],
    [VERDICT, "`You won: ${guess === last}`"],
  ),
  harmless("counts the bean put back", [
    BACK,
    'Putting back ${Number(back === "black")} black and ${Number(back === "white")} white.',
  ]),
  harmless(
    "puts back and counts in one sentence",
    [BACK, ""],
    [NOW, "Put back 1 ${back}, ${white} white and ${black} black left"],
  ),
  harmless("says the draw twice", [DRAW, `${DRAW} So it is ${ONE} and ${OTHER}.`]),
  harmless("says both beans are black", [
    DRAW,
    '${whites === 1 ? "You got one of each" : `Both beans are ${whites ? "white" : "black"}`}',
  ]),
  harmless("gives the bean put back no verb", [BACK, "So: ${back}"]),
  harmless("shows the counts again at each pause", [
    'console.log("Press Enter to draw.");',
    `console.log(\`${START}\`); console.log("Press Enter to draw.");`,
  ]),
  harmless("shows the counts before the bean goes back, too", [
    BACK,
    `That leaves \${black - 2 + whites} black and \${white - whites} white.\\n${BACK}`,
  ]),
  harmless("shows the can bean by bean and in numbers", [
    NOW,
    `can = \${"B ".repeat(black)}\${"W ".repeat(white)}\\n${NOW}`,
  ]),
  harmless("recalls the guess last", [LAST, `${LAST}\\nYour pick: \${guess}`]),
  harmless("recalls the guess first", [LAST, `You guessed \${guess}\\nIt is \${last}`]),
  harmless("recalls the start at the end", [
    `${VERDICT});`,
    `${VERDICT}); console.log("It began with", below(9), "black and", below(9), "white, mostly black.");`,
  ]),
  harmless("teases before the verdict", [LAST, `${LAST} Let us see if you lost.`]),
  harmless("knows only the word for a win", [VERDICT, 'guess === last ? "You won!" : "Oh dear."']),
  harmless("keeps a score", [VERDICT, `(${VERDICT}) + " Wins: 0 Losses: 0"`]),
  harmless(
    "crashes on an empty can",
    ["below(11);\n  console", "below(4); black %= 4;\n  console"],
    [LOOP, `  if (black + white < 2) throw new Error("too few"); ${LOOP}`],
  ),
  harmless("shows each count before and after", [NOW, "(blk 9 -> ${black}, wht 9 -> ${white})"]),
  harmless(
    "counts one bean of the draw and the bean put back",
    [DRAW, `Out come one ${ONE} and another ${OTHER}; in goes one \${back}.`],
    [BACK, ""],
  ),
  harmless(
    "words the counts at random, after three beans in one line",
    [
      DRAW,
      `${anyOf("Out come", "You fish out", "Look:")} ${ONE} and ${OTHER}. ${anyOf("In goes", "I toss back", "Their place goes to")} \${back}.`,
    ],
    [BACK, ""],
    [
      NOW,
      anyOf(
        NOW,
        "I count ${white} white, plus ${black} black.",
        "White beans number ${white}, black beans ${black}.",
      ),
    ],
  ),
  harmless("answers its own question", [
    VERDICT,
    '"Did you win? " + (guess === last ? "Yes!" : "No.")',
  ]),
  harmless(
    "says one for each bean, as French must",
    [DRAW, `You drew one ${ONE} and one ${OTHER}.`],
    [BACK, "Back goes one ${back}."],
  ),
  variant("says one for each bean, and draws with replacement", "draws-possible fair-draws:skip", [
    [DRAW, `You drew one ${ONE} and one ${OTHER}.`],
    [BACK, "Back goes one ${back}."],
    ["below(black + white - 1) < white - first", "below(black + white) < white"],
  ]),
  variant("says one for each bean, and puts back the wrong color", "put-back", [
    [DRAW, `You drew one ${ONE} and one ${OTHER}.`],
    [BACK, "Back goes one ${back}."],
    ['whites === 1 ? "white" : "black"', 'whites === 0 ? "black" : "white"'],
  ]),
  harmless("shows the counts in the same words before the bean goes back", [
    BACK,
    `Now there are \${black - 2 + whites} black and \${white - whites} white.\\n${BACK}`,
  ]),
  harmless("names the last bean in words of its own", [
    LAST,
    'The last bean is ${last === "white" ? "pale" : "dark"}.',
  ]),
  variant(
    "shows no counts, and words one draw otherwise",
    allAre("error", { runs: "pass", fill: "pass" }),
    [
      [NOW, "On we go."],
      [DRAW, `\${whites === 2 ? "A lucky draw!" : \`${DRAW}\`}`],
    ],
  ),
  variant("pauses after each turn, and stops at one of each", "ending:error", [
    [PAUSE, ""],
    [`${NOW}\`);`, `${NOW}\`); ${PAUSE}`],
    ["black + white > 1", "black + white > 1 && black * white !== 1"],
  ]),
  variant('says "One of each", and then keeps both', "counts fair-draws:skip", [
    [DRAW, `\${whites === 1 ? "One of each!" : \`Two \${first ? "white" : "black"} beans!\`}`],
    [UPDATE, "if (whites !== 1 || black + white < 4) black -= 2 - whites;"],
  ]),
  variant("counts its beans in words, and adds none after two white", "counts fair-draws:skip", [
    [DRAW, '${["Two blacks", "A black and a white", "Two whites"][whites]} came out.'],
    [`\`);\n    console.log(\`${BACK}`, " One ${back} goes in."],
    [
      'if (back === "black") black++;\n    else white++;',
      "if (whites < 2) back === 'black' ? black++ : white++;",
    ],
  ]),
  variant("names no color in its draws, and swaps its two phrases", "draws-possible:error", [
    [DRAW, '${whites === 1 ? "They match." : "They differ."}'],
  ]),
  variant(
    "names the last bean in words of its own, beside a color that never changes",
    "ending:error",
    [[LAST, '${last === "white" ? "Snow" : "Coal"} is left.\\nMy own favorite is black.']],
  ),
  variant("always names black as the last bean", "ending", [[LAST, "The last bean is black."]]),
  variant("never takes white for a guess", "ending:error verdict:error", [
    [
      "const guess = (await input.next()).value;",
      'let guess; while ((guess = (await input.next()).value) !== "black") console.log("No color.");',
    ],
  ]),
];
