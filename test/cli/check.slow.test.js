import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";

const LAB = '{"version": 1, "game": "beans", "title": "Lab 9", "points": {"runs": 7, "fill": 3}}';

test("--lab gives the title and the points, and --rubric wins over it", async () => {
  const cwd = folderWith({ "beans.cjs": "beans(", "lab.json": LAB, "rubric.json": '{"runs": 9}' });
  const run = (command) => candycan(command, "", { cwd });
  const { stdout } = await run("check beans beans.cjs --lab lab.json --rubric rubric.json");
  expect(stdout).toMatch(/^Lab 9: beans.cjs/);
  expect(stdout).toMatch(/FAIL +runs +0\/9\n +not tried +fill +\?\/3 +waits for runs\n/);
  expect(await run("check candy beans.cjs --lab lab.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is a lab for beans"),
  });
});

test("a class's report fits 80 columns", async () => {
  const name = "Maria-Magdalena Featherstonehaugh";
  const cwd = folderWith({ [`${name}/beans.cjs`]: "beans(", [`${name} II/essay.pdf`]: "essay" });
  const { stdout } = await candycan("check beans . --class", "", { cwd });
  expect(stdout).toContain("1 failed check\n    a syntax error\n    90 points to grade by hand\n");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});
