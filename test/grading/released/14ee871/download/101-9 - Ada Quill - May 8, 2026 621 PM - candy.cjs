const readline = require("node:readline");

const input = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(low, high, step) {
  console.log(`Type a number from ${low} to ${high}:`);
  while (true) {
    const text = (await input.next()).value.trim();
    const number = Number(text);
    if (number >= low && number <= high && number % step === 0) return number;
    console.log("That will not do. Again:");
  }
}

function show(piles) {
  console.log(piles.map((pile) => String(pile).padStart(4)).join(""));
}

function pass(piles) {
  const next = piles.map((pile, i) => pile / 2 + piles.at(i - 1) / 2);
  return next.map((pile) => pile + (pile % 2));
}

function over(piles) {
  return piles.every((pile) => pile === piles[0]);
}

async function main() {
  console.log("How many students?");
  const students = await ask(15, 30, 1);
  console.log("Smallest pile?");
  const low = await ask(4, 10, 2);
  console.log("Largest pile?");
  const high = await ask(low + 2, low + 50, 2);
  const random = () => low + 2 * Math.floor(Math.random() * ((high - low) / 2 + 1));
  let piles = Array.from({ length: students }, random);
  show(piles);
  console.log("Show every move? (1 for yes, 0 for no)");
  const loud = (await ask(0, 1, 1)) === 1;
  while (!over(piles)) {
    piles = pass(piles);
    if (loud) show(piles);
  }
  if (!loud) show(piles);
}

main().then(() => process.exit());
