import assert from "node:assert";
import { plainC } from "./c.js";
import { candycan, race, report, run } from "./measure.js";

const GAMES = "5000000";
const options = ["--students", "30", "--low", "10", "--high", "60", "--games", GAMES, "--json"];
const meanMoves = {};
const times = race(
  3,
  () => {
    meanMoves.c = Number.parseFloat(run([plainC, "simulate", "30", "10", "60", GAMES]).stdout);
  },
  () => {
    meanMoves.ours = JSON.parse(run(candycan("simulate", "candy", ...options)).stdout).moves.mean;
  },
);
assert(Math.abs(meanMoves.c - meanMoves.ours) < 0.1, "both must play the same kind of game");
report("plain C / simulate candy", times, { atLeast: 8 });
