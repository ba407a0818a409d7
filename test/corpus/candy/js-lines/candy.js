const readline = require("node:readline");

const rl = readline.createInterface({ input: process.stdin });
const answers = [];
let pupils = [];

function current() {
  const low = answers[1];
  return [
    { text: "Step 1 of 4 - number of students", min: 15, max: 30 },
    { text: "Step 2 of 4 - lowest candy count", min: 4, max: 10, even: true },
    { text: "Step 3 of 4 - highest candy count", min: low + 2, max: low + 50, even: true },
    { text: "Step 4 of 4 - print after each move? 1 yes, 0 no", min: 0, max: 1 },
  ][answers.length];
}

function prompt() {
  const q = current();
  console.log(`${q.text} (${q.even ? "even, " : ""}${q.min} to ${q.max})`);
}

function print() {
  console.log(pupils.map((p) => String(p).padStart(4)).join(""));
}

function deal([size, low, high]) {
  const options = (high - low) / 2 + 1;
  pupils = Array.from({ length: size }, () => low + 2 * Math.floor(Math.random() * options));
  console.log("Opening hands:");
  print();
  console.log("Let the game begin.");
}

function play(loud) {
  while (pupils.some((p) => p !== pupils[0])) {
    pupils = pupils.map((p, i, all) => 2 * Math.ceil((p + all.at(i - 1)) / 4));
    if (loud) print();
  }
  console.log("Closing hands:");
  print();
}

rl.on("line", (line) => {
  const q = current();
  if (!q) return;
  const n = /^\d+$/.test(line.trim()) ? Number(line) : -1;
  if (n < q.min || n > q.max || (q.even && n % 2 !== 0)) {
    console.log("Not allowed.");
    prompt();
    return;
  }
  answers.push(n);
  if (answers.length === 3) deal(answers);
  if (answers.length < 4) {
    prompt();
  } else {
    play(n === 1);
    rl.close();
    process.stdin.destroy();
  }
});

prompt();
