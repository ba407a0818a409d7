import assert from "node:assert";
import { compileC } from "./c.js";
import { candycan, race, report, run } from "./measure.js";

const GAMES = "10000000";
const options = ["--students", "30", "--low", "10", "--high", "60", "--games", GAMES, "--json"];
const meanMoves = [];
const inC = (program) => () =>
  meanMoves.push(Number.parseFloat(run([program, "simulate", "30", "10", "60", GAMES]).stdout));
const [plain, packed, ours] = race(3, inC(compileC()), inC(compileC("-DPACKED")), () =>
  meanMoves.push(JSON.parse(run(candycan("simulate", "candy", ...options)).stdout).moves.mean),
);
assert(
  Math.max(...meanMoves) - Math.min(...meanMoves) < 0.1,
  "all must play the same kind of game",
);
report("plain C / simulate candy", [plain, ours], { atLeast: 8 });
report("C with eight piles to a word / simulate candy", [packed, ours], { atLeast: 3 });
