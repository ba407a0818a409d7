// Timed as a grader meets it: from the command to the list in a browser, and from Enter to "Saved".
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { launchBrowser } from "../test/support/browser.js";
import { startDesk } from "../test/support/desk.js";
import { classWithMistake } from "./download.js";
import { candycan, median, report, run, scratch, secondsOf } from "./measure.js";

const ROUNDS = 7;

const model = join(scratch, "desk-grades");
run(candycan(...classWithMistake(1), "--out", model));

/** Each graded student has one of these, so that one in five has the item that is changed. */
const ITEMS = await (async () => {
  const desk = await startDesk(model);
  const { rubric } = await (await fetch(`${desk.address}api/students/s0`)).json();
  await desk.kill();
  return rubric.items.slice(0, 5).map(({ id }) => id);
})();

/** A class of copies of that student. All but the first few are graded already. */
function classOf(size) {
  const folder = mkdtempSync(join(scratch, "desk"));
  cpSync(model, folder, { recursive: true });
  const attemptsOf = (key) => join(folder, ".candycan/submissions", key);
  const [id] = readdirSync(attemptsOf("s0"));
  const attempt = JSON.parse(readFileSync(join(attemptsOf("s0"), id, "attempt.json"), "utf8"));
  const keys = Array.from({ length: size }, (_, at) => `s${at}`);
  for (const key of keys.slice(1)) {
    cpSync(attemptsOf("s0"), attemptsOf(key), { recursive: true });
    const copy = { ...attempt, key, student: { name: key } };
    writeFileSync(join(attemptsOf(key), id, "attempt.json"), JSON.stringify(copy));
  }
  const decided = (change) => ({ at: "2026-05-10T10:00:00Z", attempt: id, changes: [change] });
  const students = keys.slice(ROUNDS + 1).map((key, at) => ({
    key,
    history: [
      decided({ kind: "items", name: "pseudocode", value: ITEMS[at % ITEMS.length] }),
      decided({ kind: "comment", value: `Name your constants.\nA word for ${key} alone.` }),
    ],
  }));
  writeFileSync(join(folder, "decisions.json"), JSON.stringify({ version: 1, students }));
  return folder;
}

async function openAndSave(browser, folder, student) {
  const page = await browser.newPage();
  const until = (selector) => page.waitForFunction((css) => document.querySelector(css), selector);
  let desk;
  try {
    const opening = await secondsOf(async () => {
      desk = await startDesk(folder);
      await page.goto(desk.address);
      await until("tbody tr");
    });
    await page.keyboard.press("n");
    await until(".code");
    await page.keyboard.type("35");
    const saving = await secondsOf(async () => {
      await page.keyboard.press("Enter");
      await until(".saving.done");
    });
    checkReports(folder, student);
    await page.getByRole("button", { name: "Add or change items" }).click();
    await page
      .getByLabel("Points", { exact: true })
      .first()
      .fill(`-${11 + student}`);
    const changing = await secondsOf(async () => {
      await page.keyboard.press("Enter");
      await until(".moved summary");
    });
    const { submissions } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
    if (submissions[ROUNDS + 1].total !== 84 - student)
      throw new Error("The item's change was not saved.");
    return { opening, saving, "changing an item": changing };
  } finally {
    await desk?.kill();
    await page.close();
  }
}

/** A save that left the reports for later must not pass for a fast one. */
function checkReports(folder, student) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const agree = [
    parse(read("grades.csv"), { bom: true, columns: true })[student].total === "90",
    JSON.parse(read("results.json")).submissions[student].total === 90,
    read(`students/s${student}.html`).includes("Final grade: 90 of 95"),
    read("index.html").split("<b>90 of 95").length === student + 2,
  ];
  if (agree.includes(false)) throw new Error(`The reports do not agree with the desk: ${agree}`);
}

const browser = await launchBrowser();
const classes = [1200, 120].map((size) => ({ folder: classOf(size), times: [] }));
try {
  // The first round writes the copies' pages, which is the work of `check`, and is not counted.
  for (let round = 0; round <= ROUNDS; round++)
    for (const { folder, times } of classes) times.push(await openAndSave(browser, folder, round));
} finally {
  await browser.close();
}
for (const what of ["opening", "saving", "changing an item"]) {
  const medians = classes.map(({ times }) => median(times.slice(1).map((time) => time[what])));
  report(`the desk, ${what}: a class of 1,200 / of 120`, medians, { atMost: 3 });
}
