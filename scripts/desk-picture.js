// Takes the picture in docs/grading.md: a small class is checked, and its grading is under way.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "../test/support/browser.js";
import { entry, startDesk } from "../test/support/desk.js";

const PSEUDOCODE = `Ask for the number of students, 15 to 30
Ask for the lower and the upper limit
For each student
    deal a random even pile
Print the deal

While the piles are not all equal
    remember half of the last pile
    For each student
        keep half, and take the half remembered
        If the pile is odd, add one
    If asked to, print the piles
Print the final piles
`;

const source = (name) => readFileSync(`test/corpus/candy/java-scanner/la1/${name}.java`, "utf8");
const folder = mkdtempSync(join(tmpdir(), "candycan-picture-"));
const [download, grades] = [join(folder, "download"), join(folder, "grades")];
mkdirSync(download);
for (const [id, name, day, mistake] of [
  [101, "Ada Quill", 8, ["", ""]],
  [102, "Bo Reed", 9, ['"%4d"', '"%d "']],
]) {
  const write = (file, text) => writeFileSync(join(download, entry(id, name, file, day)), text);
  write("CandyGame.java", source("CandyGame").replace(...mistake));
  write("Controller.java", source("Controller"));
  write("design.txt", PSEUDOCODE);
}
const late = { due: "2026-05-08 23:59", percentPerDay: 10 };
writeFileSync(join(folder, "lab.json"), JSON.stringify({ version: 1, game: "candy", late }));
const options = ["--class", "--lab", join(folder, "lab.json"), "--out", grades];
spawnSync(process.execPath, ["dist/cli.cjs", "check", "candy", download, ...options]);

const desk = await startDesk(grades);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 } });
  await page.goto(`${desk.address}#/student/ada-quill-101`);
  await page.getByLabel("pseudocode", { exact: true }).and(page.locator("input")).fill("38");
  await page.getByLabel("comment").fill("Clear names throughout.\nComment each method.");
  await page.keyboard.press("Control+Enter");
  await page.getByRole("heading", { name: "Bo Reed" }).waitFor();
  await page.getByRole("button", { name: "passCandy", exact: true }).click();
  await page.locator(".items").press("e");
  await page.keyboard.press("j");
  await page.keyboard.press("Alt+2");
  await page.getByText('comment "Comment each method."').waitFor();
  await page.screenshot({ path: "docs/desk.png" });
} finally {
  await browser.close();
  await desk.kill();
  rmSync(folder, { recursive: true });
}
