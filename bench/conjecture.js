import assert from "node:assert";
import { candycan, node, race, report, run } from "./measure.js";

const states = (command) => () => JSON.parse(run(command).stdout).states;
const ours = states(candycan("conjecture", "beans", "white % 2", "--up-to", "3000", "--json"));
const loop = states(node("bench/conjecture-loop.cjs", "3000"));

assert(ours() === loop(), "both must list the same cans");
report("conjecture beans / a plain loop", race(7, ours, loop), { atMost: 10 });
