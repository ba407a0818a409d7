import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { listZip } from "../../../src/grading/submissions/entries.ts";
import { sourceOf } from "../../corpus/variants.js";
import { check, zipOf } from "../../support/check.js";
import { folderWith } from "../../support/command.js";
import { entry } from "../../support/desk.js";
import { button, describeDesk, deskOn, field, heading, saved } from "../../support/desk-page.js";
import {
  CANDY,
  decide,
  deliver,
  pseudocode,
  read,
  saveSheet,
  sheetOf,
} from "../../support/grading.js";
import { axeViolations, scrollsSideways } from "../../support/page.js";

const RIGHT = sourceOf("candy", []);
const BROKEN = sourceOf("candy", [["function over(piles) {", "function over(piles {"]]);
const LAB = { version: 1, game: "candy", late: { due: "2026-05-08 23:59", percentPerDay: 10 } };
const GRADEBOOK = (...grades) =>
  `OrgDefinedId,Last Name,First Name,Candy Points Grade <Numeric MaxPoints:97>,End-of-Line Indicator
#1,Quill,Ada,${grades[0]},#\n#2,Reed,Bo,${grades[1]},#\n#3,Marsh,Cy,${grades[2]},#\n#4,Ott,Di,${grades[3]},#\n`;

async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

