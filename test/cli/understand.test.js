import { expect, test } from "vitest";
import { candycan, start } from "../support/command.js";

const HANDOUT_DEAL = "8 20 16 16 18 14 10 22 22 14 10 22 18 18 18 10";

test.each([
  [`solve candy ${HANDOUT_DEAL} --json`, "", '{"students":16,"moves":15,"final":20,"added":64}\n'],
  ["solve candy 0 0 --csv", "", "students,moves,final,added\n2,0,0,0\n"],
  [
    "solve candy 2 4 --trace",
    "",
    "   2   4\n   4   4\n2 students, 1 move, 4 each at the end, 2 added by the teacher.\n",
  ],
  [
    "solve beans --black 1 --white 3 --json",
    "",
    '{"black":1,"white":3,"turns":3,"last":"white"}\n',
  ],
  ["solve candy --file - --icpc", "2\n2\n4\n3\n6\n6\n6\n2 2 1000\n0\n", "1 4\n0 6\n1 502\n"],
  [
    "solve candy --file - --json",
    "A\u009b,2,4\n",
    '{"name":"A\\u009b","students":2,"moves":1,"final":4,"added":2}\n',
  ],
  ["solve candy --file - --csv", "=A1,2,4\n", "name,students,moves,final,added\n'=A1,2,1,4,2\n"],
  [
    "conjecture beans white%2 --json",
    "",
    '{"behavior":"constant","states":5150,"rises":null,"falls":null,"stays":{"before":{"black":2,"white":0},"after":{"black":1,"white":0}},"proved":true}\n',
  ],
  [
    "simulate candy --low 4 --high 4 --games 20 --csv",
    "",
    "measure,value,games\nmoves,0,20\nfinal,4,20\n",
  ],
])("%s", async (args, input, stdout) => {
  expect(await candycan(args, input)).toEqual({ stdout, stderr: "", status: 0 });
});

test.each([
  [`solve candy ${HANDOUT_DEAL}`, "", "This game took 15 moves."],
  ["play candy --deal 4,4,4,2", "0\n", "This game took 1 move."],
  ["solve beans --black 1 --white 3", "", "The whites stay odd."],
  ["play beans --black 2 --white 0", "b\n\n", "The whites stay even."],
])("%s explains only when asked", async (args, input, sentence) => {
  const plain = (await candycan(args, input)).stdout;
  const explained = (await candycan(`${args} --explain`, input)).stdout;
  expect(plain).not.toContain("Why");
  expect(explained.startsWith(plain)).toBe(true);
  expect(explained.replace(/\s+/g, " ")).toContain(sentence);
});

test("a conjecture may start with a minus, and shows a real move", async () => {
  const { stdout } = await candycan("conjecture beans -black");
  expect(stdout).toMatch(
    /falls, from 0 to -1:\n.*0 black and 2 white\n.*two white.*\n.*1 black and 0 white/,
  );
  expect(stdout).toContain("That settles it");
});

test("a seeded simulation repeats, and its longest game can be pasted", async () => {
  const first = await candycan("simulate candy --games 1,000 --seed 9");
  expect(await candycan("simulate candy --games 1000 --seed 9")).toEqual(first);
  const [, moves, deal] = /took (\d+) moves.*\n.*--deal "(.*)"/.exec(first.stdout);
  expect(JSON.parse((await candycan(`solve candy ${deal} --json`)).stdout).moves).toBe(
    Number(moves),
  );
});

test("simulated beans stand beside their odds", async () => {
  const args = "simulate beans --black 2 --white 0 --games 5 --seed 1";
  expect((await candycan(args)).stdout).toMatch(/two black +5 +100.0% +100.0%/);
  expect((await candycan(`${args} --csv`)).stdout).toContain("firstDraw,twoBlack,5,1\n");
  expect(JSON.parse((await candycan(`${args} --json`)).stdout)).toMatchObject({
    games: 5,
    seed: 1,
    last: { black: 5, white: 0 },
    firstDraw: { twoBlack: { seen: 5, exact: 1 } },
  });
});

test.each([
  ["--file -", "2 2\n2 4 6 8\n"],
  ["--file - --icpc", "2 2 2\n4 2 4 6 8\n0"],
])("with %s, results above a game that is too long stand", async (args, input) => {
  const { stdout, stderr, status } = await candycan(
    `solve candy ${args} --max-moves 2 --json`,
    input,
  );
  expect(stdout).toBe('{"students":2,"moves":0,"final":2,"added":0}\n');
  expect(stderr).toMatch(/line 2: The game is not over after 2 moves/);
  expect(status).toBe(2);
});

test("a file is solved as it arrives", async () => {
  const { child, done, until } = start(["solve", "candy", "--file", "-"]);
  child.stdin.write("2 4\n");
  await until("1 move");
  child.stdin.end();
  expect((await done).status).toBe(0);
});

test.each([
  ["solve candy 8 7", `student 2's pile is "7"`],
  ["solve candy 8 -2", `student 2's pile is "-2"`],
  ["solve candy", "--file PATH"],
  ["solve candy 2 4 --json --csv", "cannot be used with"],
  ["solve candy --file nowhere.csv", "Cannot read nowhere.csv: there is no such file"],
  ["solve candy --file test", "it is a folder"],
  ["solve beans --black 1", "--white"],
  ["conjecture candy mx", "Did you mean max?"],
  ["conjecture beans b", "Did you mean black?"],
  ["conjecture beans max", '"max". The names are'],
  ["conjecture beans 1/white", "the can of 1 black and 0 white"],
  ["conjecture beans white --jsno", 'Unknown option "--jsno". Did you mean --json?'],
  ["conjecture beans white --up-to 5001", "5,000"],
  ["simulate candy --games 1000000001", "1,000,000,000"],
  ["simulate candy --low 30", "at most --high, 24"],
  ["simulate beans --black 1 --white 0", "2 or more"],
])("%s is refused", async (args, message) => {
  const { stdout, stderr, status } = await candycan(args);
  expect(stderr).toContain(message);
  expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
});

test("a rare draw's chance is not rounded to nothing", async () => {
  const { stdout } = await candycan("simulate beans --black 2 --white 100 --games 1");
  expect(stdout).toMatch(/two black .* 0\.019%\n/);
});
