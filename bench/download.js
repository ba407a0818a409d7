import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./measure.js";

/** The arguments that check a class in which everyone has one failed check, with its evidence. */
export function classWithMistake(size) {
  const download = mkdtempSync(join(scratch, "download"));
  const source = readFileSync("test/corpus/candy/c-scanf/candy.c", "utf8").replace("%4d", "%6d");
  for (let student = 0; student < size; student++) {
    mkdirSync(join(download, `s${student}`));
    writeFileSync(join(download, `s${student}/candy.c`), `// By student ${student}\n${source}`);
  }
  // A check worth 0 lets the command end well.
  const rubric = join(scratch, "rubric.json");
  writeFileSync(rubric, '{"width": 0}');
  return ["check", "candy", download, "--class", "--rubric", rubric];
}
