import { expect, test } from "vitest";
import { version } from "../../package.json";
import { candycan, start } from "../support/command.js";

const ENTERS = "\n".repeat(20);

// People keep seeds: these games may never change.
test("a seed gives the same candy game in every release", async () => {
  const { stdout, stderr, status } = await candycan("play candy --seed 7", "16\n6\n24\n0\n");
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  expect(stdout.match(/^ +\d.*/gm)).toMatchInlineSnapshot(`
    [
      "   6  22   8  22  20  16  22   6  10  12  12   8  10  24   8  18",
      "  20  20  20  20  20  20  20  20  20  20  20  20  20  20  20  20",
    ]
  `);
});

test("a seed gives the same bean game in every release", async () => {
  const { stdout } = await candycan("play beans --seed 7", `black\n${ENTERS}`);
  const numbers = stdout.match(/^(There|Grabbed).*/gm).map((line) => line.match(/\d+/g).join("+"));
  expect(numbers.join(" ")).toMatchInlineSnapshot(`"2+5 0+2 1+1 1+1 1+1 0+2 1+1"`);
});

test.each([
  ["CRLF", "16\r\n6\r\n24\r\n0\r\n"],
  ["CR", "16\r6\r24\r0\r"],
  ["no last newline", "16\n6\n24\n0"],
  ["a byte-order mark", "\ufeff16\n6\n24\n0\n"],
  ["UTF-16", Buffer.from("\ufeff16\r\n6\r\n24\r\n0\r\n", "utf16le")],
])("answers with %s play the same game", async (_, input) => {
  const clean = await candycan("play candy --seed 1", "16\n6\n24\n0\n");
  expect(await candycan("play candy --seed 1", input)).toEqual(clean);
});

test("answers typed one at a time are read as they come", async () => {
  const { child, done, until } = start(["play", "beans", "--black", "2", "--white", "0"]);
  await until("What color");
  child.stdin.write("b\r");
  await until("Hit enter");
  child.stdin.write("\n\n");
  expect((await done).stdout).toMatch(/you WON!\n$/);
});

test("options replace their questions, and may lie outside the lab's range", async () => {
  const { stdout } = await candycan("play candy --students 3 --low 2 --high 2", "0\n");
  expect(stdout).toMatch(/^The original deal is:\n\n {3}2 {3}2 {3}2\n/);
  const given = await candycan(["play", "candy", "--deal", "[8, 20, 16]"], "1\n");
  expect(given.stdout).toMatch(/\n {2}12 {2}14 {2}18\n.*\n {2}16 {2}16 {2}16\n$/s);
});

test.each([
  ["1\n15\n4\n6\n0\n", "The original deal is"],
  [`3\nBeans\nb\n${ENTERS}`, "The last bean is"],
])("the bare command offers both games and plays on a pipe", async (input, expected) => {
  const { stdout, status } = await candycan([], input);
  expect(stdout).toMatch(/Candy Game\n.*Bean Can/);
  expect(stdout).toContain(expected);
  expect(status).toBe(0);
});

test.each([
  ["play candy --students abc", '--students is "abc", but must be a whole number from 1 to 10,000'],
  ["play candy --students 10001", "10,000"],
  ["play candy --low 4", "--low and --high come together"],
  ["play candy --low 5 --high 8", '--low is "5", but must be an even number'],
  ["play candy --low 8 --high 4", "--low is 8, but must be at most --high, 4"],
  ["play candy --deal 8,7", `student 2's pile is "7"`],
  ["play candy --deal 8,0", `student 2's pile is "0"`],
  ["play candy --deal 8,,4", "student 2's pile is missing"],
  ["play candy --deal 2,000", "ambiguous"],
  ["play candy --deal 8,4 --students 2", "cannot be used with"],
  ["play candy --seed 4294967296", "4,294,967,295"],
  ["play candy --seed \u001b[2J", '"\\u001b[2J"'],
  ["play beans --black 0 --white 0", "empty"],
  ["play beans --white 1000001", "1,000,000"],
  ["play beans --max 0", "from 1 to"],
  ["play bean", 'Unknown command "bean". Did you mean beans?'],
  ["play candy --deal 8 20", "in quotes"],
  ["play 8", "Name the game first"],
  ["play", "Usage:"],
])("%s is refused", async (args, message) => {
  const { stdout, stderr, status } = await candycan(args);
  expect(stderr).toContain(message);
  expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
});

test("a game past --max-moves is stopped", async () => {
  const play = (limit) => candycan(`play candy --deal 2,4,6,8 --max-moves ${limit}`, "0\n");
  expect(await play(3)).toMatchObject({ status: 2, stderr: expect.stringContaining("3 moves") });
  expect(await play(4)).toMatchObject({ status: 0 });
});

test("input that ends mid-game is an error", async () => {
  expect(await candycan("play candy", "16\n")).toMatchObject({
    status: 2,
    stderr: "error: The input ended before the game was over.\n",
  });
});

test("an endless line is refused without waiting for its end", async () => {
  const { child, done } = start(["play", "candy"]);
  child.stdin.write(`16\n${"9".repeat(2 ** 21)}`);
  const { status, stderr } = await done;
  expect(stderr).toContain("line 2 is longer than 1 MB");
  expect(status).toBe(2);
});

const LONG_GAME = "play candy --students 5000 --low 2 --high 1000000000".split(" ");

test.skipIf(process.platform === "win32").each([
  ["at a question", ""],
  ["in a long game", "0\n"],
])("Ctrl-C %s gives 130", async (_, input) => {
  const { child, done, until } = start(LONG_GAME);
  child.stdin.write(input);
  await until(input ? "inclusive:\n\n" : "inclusive:");
  child.kill("SIGINT");
  expect(await done).toMatchObject({ status: 130, stderr: "" });
});

test("a closed pipe ends the command quietly", async () => {
  const { child, done, until } = start(LONG_GAME);
  child.stdin.write("1\n");
  await until("inclusive:\n\n");
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
});

test("--version, and --help with examples", async () => {
  expect(await candycan("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  for (const args of ["--help", "play --help", "play candy --help", "play beans --help"]) {
    expect((await candycan(args)).stdout).toMatch(/Examples:\n {2}candycan play/);
  }
});
