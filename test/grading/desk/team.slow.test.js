import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sourceOf } from "../../corpus/variants.js";
import { check } from "../../support/check.js";
import { candycan, folderWith } from "../../support/command.js";
import { button, describeDesk, deskOn, field, heading, saved } from "../../support/desk-page.js";
import { CANDY, copyFor, deliver, read, reopen, sheetOf, totals } from "../../support/grading.js";
import { axeViolations } from "../../support/page.js";

const NAMES = ["Ada Quill", "Bo Reed", "Cy Marsh", "Di Ott"];
const files = { "candy.py": "piles = deal()\nplay(piles)\n", "pseudocode.txt": "deal, and pass" };
const classWith = (more) =>
  deliver(
    NAMES.map((name, at) => ({
      name,
      id: `${at + 1}`,
      origin: { system: "brightspace" },
      files,
      ...more,
    })),
  );
const GRADEBOOK = `OrgDefinedId,Last Name,First Name,Candy Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator
${NAMES.map((name, at) => `#${at + 1},${name.split(" ").reverse()},,#`).join("\n")}\n`;

describeDesk("a team at the desk", (open) => {
  test("two graders share a class, disagree once, merge, change an item and export", async () => {
    const home = await classWith();
    const ann = await open(`${(await deskOn(home.path, "--as", "Ann")).address}#/graders`);
    await field(ann, "Graders, with commas between them").fill("Ann, Ben");
    await ann.keyboard.press("Enter");
    await ann.getByRole("row", { name: "Ben 0 of 2" }).waitFor();
    const laptop = copyFor("Ben", home);

    // Ben has no compiler, and no mouse.
    const { PATH } = process.env;
    process.env.PATH = "";
    const bensDesk = deskOn(laptop.path, "--as", "ben");
    process.env.PATH = PATH;
    const ben = await open((await bensDesk).address);
    await heading(ben, "0 of 2 students finished");
    expect(await ben.getByRole("rowheader").allInnerTexts()).toEqual(["Bo Reed 2", "Di Ott 4"]);
    await ben.keyboard.press("n");
    await heading(ben, "Bo Reed");
    await ben.keyboard.press("ArrowDown");
    await ben.keyboard.type("jk");
    await ben.keyboard.press("Control+Enter");
    await ben.keyboard.type("=");
    await heading(ben, "100 of 100");
    await ben.goto(ben.url().replace(/#.*/, "#/student/ada-quill-1"));
    await heading(ben, "Ada Quill");
    await ben.keyboard.type("j");
    await heading(ben, "97 of 100");

    await ann.goto(ann.url().replace(/#.*/, ""));
    await ann.getByRole("link", { name: "Grade Ada" }).click();
    await heading(ann, "Ada Quill");
    await ann.keyboard.type("30");
    await ann.keyboard.press("Control+Enter");
    await ann.keyboard.type("25\n");
    await heading(ann, "85 of 100");

    const { stdout } = await candycan(["merge", home.path, laptop.path]);
    expect(stdout).toMatch(/Ada Quill \(1\): conflict .*by Ann or .*by ben/);
    await ann.goto(ann.url().replace(/#.*/, "#/student/ada-quill-1"));
    const rivals = ann.getByRole("listitem").filter({ hasText: /^Conflict/ });
    await heading(ann, "? of 100");
    await ann.getByText(/^Needs you for: conflict \(.*\)$/).waitFor();
    const [left, right] = await Promise.all([0, 1].map((at) => rivals.nth(at).boundingBox()));
    expect(left.y).toBe(right.y);
    expect(await axeViolations(ann)).toEqual([]);
    await rivals.filter({ hasText: "ben" }).getByRole("button", { name: "Keep" }).click();
    await heading(ann, "97 of 100");

    await button(ann, "Add or change items").click();
    await ann.keyboard.type("x");
    expect(await field(ann, "New item").inputValue()).toBe("x");
    await field(ann, "Points").nth(9).fill("-5");
    await ann.keyboard.press("Enter");
    await ann.getByText("2 finished totals moved.").waitFor();
    await ann.getByText("Ada Quill (1): the total went from 97 of 100 to 95 of 100").waitFor();

    writeFileSync(join(laptop.path, "theirs.csv"), GRADEBOOK);
    await ann.getByRole("link", { name: "Export" }).click();
    await ann.getByLabel("Your gradebook").setInputFiles(join(laptop.path, "theirs.csv"));
    await ann.getByLabel("Column").waitFor();
    const [download] = await Promise.all([
      ann.waitForEvent("download"),
      button(ann, /Fill/).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8").match(/\d+(?=,#$)/gm)).toEqual([
      "95",
      "92",
      "85",
      "100",
    ]);
  });

  test("a number for another part does not keep the next student from opening on the items", async () => {
    const lab = { ...CANDY, byHand: { pseudocode: 40, style: 10 } };
    const { path } = await deliver([{ name: "Ada" }, { name: "Bo" }], { lab });
    const page = await open(`${(await deskOn(path)).address}#/student/ada`);
    await heading(page, "Ada");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("=\n9\n");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.type("=\n8\n");
    await heading(page, "108 of 110");
  });

  test("keys typed at full speed reach the field that they were meant for", async () => {
    const home = await classWith({ statuses: { width: "skip" } });
    const page = await open(`${(await deskOn(home.path)).address}#/student/ada-quill-1`);
    await page.route("**/api/students/**", (route) => setTimeout(() => route.continue(), 100));
    await button(page, "Give 0 for the rest").click();
    await page.keyboard.type("31\nuse names 1");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.type("12\n1\nunclear");
    await page.keyboard.press("Control+Enter");
    await heading(page, "Cy Marsh");
    expect(sheetOf(home).map((row) => [row["pseudocode mark"], row.width, row.comment])).toEqual([
      ["31", "0", "use names 1"],
      ["12", "1", "unclear"],
      ["", "not tried", ""],
      ["", "not tried", ""],
    ]);
  });

  test("a line gets a comment, and a group one decision", async () => {
    const home = await classWith({ statuses: { passing: "fail" } });
    const page = await open(`${(await deskOn(home.path)).address}#/student/ada-quill-1`);
    await page.locator(".source .code > [aria-hidden]").click({ position: { x: 10, y: 36 } });
    await page.keyboard.type("Play what?\n");
    await button(page, "Line 2").waitFor();
    await page.getByLabel("What to say there").fill("And why?");
    await button(page, "Attach").click();
    await button(page, "Line 2").nth(1).waitFor();
    await page.getByRole("link", { name: "Class" }).click();
    await heading(page, "students finished");
    await button(page, "passing").click();
    await page.getByRole("link", { name: "Decide once" }).click();
    await heading(page, "Ada Quill");
    await page.keyboard.press("j");
    await button(page, "Leave out").click();
    await page.getByRole("link", { name: "Bo" }).click();
    await page.locator(".source").waitFor();
    await page.goBack();
    await page.reload();
    await page.getByText(/Left out: Bo/).waitFor();
    await field(page, "Points for passing, of 14").fill("7");
    await field(page, "Comment").fill("Nearly.");
    await button(page, "Give it to 3 students").click();
    await saved(page);
    expect(await axeViolations(page)).toEqual([]);
    expect(sheetOf(home).map((row) => row.passing)).toEqual(["7", "0", "7", "7"]);
    expect(read(reopen(home), "students/ada-quill-1.html")).toMatch(
      /play\(piles\).*Play what\?.*Nearly\./s,
    );
  });

  test("a bean program's unknown endings are one question, and it has no pseudocode", async () => {
    const source = sourceOf("beans", [])
      .replace(/You won\W/, "Voitit!")
      .replace(/You lost\W/, "Ei onnistunut.");
    const download = folderWith({ "ada/beans.cjs": source, "bo/beans.cjs": source });
    const path = join(folderWith(), "grades");
    await check("beans", download, ["--class", "--out", path]);
    const page = await open(`${(await deskOn(path)).address}#/student/ada`);
    await page.getByRole("listitem").filter({ hasText: "Voitit" }).getByRole("button").click();
    await heading(page, "100 of 100");
    expect(await page.locator("main").innerText()).not.toMatch(/pseudocode/i);
    expect(read({ path }, "students/bo.html")).not.toMatch(/pseudocode|by hand\./i);
    expect(totals(reopen({ path }))).toEqual([100, null]);
  });
});
