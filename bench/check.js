import { readdirSync } from "node:fs";
import { join } from "node:path";
import { candycan, race, report, run, scratch } from "./measure.js";

const CORPUS = "test/corpus/candy";
/** Starts are alike, so this many are timed, and stand for all. */
const TIMED_STARTS = 20;

const java = readdirSync(`${CORPUS}/java-scanner/la1`).map(
  (it) => `${CORPUS}/java-scanner/la1/${it}`,
);
const built = join(scratch, "program");
// A version manager's script on PATH would slow each start.
const python = run(["python3", "-c", "import sys; print(sys.executable)"]).stdout.trim();

// A program that starts in a millisecond, as in C, leaves nothing to save: there the judging shows.
const PROGRAMS = [
  [
    "Java",
    "java-scanner",
    ["javac", "-d", scratch, ...java],
    ["java", "-cp", scratch, "la1.Controller"],
    0.15,
  ],
  ["Python", "python-chatty", undefined, [python, `${CORPUS}/python-chatty/candy.py`], 0.4],
  ["Ruby", "ruby-terse", undefined, ["ruby", `${CORPUS}/ruby-terse/candy.rb`], 0.15],
  ["C", "c-scanf", ["gcc", "-o", built, `${CORPUS}/c-scanf/candy.c`], [built], 2],
  ["C++", "cpp-cin", ["g++", "-o", built, `${CORPUS}/cpp-cin/main.cpp`], [built], 2],
];

for (const [language, folder, compile, start, atMost] of PROGRAMS) {
  let games;
  const check = () => {
    const { stdout } = run(candycan("check", "candy", `${CORPUS}/${folder}`, "--json"));
    ({ games } = JSON.parse(stdout).submissions[0]);
    if (games < 400) throw new Error(`${folder} was checked in only ${games} games.`);
  };
  const startOften = () => {
    const input = `20\n6\n24\n${language === "Python" ? "yes" : 1}\n`;
    for (let started = 0; started < TIMED_STARTS; started++) run(start, { input });
  };
  const [checking, compiling, starting] = race(3, check, () => compile && run(compile), startOften);
  const plainly = compiling + (starting * games) / TIMED_STARTS;
  report(`check ${language} / compile it and start it once per game`, [checking, plainly], {
    atMost,
  });
}
