import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addUploads } from "../../src/grading/intake.ts";
import { claimFolder } from "../../src/grading/open.ts";
import { skipsAnUpload } from "../../src/grading/skipped.ts";
import { readRoster } from "../../src/grading/submissions/roster.ts";
import { Machine } from "../../src/run/machine.ts";
import { zipOf } from "../support/check.js";
import { folderWith } from "../support/command.js";
import { CANDY } from "../support/grading.js";

const SETTINGS = { lab: CANDY, thorough: false, timeout: 10 };
const NAMES = ["candy.py", "candy (1).py", "helper.py", "pseudocode.txt", "Lab.zip", "Lab2.zip"];
const machine = new Machine();

async function uploadOf(name, at) {
  const code = `import helper # day ${at}`;
  const content = name.endsWith(".zip") ? await zipOf({ "candy.py": code }) : code;
  return [`7-40 - Ada - May ${at + 1}, 2026 621 PM - ${name}`, content];
}

/** What the latest attempt holds after these downloads, unless it waits for a person. */
async function filesAfter(downloads, path = join(folderWith(), "grades")) {
  const folder = claimFolder(path, () => {});
  for (const uploads of downloads) {
    const roster = await readRoster(folderWith(Object.fromEntries(uploads)));
    await addUploads(folder, "ada", roster.submissions[0], SETTINGS, machine);
    roster.close();
  }
  const attempts = folder.attempts.of("ada", SETTINGS);
  return skipsAnUpload(attempts) ? "waits" : attempts.at(-1).files;
}

test("downloads in any order give the files of one whole download, or wait until they do", async () => {
  const names = fc.array(fc.constantFrom(...NAMES), { minLength: 3, maxLength: 4 });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  const property = fc.asyncProperty(names, order, async (names, order) => {
    const uploads = await Promise.all(names.map(uploadOf));
    const whole = await filesAfter([uploads]);
    const shuffled = order.flatMap((at) => (uploads[at] ? [[uploads[at]]] : []));
    expect(whole).not.toBe("waits");
    expect(await filesAfter(uploads.map((upload) => [upload]))).toEqual(whole);
    expect([whole, "waits"]).toContainEqual(await filesAfter(shuffled));
    expect(await filesAfter([...shuffled, uploads])).toEqual(whole);
  });
  await fc.assert(property, { numRuns: 60 });
});

test("downloads that each leave out some uploads give those files too, or wait", async () => {
  const names = fc.array(fc.constantFrom(...NAMES), { minLength: 4, maxLength: 4 });
  const downloads = fc.array(fc.subarray([0, 1, 2, 3], { minLength: 1 }), {
    minLength: 2,
    maxLength: 4,
  });
  const property = fc.asyncProperty(names, downloads, async (names, downloads) => {
    const uploads = await Promise.all(names.map(uploadOf));
    const only = (days) => uploads.filter((_, day) => days.includes(day));
    const whole = await filesAfter([only(downloads.flat())]);
    expect([whole, "waits"]).toContainEqual(await filesAfter(downloads.map(only)));
  });
  const twiceWithoutTheFix = [
    ["Lab.zip", "candy.py", "Lab.zip", "pseudocode.txt"],
    [
      [2, 3],
      [0, 1, 3],
      [0, 3],
    ],
  ];
  await fc.assert(property, { numRuns: 40, examples: [twiceWithoutTheFix] });
});

const [EARLY, LATE] = ["05", "50"].map((seconds) => [
  `Lab_ada_attempt_2026-05-08-23-58-${seconds}_candy.py`,
  `print(${Number(seconds)})`,
]);

test("of two uploads in one minute the later counts, whichever came in first", async () => {
  const latest = await filesAfter([[LATE]]);
  expect(await filesAfter([[EARLY, LATE]])).toEqual(latest);
  expect(await filesAfter([[LATE], [EARLY]])).toEqual(latest);
  expect(await filesAfter([[LATE], [EARLY, LATE]])).toEqual(latest);
  expect(await filesAfter([[LATE], [EARLY, LATE], [EARLY, LATE]])).toEqual(latest);
});

test("an upload adds to one of the same minute that an earlier download had", async () => {
  const notes = ["Lab_ada_attempt_2026-05-08-23-58-50_pseudocode.txt", "Deal."];
  expect(await filesAfter([[EARLY], [notes]])).toEqual(await filesAfter([[EARLY, notes]]));
});

function dropSeconds(path) {
  const { attempts } = claimFolder(path, () => {});
  for (const attempt of attempts.of("ada", SETTINGS))
    attempts.add({ ...attempt, order: attempt.student.submitted }, () => undefined);
}

test("an older download does not undo the order of uploads that were stored without seconds", async () => {
  const path = join(folderWith(), "grades");
  const latest = await filesAfter([[EARLY, LATE]], path);
  dropSeconds(path);
  expect(await filesAfter([[EARLY]], path)).toEqual(latest);
});

test("two uploads that were stored without seconds are not taken for one", async () => {
  const path = join(folderWith(), "grades");
  const older = ["Lab_ada_attempt_2026-05-06-10-00-00_candy.py", "print(0)"];
  const notes = ["Lab_ada_attempt_2026-05-08-23-58-05_pseudocode.txt", "Deal."];
  const latest = await filesAfter([[older, notes, LATE]], path);
  dropSeconds(path);
  expect([latest, "waits"]).toContainEqual(await filesAfter([], path));
});

test("a whole download releases the total, whatever the earlier ones left out", async () => {
  const names = fc.array(fc.constantFrom(...NAMES), { minLength: 4, maxLength: 4 });
  const downloads = fc.array(fc.subarray([0, 1, 2, 3], { minLength: 1 }), { maxLength: 3 });
  const property = fc.asyncProperty(names, downloads, async (names, downloads) => {
    const uploads = await Promise.all(names.map(uploadOf));
    const partial = downloads.map((days) => days.map((day) => uploads[day]));
    expect(await filesAfter([...partial, uploads])).toEqual(await filesAfter([uploads]));
  });
  await fc.assert(property, { numRuns: 60 });
});

test("a whole download releases a total that waited before seconds were stored", async () => {
  const path = join(folderWith(), "grades");
  const notes = ["Lab_ada_attempt_2026-05-09-10-00-30_pseudocode.txt", "Deal."];
  expect(await filesAfter([[notes], [EARLY]], path)).toBe("waits");
  dropSeconds(path);
  expect(await filesAfter([[EARLY, notes]], path)).toEqual(await filesAfter([[EARLY, notes]]));
});
