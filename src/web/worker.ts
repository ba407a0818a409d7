// Runs an experiment away from the page, and reports its statistics as they grow.
import { type BeanExperiment, BeanSimulation } from "../simulate/beans.ts";
import { type CandyExperiment, CandySimulation } from "../simulate/candy.ts";
import { messageOf } from "../text/error.ts";

const FRAME_MS = 50;
/** A million small games take a blink, too quick to watch the histogram take shape. */
const SHORTEST_RUN_MS = 1500;

self.onmessage = ({ data }: MessageEvent<CandyExperiment | BeanExperiment>) =>
  run(data).catch((error) => self.postMessage(messageOf(error)));

async function run(data: CandyExperiment | BeanExperiment): Promise<void> {
  const simulation = "students" in data ? new CandySimulation(data) : new BeanSimulation(data);
  const start = performance.now();
  let shownAt = -Infinity;
  for (const games of simulation.run()) {
    const early = start + (SHORTEST_RUN_MS * games) / data.games - performance.now();
    if (early > 0) await new Promise((resume) => setTimeout(resume, early));
    if (games === 0 || performance.now() - shownAt < FRAME_MS) continue;
    self.postMessage(simulation.statistics());
    shownAt = performance.now();
  }
  self.postMessage(simulation.statistics());
}
