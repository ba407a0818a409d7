import { join } from "node:path";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";

const LAB = "--lab test/labs/version-1.jsonc";
const ENDLESS = "2,4,6,12 --pass both";

test.each([
  [
    `solve candy ${ENDLESS} --json`,
    '{"students":4,"moves":null,"final":null,"added":null,"cycle":{"start":1,"length":2}}\n',
  ],
  [`solve candy ${ENDLESS} --csv`, "students,moves,final,added,cycleStart,cycleLength\n4,,,,1,2\n"],
  [
    "solve candy 1 2 3 4 5 --odd add-first --json",
    '{"students":5,"moves":6,"final":6,"added":15}\n',
  ],
  [
    `solve candy 2 4 ${LAB} --trace`,
    "    2    4\n    2    2\n2 students, 1 move, 2 each at the end, 2 eaten.\n",
  ],
  [`solve candy 2 4 ${LAB} --odd add --json`, '{"students":2,"moves":1,"final":4,"added":2}\n'],
  [
    "solve beans --black 2 --white 1 --put-back white,black,black --json",
    '{"black":2,"white":1,"turns":2,"last":null,"chance":{"black":0.333333333333,"white":0.666666666667}}\n',
  ],
])("%s", async (args, stdout) => {
  expect(await candycan(args)).toEqual({ stdout, stderr: "", status: 0 });
});

test.each([
  ["1", 3],
  ["0", 1],
])("play stops where a row comes again (printing: %s)", async (choice, rows) => {
  const { stdout, status } = await candycan(`play candy --deal ${ENDLESS}`, choice);
  const played = stdout.split("inclusive:\n\n")[1];
  expect(played.match(/^ +\d/gm)).toHaveLength(rows);
  expect(played).toContain("   8   4   8   4\nThe game never ends: move 3 brings back");
  expect(status).toBe(0);
});

test.each([
  ["1000,2", " 1000    2", "  502  502"],
  ["999,997 --odd add-first", "  999  997", "  999  999"],
])("the deal %s widens every row", async (deal, first, last) => {
  const { stdout } = await candycan(`play candy --deal ${deal}`, "1\n");
  expect(stdout.match(/^ +\d.*/gm)).toEqual([first, last]);
});

test("the printed lab, saved as UTF-16 and changed, sets the game", async () => {
  const { stdout } = await candycan("lab beans");
  const text = stdout.replace('"max": 10', '"max": 2').replace(/\["black".*\]/, '"w,w,w"');
  const lab = join(folderWith({ lab: Buffer.from(`\ufeff${text}`, "utf16le") }), "lab");
  const game = await candycan(
    ["play", "beans", "--black", "2", "--lab", lab, "--seed", "7"],
    "w\n\n\n\n",
  );
  expect(game.stdout).toMatch(/^There are 2 .* [0-2] white.*back a white.*WON/s);
});

test("simulate and conjecture follow the lab", async () => {
  const { stdout } = await candycan(`simulate candy ${LAB} --games 50`);
  expect(stdout).toMatch(/The students ate \d.*--deal ".*" --pass left --odd eat\n$/s);
  expect((await candycan(`conjecture candy total ${LAB}`)).stdout).toMatch(
    /never rose.*eat the odd/s,
  );
});

test.each([
  ["play candy --pass up", '--pass is "up", but must be right, left or both.'],
  ["solve candy 1 2 --odd eat", `student 1's pile is "1"`],
  ["play beans --put-back black", "three colors"],
  [`play beans ${LAB}`, "is a lab for candy, but this command is for beans"],
  ["play candy --lab nowhere.json", "Cannot read nowhere.json: there is no such file"],
  [`play candy --lab ${process.execPath}`, "larger than 1 MB"],
])("%s is refused", async (args, message) => {
  const { stdout, stderr, status } = await candycan(args);
  expect(stderr).toContain(message);
  expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
});
