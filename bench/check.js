import { readdirSync } from "node:fs";
import { candycan, race, report, run, scratch } from "./measure.js";

const SUBMISSION = "test/corpus/candy/java-scanner";
const sources = readdirSync(`${SUBMISSION}/la1`).map((file) => `${SUBMISSION}/la1/${file}`);

// The checker plays a varying number of games, so each round has its own baseline.
const rounds = Array.from({ length: 3 }, () => {
  let runs;
  const check = () => {
    runs = JSON.parse(run(candycan("check", "candy", SUBMISSION, "--json")).stdout).submissions[0]
      .runs;
  };
  const compileAndStart = () => {
    run(["javac", "-d", scratch, ...sources]);
    for (let started = 0; started < runs; started++) {
      run(["java", "-cp", scratch, "la1.Controller"], { input: "15\n6\n24\n1\n" });
    }
  };
  return race(1, check, compileAndStart);
});
const [, median] = rounds.sort(([a, b], [c, d]) => a / b - c / d);
report("check a Java program / compile it and start it as often", median, { atMost: 1.3 });
