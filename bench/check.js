import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { candycan, peakMemory, race, report, run, scratch } from "./measure.js";

const CORPUS = "test/corpus/candy";
/** Starts are alike, so this many are timed, and stand for all. */
const TIMED_STARTS = 10;

const java = ["Controller", "CandyGame"].map((it) => `${CORPUS}/java-scanner/la1/${it}.java`);
const built = join(scratch, "program");
// A version manager's script on PATH would slow each start.
const python = run(["python3", "-c", "import sys; print(sys.executable)"]).stdout.trim();

// C starts in a millisecond, which leaves little to save, so there the judging shows.
const PROGRAMS = [
  {
    folder: "java-scanner",
    compile: ["javac", "-d", scratch, ...java],
    start: ["java", "-cp", scratch, "la1.Controller"],
    atMost: 0.1,
    compilesAtMost: 3,
  },
  {
    folder: "python-chatty",
    start: [python, `${CORPUS}/python-chatty/candy.py`],
    yes: "y",
    atMost: 0.4,
  },
  { folder: "ruby-terse", start: ["ruby", `${CORPUS}/ruby-terse/candy.rb`], atMost: 0.15 },
  {
    folder: "c-scanf",
    compile: ["gcc", "-o", built, `${CORPUS}/c-scanf/candy.c`],
    start: [built],
    atMost: 2,
  },
  {
    folder: "cpp-cin",
    compile: ["g++", "-o", built, `${CORPUS}/cpp-cin/main.cpp`],
    start: [built],
    yes: "y",
    atMost: 2,
  },
];

for (const { folder, compile, start, yes = "1", atMost, compilesAtMost } of PROGRAMS) {
  let games;
  const check = () => {
    const { stdout } = run(candycan("check", "candy", `${CORPUS}/${folder}`, "--json"));
    ({ games } = JSON.parse(stdout).submissions[0]);
    if (games < 400) throw new Error(`${folder} was checked in only ${games} games.`);
  };
  const startOften = () => {
    const input = `20\n6\n24\n${yes}\n`;
    for (let started = 0; started < TIMED_STARTS; started++) run(start, { input });
  };
  const [checking, compiling, starting] = race(3, check, () => compile && run(compile), startOften);
  const plainly = compiling + (starting * games) / TIMED_STARTS;
  report(`check ${folder} / start it once per game`, [checking, plainly], {
    atMost,
  });
  if (compilesAtMost)
    report(`check ${folder} / compile it`, [checking, compiling], { atMost: compilesAtMost });
}

// Memory must not grow with output times games.
const ART = 'print(("  |" + "o*" * 30 + "|\\n") * 200)';
const TALKATIVE = [
  ["beans", "python-words/bean_game.py", "hand = random"],
  ["candy", "python-chatty/candy.py", "rounds += 1"],
];
for (const [game, file, inEachTurn] of TALKATIVE) {
  const source = readFileSync(`test/corpus/${game}/${file}`, "utf8");
  const program = join(scratch, `${game}.py`);
  writeFileSync(program, source.replace(inEachTurn, `${ART}; ${inEachTurn}`));
  const peak = peakMemory(candycan("check", game, program, "--thorough"));
  report(`${game} with 200 lines of art per turn, --thorough: memory / 500 MB`, [peak, 500], {
    atMost: 1,
    unit: "MB",
  });
}
