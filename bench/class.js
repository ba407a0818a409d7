import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { JOBS } from "../test/support/java.js";
import { candycan, peakMemory, race, report, run, scratch } from "./measure.js";

function classOf(students, program) {
  const folder = mkdtempSync(join(scratch, "class"));
  for (let student = 0; student < students; student++) {
    cpSync(`test/corpus/${program}`, join(folder, `student${student}`), { recursive: true });
  }
  return folder;
}

const grade = (folder) =>
  candycan("check", "candy", folder, "--class", "--out", mkdtempSync(join(scratch, "grades")));

// All 120 single checks would take many minutes. They are alike, so 12 are timed.
const java = classOf(120, "candy/java-scanner");
const [together, twelve] = race(
  1,
  () => run(grade(java)),
  () => {
    for (let student = 0; student < 12; student++)
      run(candycan("check", "candy", join(java, `student${student}`)));
  },
);
report("120 Java submissions as a class / one by one", [together, 10 * twelve], { atMost: 1.1 });

// Each of the Java solutions stands for several students, so there are many pairs to report.
const names = Object.keys(JOBS);
const many = mkdtempSync(join(scratch, "class"));
for (let student = 0; student < 300; student++) {
  const from = `test/corpus/java/${names[student % names.length]}`;
  cpSync(from, join(many, `student${student}`), { recursive: true });
}
const grades = mkdtempSync(join(scratch, "grades"));
const checkMany = () => run(candycan("check", "candy", many, "--class", "--out", grades));
const [checking] = race(1, checkMany);
// With its results kept, a second check does little but compare the programs again.
rmSync(join(grades, ".candycan/similar.json"));
const [comparing] = race(1, checkMany);
report("300 Java submissions: similarity / checking", [comparing, checking], { atMost: 0.1 });

const memory = [];
const grading = (students) => {
  const folder = classOf(students, "candy/c-scanf");
  return () => memory.push(peakMemory(grade(folder)));
};
report("ten times the class, in C: time", race(1, grading(120), grading(12)), { atMost: 11 });
report("ten times the class, in C: memory", memory, { atMost: 1.5, unit: "MB" });
