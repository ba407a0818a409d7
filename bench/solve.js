import assert from "node:assert";
import { appendFileSync, openSync } from "node:fs";
import { join } from "node:path";
import { dealCandy, seededRandom } from "candycan";
import { compileC } from "./c.js";
import { candycan, peakMemory, race, report, run, scratch } from "./measure.js";

function contestFile(deals) {
  const path = join(scratch, `${deals}.in`);
  const random = seededRandom(1);
  const deal = () => {
    const low = 2 * random(2, 5);
    const piles = dealCandy(random(15, 30), low, low + 2 * random(1, 25), random);
    return `${piles.length}\n${piles.join("\n")}\n`;
  };
  for (let done = 0; done < deals; done += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, deal).join(""));
  }
  appendFileSync(path, "0\n");
  return path;
}

const [small, large] = [100_000, 1_000_000].map(contestFile);
const plainC = compileC();
const solve = (file) => candycan("solve", "candy", "--icpc", "--file", file);
const ours = () => run(solve(small)).stdout;
const c = () => run([plainC, "solve"], { stdio: [openSync(small), "pipe", "pipe"] }).stdout;

assert(ours() === c(), "both must give the same answers");
report("solve --icpc / plain C", race(11, ours, c), { atMost: 1.5 });
report(
  "solve --icpc, ten times the deals: time",
  race(3, () => run(solve(large)), ours),
  { atMost: 10 },
);
const memory = [large, small].map((file) => peakMemory(solve(file)));
report("solve --icpc, ten times the deals: memory", memory, { atMost: 1.25, unit: "MB" });
