import { candycan, node, race, report, run } from "./measure.js";

const game = () => run(candycan("play", "candy"), { input: "30\n10\n60\n1\n" });
const bareNode = () => run(node("-e", "0"));
report("a whole candy game / node -e 0", race(41, game, bareNode), { atMost: 2 });
