// Timed as she meets it: from the command to the list in a browser, and from Enter to "Saved".
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { launchBrowser } from "../test/support/browser.js";
import { startDesk } from "../test/support/desk.js";
import { candycan, report, run, scratch } from "./measure.js";

const ROUNDS = 7;

// One real result, with a fault and its evidence. A check worth 0 lets the command end well.
const [download, model] = [join(scratch, "desk-download"), join(scratch, "desk-marks")];
const program = join(download, "ada/candy.c");
cpSync("test/corpus/candy/c-scanf/candy.c", program);
writeFileSync(program, readFileSync(program, "utf8").replace("%4d", "%6d"));
const rubric = join(scratch, "rubric.json");
writeFileSync(rubric, '{"width": 0}');
run(candycan("check", "candy", download, "--class", "--rubric", rubric, "--out", model));

/** A class of copies of that student. All but the first few are marked already. */
function classOf(size) {
  const folder = mkdtempSync(join(scratch, "desk"));
  cpSync(model, folder, { recursive: true });
  const file = join(folder, ".candycan/class.json");
  const record = JSON.parse(readFileSync(file, "utf8"));
  const [ada] = record.works;
  const works = Array.from({ length: size }, (_, at) => {
    cpSync(join(model, "files/ada"), join(folder, `files/s${at}`), { recursive: true });
    return { ...ada, key: `s${at}`, student: { name: `Student ${at}` } };
  });
  const decided = (change) => ({
    at: "2026-05-10T10:00:00Z",
    attempt: ada.attempt,
    changes: [change],
  });
  const students = works.slice(ROUNDS + 1).map(({ key }) => ({
    key,
    history: [
      decided({ kind: "byHand", name: "pseudocode", value: 30, outOf: 40 }),
      decided({ kind: "comment", value: `Name your constants.\nA word for ${key} alone.` }),
    ],
  }));
  writeFileSync(file, JSON.stringify({ ...record, works }));
  writeFileSync(join(folder, "decisions.json"), JSON.stringify({ version: 1, students }));
  return folder;
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function openAndSave(browser, folder, student) {
  const page = await browser.newPage();
  const until = (selector) => page.waitForFunction((it) => document.querySelector(it), selector);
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
    await desk.kill();
    checkReports(folder, student);
    return { opening, saving };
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
    read(`students/s${student}.html`).includes("Final mark: 90 of 95"),
    read("index.html").split("90/95").length === student + 2,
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
for (const what of ["opening", "saving"]) {
  const medians = classes.map(
    ({ times }) =>
      times
        .slice(1)
        .map((it) => it[what])
        .sort((a, b) => a - b)[ROUNDS >> 1],
  );
  report(`the desk, ${what}: a class of 1,200 / of 120`, medians, { atMost: 3 });
}