describeDesk("the desk", (open) => {
  test("takes a class from the download to the gradebook, through a kill", async () => {
    const home = folderWith({
      "lab.json": JSON.stringify(LAB),
      "theirs.csv": GRADEBOOK("", "", "", ""),
      "download.zip": await zipOf({
        [entry(101, "Ada Quill", "lab.zip")]: await zipOf({
          "candy.cjs": sourceOf("candy", [["padStart(4)", "padStart(6)"]]),
          "pseudocode.md": "# Plan\n\n- deal the candy\n- while piles <are> unequal, pass half",
        }),
        [entry(102, "Bo Reed", "candy.cjs", 10)]: BROKEN,
        [entry(103, "Cy Marsh", "game.txt")]: RIGHT,
        [entry(104, "Di Ott", "lab.rar")]: "Rar!",
      }),
    });
    const grades = { path: join(home, "grades") };
    const options = ["--class", "--lab", join(home, "lab.json"), "--out", grades.path];
    await check("candy", join(home, "download.zip"), options);
    writeFileSync(join(home, "download.zip"), "The desk needs no download.");

    const first = await deskOn(grades.path);
    let page = await open(first.address);
    const row = await page.getByRole("row", { name: "Ada Quill" }).innerText();
    expect(row).toMatch(/1 failed check\s+55 of 57\s+pseudocode/);

    // Ada is graded by keyboard alone.
    await page.keyboard.press("n");
    await page.getByText("while piles <are> unequal").waitFor();
    await page.keyboard.type("35,5\nName your constants.");
    await page.keyboard.press("Control+Enter");
    await heading(page, "Bo Reed");
    await page.keyboard.type("30\n");
    await page.keyboard.press("Alt+1");
    await page.getByText('comment "Name your constants."').waitFor();
    await saved(page);
    await first.kill();
    expect(sheetOf(grades).slice(0, 2)).toMatchObject([
      { total: "90.5" },
      { "pseudocode mark": "30", comment: "Name your constants.", "days late": "2" },
    ]);
    await field(page, "days late").fill("1");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("The desk has stopped").waitFor();
    await page.getByText("Unsaved: Bo Reed").waitFor();

    // Bo's missing bracket is fixed, and costs him what the grader says.
    page = await open(`${(await deskOn(grades.path)).address}#/student/bo-reed-102`);
    expect(await field(page, "pseudocode").inputValue()).toBe("30");
    await button(page, "Edit").click();
    await field(page, "The desk's copy").fill(RIGHT);
    await button(page, "Save and check again").click();
    await heading(page, "Checks: all passed");
    await button(page, "Keep").click(); // With no document, the pseudocode's basis is the source.
    await field(page, "runs points").fill("2");
    await page.keyboard.type("\nA bracket was missing.\n");
    await button(page, "Waive").click();
    await heading(page, "84 of 97");
    expect(read(grades, "students/bo-reed-102.html")).toMatch(
      /Final grade: 84 of 97.*A bracket was.*-function over\(piles \{.*\+function over\(piles\) \{/s,
    );
    expect(read(grades, "files/bo-reed-102/candy.cjs")).toBe(BROKEN);

    const list = await open(page.url().replace(/#.*/, ""));
    const fixed = await list.getByRole("row", { name: "Bo Reed" }).innerText();
    expect(fixed).toMatch(/1 failed check \(fixed\)\s+54 of 57\s+84 of 97/);
    await list.close();

    // Cy alone gets a command.
    await button(page, "Save and go on").click();
    await heading(page, "Cy Marsh");
    await field(page, "The command that starts this program, as for --run").fill("node game.txt");
    await page.keyboard.press("Enter");
    await heading(page, "Checks: all passed");
    await field(page, "pseudocode").fill("0");
    await page.getByRole("link", { name: "Export" }).click();

    await page.getByLabel("Your gradebook").setInputFiles(join(home, "theirs.csv"));
    await page.getByLabel("Column").waitFor();
    const filled = await downloadFrom(page, "Fill the gradebook");
    expect(readFileSync(filled, "utf8")).toBe(GRADEBOOK(90.5, 84, 57, "").replace(/#4.*\n/, ""));
    await page.getByText("Di Ott (104) is not finished").waitFor();
    const zip = await listZip(await downloadFrom(page, "Make the zip"), "feedback.zip", 10);
    zip.close();
    expect(zip.entries).toHaveLength(3);
    expect(await axeViolations(page)).toEqual([]);
    expect(JSON.parse(read(grades, "results.json")).submissions).toMatchObject([
      { score: 55, total: 90.5, outOf: 97 },
      { score: 57, total: 84, beforeMending: { score: 0, unjudged: 52 } },
      { total: 57 },
      { total: null },
    ]);
  }, 300_000);

  test("names every cause of a common mistake", async () => {
    const folder = await deliver(
      ["passes left", "never tops up"].map((cause) => ({
        name: cause,
        statuses: { passing: "fail" },
        causes: { passing: cause },
      })),
    );
    const page = await open((await deskOn(folder.path)).address);
    await button(page, "passing: passes left 1 student").waitFor();
    expect(await button(page, "passing: never tops up 1 student").count()).toBe(1);
  });

  test("keeps two tabs, a spreadsheet and a check from undoing each other", async () => {
    const statuses = { runs: "fail", passing: "skip", ending: "skip" };
    const folder = await deliver([{ name: "Ada", statuses }]);
    const address = `${(await deskOn(folder.path)).address}#/student/ada`;
    const [one, other] = [await open(address), await open(address)];
    await field(other, "pseudocode").fill("20");
    await field(one, "pseudocode").fill("30");
    await one.keyboard.press("Enter");
    await saved(one);
    await field(other, "pseudocode").press("Enter");
    await other.getByText("changed elsewhere meanwhile: pseudocode 30").waitFor();
    await button(other, "Discard").click();
    await button(other, "Give full points for the rest").click();
    await heading(other, "85 of 100");

    saveSheet(folder, [{ ...sheetOf(folder)[0], comment: "From Excel", width: "lots" }]);
    await deliver([{ name: "Ada", files: { "candy.py": "newer" } }], { path: folder.path });
    await one.reload();
    await one
      .getByRole("region", { name: "Notices" })
      .getByText("went from 85 of 100 to none")
      .waitFor();
    await one.getByText("+newer").waitFor();
    await one.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await one
      .getByRole("banner")
      .getByRole("button", { name: /notice/ })
      .click({ timeout: 5000 });
    expect(await one.evaluate(() => scrollY)).toBe(0);
    expect(await field(one, "comment").inputValue()).toBe("From Excel");
    expect(await axeViolations(one)).toEqual([]);
    const questions = one
      .getByRole("region", { name: "Decisions to settle" })
      .getByRole("listitem");
    for (const [text, answer] of [
      ['is "lots"', "Drop"],
      ["passing 14", "Drop"],
      ["ending 6", "Keep"],
      ["pseudocode 30", "Keep"],
    ]) {
      await heading(one, "? of 100");
      await button(questions.filter({ hasText: text }), answer).click();
      await questions.filter({ hasText: text }).waitFor({ state: "detached" });
    }
    await heading(one, "90 of 100");
    await one.keyboard.press("Escape");
    await one.keyboard.press("u");
    await questions.filter({ hasText: "The source has changed" }).waitFor();
  });

  test("drops all of a student's stale decisions at once", async () => {
    const lab = { ...CANDY, byHand: {} };
    const statuses = { runs: "error", passing: "error", ending: "error" };
    const { path } = await deliver([{ name: "Ada", statuses }], { lab });
    const page = await open(`${(await deskOn(path)).address}#/student/ada`);
    await button(page, "Give 0 for the rest").click();
    await heading(page, "35 of 60");
    await deliver([{ name: "Ada", files: { "candy.py": "newer" } }], { lab, path });
    await page.reload();
    await button(page, "Drop all 3 stale decisions").click();
    await heading(page, "60 of 60");
  });

  test("shows every attempt, and counts the one that the grader chooses", async () => {
    const lab = { ...CANDY, byHand: {}, late: LAB.late };
    const { path } = await deliver([{ name: "Ada", submitted: "2026-05-08 10:00" }], { lab });
    await deliver(
      [{ name: "Ada", submitted: "2026-05-13 10:00", files: { "notes.txt": "Oops" } }],
      { lab, path },
    );
    const page = await open(`${(await deskOn(path)).address}#/student/ada`);
    await heading(page, "? of 60");
    expect(await page.getByRole("region", { name: "Attempts" }).innerText()).toMatch(
      /2026-05-08 10:00\s+60 of 60.*2026-05-13 10:00, 5 days late\s+60 of 60/s,
    );
    await button(page, "Count attempt 2").click();
    await heading(page, "30 of 60");
    await field(page, "extension to").fill("May 12, 2026");
    await page.keyboard.press("Enter");
    // The choice weighed the days late, which the extension has changed.
    await page.getByText("the total went from 30 of 60 to none").waitFor();
    await button(page, "Keep").click();
    await heading(page, "54 of 60");
    await button(page, "Count attempt 1").click();
    await heading(page, "60 of 60");
    expect(await page.getByLabel("File", { exact: true }).innerText()).toBe("candy.py");
  });

  test("says what became of a finished total, once the fixed copy is checked", async () => {
    const lab = { ...CANDY, byHand: {} };
    const { path } = await deliver([{ name: "Ada", files: { "candy.cjs": RIGHT } }], { lab });
    const page = await open(`${(await deskOn(path)).address}#/student/ada`);
    await button(page, "Edit").click();
    await field(page, "The desk's copy").fill(`${RIGHT}// Fixed.`);
    await button(page, "Save and check again").click();
    await page.getByText(/from 60 of 60 to none.* Since then it was checked: 57 of 57/).waitFor();
  });

  test.each(["light", "dark"])("passes axe and fits a phone (%s)", async (colorScheme) => {
    const java = (name) => readFileSync(`test/corpus/candy/java-scanner/la1/${name}.java`, "utf8");
    const files = { "Controller.java": java("Controller"), "CandyGame.java": java("CandyGame") };
    const renamed = {
      ...files,
      "CandyGame.java": java("CandyGame").replaceAll("students", "kids"),
    };
    const folder = await deliver([
      { name: "Ada", files: { ...files, "plan.txt": "Deal." }, statuses: { width: "fail" } },
      { name: "Bo", files: renamed, statuses: { runs: "fail", passing: "skip" } },
    ]);
    decide(folder, "ada", pseudocode(30), { kind: "comment", value: "Good." });
    await folder.compare();
    const page = await open((await deskOn(folder.path)).address, { colorScheme });
    async function expectFit() {
      expect(await axeViolations(page)).toEqual([]);
      await page.setViewportSize({ width: 360, height: 640 });
      expect(await scrollsSideways(page)).toBe(false);
      await page.setViewportSize({ width: 1280, height: 720 });
    }

    await button(page, "Checks").click();
    expect(await page.getByRole("rowheader").allInnerTexts()).toEqual(["Bo", "Ada"]);
    await expectFit();
    await button(page, "width").click();
    expect(await page.getByRole("rowheader").allInnerTexts()).toEqual(["Ada"]);
    await page.getByRole("link", { name: "Ada" }).click();
    await page.getByLabel("The file that holds it").selectOption("plan.txt");
    await page.getByText("Deal.").waitFor();
    await expectFit();
    await page.getByRole("link", { name: "shares passages with Bo" }).click();
    await page.getByText("kids").first().waitFor();
    await expectFit();

    await page.goto(pathToFileURL(join(folder.path, "students/ada.html")).href);
    expect(await page.innerText("body")).not.toMatch(/Bo\b|shares passages/);
    await expectFit();
  });
});
