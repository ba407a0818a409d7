// What a student is shown, and the parts of the judges that whole programs reach only by chance.

import { describe, expect, test } from "vitest";
import { winLossClaims } from "../../src/judge/beans/closing.ts";
import { errorLines, excerpt } from "../../src/judge/excerpt.ts";
import { judgeProgram, reviewJava } from "../../src/judge/judge.ts";
import { settle } from "../../src/judge/prerequisites.ts";
import { judgeRuns } from "../../src/judge/runs.ts";
import { findingOf } from "../../src/judge/wording.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { composed } from "../support/composed.js";
import { checkInMemory, checkVariant, edited, playable } from "../support/in-memory.js";

describe("an excerpt", () => {
  const numbered = (name, length) => Array.from({ length }, (_, at) => `${name}${at}`);
  const run = {
    outputs: ["Hello\nthere\n\nmore\nSize?\n", "Ready?\n", numbered("row", 12).join("\n")],
    answers: ["20", ""],
    errors: "",
  };

  test("keeps the opening, the answers and the place, and says how to get there", () => {
    expect(excerpt({ run, line: 17, column: 3 }, "here").split("\n")).toEqual([
      ...["  Hello", "  there", "  ...", "  Size?", "> 20", "  ..."],
      ...numbered("  row", 10).slice(3),
      ...["     ^^^ here", "  row10", "  ...", ""],
      "Lines with > are what was typed.",
      "To see this, type: 20, then Enter",
    ]);
  });

  test("warns that games differ only of a bug that does not always show", () => {
    const warns = (isOccasional) => excerpt({ run, isOccasional }, "").includes("Games differ");
    expect([warns(true), warns(false)]).toEqual([true, false]);
  });

  test("keeps a note at the left, for a narrow screen", () => {
    expect(excerpt({ run, line: 17, column: 20 }, "here")).toContain(
      `\nhere ${"-".repeat(17)}^^^\n`,
    );
  });

  test.each(['"Move 1: " + ', '"After one more move:" + ', ""])(
    "lines the expected row up under %j",
    async (label) => {
      const checks = await checkVariant("candy", [
        [
          "if (loud) show(piles);",
          `if (loud) console.log(${label}piles.map((pile) => String(pile).padStart(4)).join(""));`,
        ],
        ["pile + (pile % 2)", "pile - (pile % 2)"],
      ]);
      const { transcript, message } = checks.find((it) => it.id === "passing");
      const [, row, expected, pointer] = /(.*)\n(expected: .*)\n(.*)/.exec(transcript);
      const ends = (line) =>
        [...line.matchAll(/\d+/g)].slice(-20).map((it) => it.index + it[0].length);
      expect(ends(expected)).toEqual(ends(row));
      const [, has] = /has (\d+) but .* half of student \d+'s/.exec(message);
      expect(Number.parseInt(row.slice(pointer.indexOf("^^^")), 10)).toBe(Number(has));
    },
  );

  test("keeps both ends of a long error, without our launcher's lines", () => {
    const errors = [...numbered("e", 13), "  at CandycanLauncher.main", " "].join("\n");
    const kept = [...numbered("e", 8), "...", "e10", "e11", "e12"];
    expect(errorLines(errors)).toBe(kept.map((line) => `! ${line}`).join("\n"));
  });
});

test.each([
  [["crashed"], "NullPointerException", "fail", "It crashed"],
  [["crashed"], "Error in your guess. You lost!", "error", "a message of its own"],
  [["crashed"], "Error: too few\n    at main (beans.js:3:9)", "fail", "It crashed in beans.js"],
  [["timeout"], "ModuleNotFoundError", "fail", "neither ended nor asked"],
  [["timeout", "slow"], "", "error", "a longer --timeout"],
  [["exited", "disk"], "", "fail", "wrote more to files"],
])(
  "runs that end as %j with errors %j are a %s, with no guess at a cause",
  (ends, errors, status, message) => {
    const runs = ends.map((end) => ({ outputs: ["Size?", ""], answers: ["20"], end, errors }));
    expect(findingOf(judgeRuns(runs), "")).toMatchObject({
      status,
      message: expect.stringContaining(message),
      cause: undefined,
    });
  },
);

test("a check that was not tried names the failed check, not another check that was not tried", () => {
  const otherwise = { status: "error" };
  const settled = settle(
    "candy",
    { runs: { status: "pass" }, "lower-range": { status: "fail" } },
    () => otherwise,
  );
  expect(settled.width).toEqual({ status: "skip", blockedBy: "lower-range" });
  expect(settle("beans", { runs: { status: "pass" } }, () => otherwise).verdict).toBe(otherwise);
});

test.each([
  ["You win, I lose!", "You lose, I win!"],
  ["You win a point!", "You went and lost"],
  ["You dident lose", "You aint a winner"],
  ["You didnt lose", "You can't win them all"],
  ["You didn't lose.", "You did not win."],
  ["Sorry to say it, but the computer lost. Well done", "The house won"],
  ["Vous ne vous êtes pas trompé : gagné !", "Il n'est pas noir : perdu !"],
  ["¡Ganaste!", "No has ganado"],
  ["Vous avez gagné", "Vous n'avez pas gagné"],
  ["Du hast gewonnen", "Nicht richtig"],
  ["Parabéns!", "Você não acertou"],
  ["Je hebt gewonnen", "Niet goed geraden"],
])("%j is a win, and %j a loss", (win, loss) => {
  expect([win, loss].map((text) => winLossClaims(text).at(-1))).toEqual([1, -1]);
});

