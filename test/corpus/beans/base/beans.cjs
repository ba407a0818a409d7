const readline = require("node:readline");

const input = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const below = (limit) => Math.floor(Math.random() * limit);

async function main() {
  let black = below(11);
  let white = below(11);
  console.log(`The can has ${black} black and ${white} white beans.`);
  console.log("Which colour will be last?");
  const guess = (await input.next()).value;
  while (black + white > 1) {
    console.log("Press Enter to draw.");
    await input.next();
    const first = below(black + white) < white ? 1 : 0;
    const second = below(black + white - 1) < white - first ? 1 : 0;
    const whites = first + second;
    const back = whites === 1 ? "white" : "black";
    console.log(`You drew ${2 - whites} black and ${whites} white.`);
    console.log(`A ${back} bean goes back.`);
    black -= 2 - whites;
    white -= whites;
    if (back === "black") black++;
    else white++;
    console.log(`Now there are ${black} black and ${white} white.`);
  }
  const last = white === 1 ? "white" : "black";
  console.log(`The last bean is ${last}.`);
  console.log(guess === last ? "You won!" : "You lost.");
}

main().then(() => process.exit());
