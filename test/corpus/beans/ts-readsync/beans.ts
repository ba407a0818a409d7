import { readSync } from "node:fs";

type Color = "black" | "white";

function ask(question: string): string {
  process.stdout.write(question);
  const byte = Buffer.alloc(1);
  let line = "";
  while (readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) {
    line += byte.toString();
  }
  return line.trim().toLowerCase();
}

const upTo = (n: number): number => Math.floor(Math.random() * n);
const can: Record<Color, number> = { black: 0, white: 0 };

function draw(): Color {
  const color: Color = upTo(can.black + can.white) < can.black ? "black" : "white";
  can[color]--;
  return color;
}

while (can.black + can.white < 2) {
  can.black = upTo(11);
  can.white = upTo(11);
}

console.log(`I filled the can with ${can.white} white beans and ${can.black} black beans.`);
const guess = ask("What color will the last one be? ");

while (can.black + can.white > 1) {
  ask("Enter to continue > ");
  const one = draw();
  const two = draw();
  const back: Color = one === two ? "black" : "white";
  can[back]++;
  console.log(`Out come a ${one} bean and a ${two} bean. In goes a ${back} bean.`);
  console.log(`That leaves ${can.white} white and ${can.black} black.`);
}

const last: Color = can.black === 1 ? "black" : "white";
console.log(
  guess === last ? `You win! The last bean was ${last}.` : `You lose! The last bean was ${last}.`,
);