const methods = (count) =>
  Array.from({ length: count }, (_, at) => `void m${at}() { m${at + 1}(); }`).join("\n");
const MAIN = "public static void main(String[] args)";

test.each([
  [
    `class Controller { ${MAIN} { new CandyGame().m0(); } } class CandyGame { ${methods(6)} }`,
    "pass",
    "six methods",
  ],
  [
    `class Controller { ${MAIN} { new CandyGame().m0(); } } class CandyGame { CandyGame() {} ${methods(5)} }`,
    "fail",
    "has 5 methods",
  ],
  [
    `class Controller { ${MAIN} { /* CandyGame */ } } class CandyGame { ${methods(6)} }`,
    "fail",
    "never uses it",
  ],
  [`class Controller {} class CandyGame { ${MAIN} {} }`, "fail", "must be in the class Controller"],
  [
    `class Main { ${MAIN} {} } class CandyGame {}`,
    "fail",
    "no class Controller. Its classes are: Main, CandyGame.",
  ],
])("the structure of %j", (source, status, message) => {
  expect(
    reviewJava(DEFAULT_LABS.candy, [{ path: "A.java", text: source }]).findings.structure,
  ).toMatchObject({
    status,
    message: expect.stringContaining(message),
  });
});

test("a verdict does not fail on a spelling of the guess that no prompt offered", async () => {
  // It takes 1 for white and 2 for black, and says so nowhere.
  const main = async ({ print, readLine }, random) => {
    let [black, white] = [random(1, 10), random(1, 10)];
    print(`The can holds ${black} black and ${white} white beans.\nYour guess?`);
    const guess = { 1: "white", 2: "black" }[await readLine()];
    if (!guess) return print("That is no guess.");
    while (black + white > 1) {
      print("Press Enter");
      await readLine();
      const first = Number(random(0, black + white - 1) < white);
      const whites = first + Number(random(0, black + white - 2) < white - first);
      [black, white] = whites === 2 ? [black + 1, white - 2] : [black - 1, white];
      print(`Drew ${2 - whites} black and ${whites} white.\nLeft: ${black} black, ${white} white`);
    }
    const last = white ? "white" : "black";
    print(`The last bean is ${last}. You ${guess === last ? "won" : "lost"}!`);
  };
  const checks = await checkInMemory(DEFAULT_LABS.beans, main);
  expect(checks.filter(({ status }) => status !== "pass")).toMatchObject([
    { id: "verdict", status: "error" },
  ]);
});

test.each([12, 16])("the two colors of the question are no draw, with seed %i", async (seed) => {
  const main = composed("beans", seed, "whiteForWhites");
  const checks = await checkInMemory(DEFAULT_LABS.beans, main, { seed });
  expect(checks.filter(({ status }) => status === "fail")).toMatchObject([{ id: "put-back" }]);
});

test("a spelling that is taken for one color alone is not the last to be tried", async () => {
  // It asks for "schwarz/weiß", and refuses "weiss".
  const checks = await checkInMemory(DEFAULT_LABS.beans, composed("beans", 4), { seed: 4 });
  expect(checks.filter(({ status }) => status !== "pass")).toEqual([]);
});

test("draws do not seem alike because a bug hides the others", async () => {
  const { edits } = BEANS_VARIANTS.find(({ name }) => name.startsWith("counts its beans in words"));
  const checks = await checkVariant("beans", edits, { seed: 3, sharesProcess: true });
  expect(checks.filter(({ status }) => status === "fail")).toMatchObject([{ id: "counts" }]);
});

test("a final row that cannot be read is shown in a game that was told no", async () => {
  const seats = "show(piles.map((_, seat) => seat + 1));";
  const checks = await checkVariant("candy", [["if (!loud) show(piles);", `if (!loud) ${seats}`]]);
  const { status, transcript } = checks.find(({ id }) => id === "quiet-mode");
  expect([status, transcript]).toEqual(["error", expect.stringMatching(/type: .*, 0$/)]);
});

test("games that could not be followed are not cleared by the others", async () => {
  // Two white beans cost only one, and the games without such a draw are right.
  const checks = await checkInMemory(DEFAULT_LABS.beans, composed("beans", 16, "whiteStays"), {
    seed: 16,
  });
  expect(checks.find(({ id }) => id === "counts").status).toBe("error");
});

test("one pile that is printed forever is no equal deal", async () => {
  const checks = await checkVariant("candy", [
    ["  show(piles);", "while (true) show([piles[0]]);"],
  ]);
  expect(checks.filter(({ status }) => status === "fail").map(({ id }) => id)).toEqual(["runs"]);
});

test("an endless loop fails nothing if a busy machine stops it at the time limit", async () => {
  const stuck = playable(edited("candy", [["  show(piles);", "while (true) show([piles[0]]);"]]));
  const run = async (play) => {
    const transcript = await stuck.run(play);
    return transcript.end === "waiting" ? transcript : { ...transcript, end: "slow" };
  };
  const { findings } = await judgeProgram(DEFAULT_LABS.candy, { ...stuck, run }, false);
  expect(findings.runs.message).toContain("a longer --timeout");
  expect(Object.values(findings).filter(({ status }) => status === "fail")).toEqual([]);
});
