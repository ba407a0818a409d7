import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import * as library from "candycan";
import { expect, test } from "vitest";
import { candycan, folderWith } from "./support/command.js";
import { filesInZip } from "./support/zip.js";

test("the library exports these names and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "allEqual",
    "beanTurns",
    "candyRows",
    "dealCandy",
    "drawBeans",
    "lastBean",
    "passCandy",
    "seededRandom",
    "takeTurn",
  ]);
  expect([...library.candyRows([4, 4, 4, 2])].at(-1)).toEqual([4, 4, 4, 4]);
});

test("the library imports nothing, from Node or elsewhere", () => {
  expect(readFileSync("dist/index.js", "utf8")).not.toMatch(/^import\b|\brequire\(|\bprocess\./m);
});

test("the hand-in zip holds what the lab asks for, and plays elsewhere", async () => {
  const folder = folderWith();
  execFileSync(process.execPath, ["scripts/handin.js", join(folder, "handin.zip")]);
  const zipped = Object.entries(await filesInZip(join(folder, "handin.zip")));
  const files = Object.fromEntries(zipped.map(([name, bytes]) => [name, bytes.toString()]));
  expect(files["pseudocode.md"]).toContain("METHOD passCandy");
  const sources = Object.keys(files).filter((name) => name.startsWith("src/"));
  const imported = sources.flatMap((name) =>
    [...files[name].matchAll(/from "(\..*)"/g)].map(([, path]) => posix.join(name, "..", path)),
  );
  expect(new Set(sources)).toEqual(new Set(["src/cli/handin.ts", ...imported]));
  expect(sources).toHaveLength(6);
  writeFileSync(join(folder, "game.cjs"), files["candy-game.cjs"]);
  const played = execFileSync(process.execPath, ["game.cjs", "7"], {
    cwd: folder,
    input: files["sample-input.txt"],
  });
  expect(played.toString()).toBe(
    (await candycan("play candy --seed 7", files["sample-input.txt"])).stdout,
  );
  expect(played.toString()).toBe(files["sample-output.txt"]);
});
