import { join } from "node:path";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../../support/command.js";
import { axeViolations, describeInBrowser, openFile, scrollsSideways } from "../../support/page.js";

const PAGE = "dist/candycan.html";
const PHONE = { viewport: { width: 360, height: 640 } };
const TITLE = 'Lab 1 </script><img src=x onerror="throw 1">';
const LAB = {
  version: 1,
  game: "candy",
  title: TITLE,
  students: [26, 30],
  width: 5,
  rule: { pass: "left", odd: "eat" },
  points: { passing: 20 },
  late: { due: "2026-05-08 23:59", percentPerDay: 10 },
};

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const paper = (page) => expect.poll(() => page.getByRole("article").textContent());
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

async function openStudentsFile(hash, options) {
  const cwd = folderWith({ "lab.json": JSON.stringify(LAB) });
  await candycan("web --lab lab.json --no-spoilers --out lab.html", "", { cwd });
  return openFile(join(cwd, "lab.html"), hash, options);
}

describeInBrowser("the handouts", () => {
  test("the students' file sets out its lab, as text, and has no key", async () => {
    const page = await openStudentsFile("", PHONE);
    await follow(page, "Assignment");
    for (const part of [
      TITLE,
      "Due 2026-05-08 23:59",
      "their left",
      "[26, 30]",
      "In all106",
      "out of 103",
    ]) {
      await paper(page).toContain(part);
    }
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);

    await follow(page, "Worksheet");
    await paper(page).toContain("eats one piece");
    await page.goto(`${page.url()}&key=1`);
    expect(await page.getByRole("alert").textContent()).toContain("without the answer keys");
    expect(await page.locator("p.answer").count()).toBe(0);
  });

  test("a kit's page opens on the whole assignment, and has no other game", async () => {
    const instructions = "Work **alone**, with no List<Integer>.";
    const cwd = folderWith({ "lab.json": JSON.stringify({ ...LAB, instructions }) });
    await candycan("kit candy --lab lab.json --out .", "", { cwd });
    const page = await openFile(join(cwd, "students/lab.html"), "", PHONE);
    for (const part of [
      "Work alone, with no List<Integer>.",
      "candycan check candy . --lab lab.html",
      "Passing is missing (-9)",
    ]) {
      await paper(page).toContain(part);
    }
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
    for (const link of ["Check my output", "Worksheet", "Play the game", "Assignment"]) {
      await follow(page, link);
      expect(await page.innerText("body")).not.toMatch(/bean/i);
    }
  });

  test("a page saved with web keeps its link to the other game", async () => {
    const page = await openStudentsFile("#/beans?black=1&white=3");
    expect(await page.textContent("h1")).toBe("The Bean Can");
  });

  test("a worksheet takes the game's rule, and keeps its seed through reload and key", async () => {
    const page = await openFile(PAGE, "#/beans?seed=1&putBack=white,black,white", PHONE);
    await follow(page, "Worksheet");
    await paper(page).toContain("After one of each, put back a black bean");
    const large = /A can holds \d+ black and \d+/.exec(await page.textContent("article"))[0];
    await page.reload();
    await press(page, "Show the key");
    await paper(page).toContain("if the black beans start odd");
    await paper(page).toContain(large);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
    await page.goBack();
    await page.goBack();
    await expect.poll(() => page.textContent("h1")).toBe("The Bean Can");
  });

  test.each(["candy", "beans"])("no table of the %s key is cut off, at any width", async (game) => {
    const page = await openFile(PAGE, `#/worksheet?game=${game}&seed=7&key=1`);
    await paper(page).toContain("the key");
    for (const width of [320, 375, 600, 800, 961, 1280]) {
      await page.setViewportSize({ width, height: 667 });
      const hidden = await page.$$eval(".scrolls", (all) =>
        all.map((it) => it.scrollWidth - it.clientWidth),
      );
      expect(new Set(hidden), `at ${width}`).toEqual(new Set([0]));
    }
  });

  test("a paste is judged by the lab's rule, shown as text at its wrong place, and goes nowhere", async () => {
    const page = await openStudentsFile("#/check", PHONE);
    const check = async (text) => {
      await page.getByLabel("Your program's output").fill(text);
      await press(page, "Check my output");
    };
    const cwd = folderWith({ "lab.json": JSON.stringify(LAB) });
    const { stdout } = await candycan("play candy --lab lab.json --seed 7", "26\n4\n20\n1\n", {
      cwd,
    });
    await check(stdout);
    expect(await page.getByRole("status").textContent()).toMatch(/^Nothing to fix/);
    await paper(page).toMatch(/cannot show.*structure/);

    const markup = "<img src=x> 4711";
    const lines = [markup, ...stdout.split("\n")];
    const wrong = lines.findLastIndex((line) => line.length === 130) - 3;
    lines[wrong] = `${lines[wrong].slice(0, -5)}   98`;
    await check(lines.join("\n"));
    expect(await page.locator(".failed h3").first().textContent()).toBe("Fix first: passing");
    const excerpt = page.locator(".failed pre").first();
    expect(await excerpt.textContent()).toContain(markup);
    const mark = await excerpt.locator("mark").boundingBox();
    expect(mark.x > 0 && mark.x + mark.width < PHONE.viewport.width).toBe(true);
    expect(await page.textContent("article")).not.toMatch(/\d points|score/);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);

    await follow(page, "Candy");
    await follow(page, "Check my output");
    await paper(page).toContain("Fix first: passing");
    const kept = () => JSON.stringify([location.hash, history.state, sessionStorage, localStorage]);
    expect(await page.evaluate(kept)).not.toContain(markup);

    await check("public class Controller {\n  int students;\n}");
    expect(await page.getByRole("alert").textContent()).toContain("source code");
    expect(await page.locator(".failed").count()).toBe(0);
  });

  test("a bad link says what is wrong, and leads on", async () => {
    const page = await openFile(PAGE, "#/worksheet?game=beans&seed=x");
    expect(await page.getByRole("alert").textContent()).toContain('The seed is "x"');
    await follow(page, "Open the page without its settings");
    await paper(page).toContain("The Bean Can");
  });

  test("each prints on two sides, or three with a rubric, without the page around it", async () => {
    const page = await openFile(PAGE);
    await page.emulateMedia({ media: "print" });
    for (const view of ["assignment?", "worksheet?seed=7&", "worksheet?seed=7&key=1&"]) {
      for (const [game, title] of [
        ["candy", "Candy Game"],
        ["beans", "Bean Can"],
      ]) {
        await page.goto(page.url().replace(/#.*/, `#/${view}game=${game}`));
        await expect.poll(() => page.innerText("body")).toMatch(new RegExp(`^(The )?${title}`));
        for (const format of ["A4", "Letter"]) {
          const sides = view === "assignment?" && game === "candy" ? 3 : 2;
          expect(pagesOf(await page.pdf({ format })), `${view}${game} on ${format}`).toBe(sides);
        }
      }
    }
  });
});
