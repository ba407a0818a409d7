import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";
import { axeViolations, describeInBrowser, openFile, scrollsSideways } from "../support/page.js";

const PAGE = "dist/candycan.html";
const open = (hash, options) => openFile(PAGE, hash, { reducedMotion: "reduce", ...options });
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const reveal = (page, title) => page.locator("summary", { hasText: title }).click();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const status = (page) => eventually(() => page.getByRole("status").textContent());
const piles = (page) =>
  eventually(async () => (await page.locator(".seat").allTextContents()).join(" "));

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function submit(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

test("web --out saves the page, which is at most 200 kB", async () => {
  const file = join(folderWith(), "lesson.html");
  expect((await candycan(["web", "--out", file])).status).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(readFileSync(PAGE, "utf8"));
  expect(statSync(file).size).toBeLessThanOrEqual(200_000);
  expect(await candycan(["web", "--out", join(file, "x")])).toMatchObject({ status: 2 });
});

test("web says where the page is when no browser opens", async () => {
  const { stdout, stderr } = await candycan("web", "", { env: { PATH: "" } });
  expect(stdout).toMatch(/^file:.*candycan\.html\n$/);
  expect(stderr).toContain("No browser opened");
});

describeInBrowser("the page", () => {
  test("plays, steps back, predicts and counts the sweets", async () => {
    const page = await open("#/candy?deal=2,4,6,8");
    await submit(page, "How many will each end with?", "6");
    await press(page, "Blow the whistle");
    await piles(page).toBe("6 4 6 8");
    await status(page).toContain(
      "Move 1: all passed half to the right, and the teacher topped up 4",
    );
    await press(page, "Step back");
    await piles(page).toBe("2 4 6 8");
    await press(page, "Jump to the end");
    await status(page).toBe("All equal after 4 moves: everyone has 8. You predicted 6: off by 2.");
    await press(page, "Start again");
    await page.getByLabel("Speed").fill("4");
    await press(page, "Play");
    await piles(page).toBe("8 8 8 8");
    expect(await page.getByText("Bring").count()).toBe(0);
    await reveal(page, "real sweets");
    await page.getByText("takes 4 whistles. Bring 32 sweets").waitFor();
  });

  test("a seed gives the terminal's games", async () => {
    const candy = await candycan("play candy --students 16 --low 6 --high 24 --seed 7", "0\n");
    const deal = /is:\n\n(.*)/.exec(candy.stdout)[1].match(/\d+/g).join(" ");
    await piles(await open("#/candy?seed=7")).toBe(deal);

    for (const [options, query] of [
      ["--black 5 --white 6 ", "black=5&white=6&"],
      ["", ""],
    ]) {
      const { stdout } = await candycan(`play beans ${options}--seed 7`, `b${"\n".repeat(30)}`);
      const page = await open(`#/beans?${query}seed=7`);
      await press(page, "Guess black", "Jump to the end");
      const cans = await page.locator(".history td:last-child").allTextContents();
      expect(cans.reverse()).toEqual(stdout.replaceAll(" bean(s)", "").match(/.+(?= left)/g));
    }
  });

  test("halves travel to the right, and quick presses lose no move", async () => {
    const page = await open("#/candy?deal=2,40,6,8,100,4", { reducedMotion: "no-preference" });
    await page.getByLabel("Speed").fill("0");
    const whistle = (times) =>
      button(page, "Blow the whistle").evaluate(async (it, times) => {
        for (let press = 0; press < times; press++) it.click();
        await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll(".sweet")].map((sweet) => [
          sweet.textContent,
          Number.parseFloat(sweet.style.getPropertyValue("--dx")),
        ]);
      }, times);
    const sweets = await whistle(1);
    expect(sweets.map(([pieces]) => pieces).join(" ")).toBe("1 20 3 4 50 2");
    // The student at the top faces down the screen, so their right is our left.
    expect(sweets[0][1]).toBeLessThan(0);
    await whistle(4);
    await status(page).toContain("Move 5");
  });

  test("with reduced motion nothing travels", async () => {
    const page = await open("#/candy?seed=7");
    await press(page, "Blow the whistle");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test("the address follows the game through reload, Back and Copy link", async () => {
    const page = await open("#/candy?deal=2,4,6,8", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await press(page, "Blow the whistle");
    await page.reload();
    await piles(page).toBe("6 4 6 8");
    await submit(page, /Your own piles/, "10, 20");
    await press(page, "Copy link");
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /deal=10,20$/,
    );
    await page.getByRole("link", { name: "Beans" }).click();
    await status(page).toContain("The can holds");
    await page.goBack();
    await piles(page).toBe("10 20");
    await page.goBack();
    await piles(page).toBe("6 4 6 8");
  });

  test("a pile is edited by keyboard alone", async () => {
    const page = await open("#/candy?deal=2,4,6");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await page.locator("dialog input:focus").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.type("12\n");
    await piles(page).toBe("2 12 6");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await status(page).toContain("Move 1");
  });

  test("a bad link or field says what is wrong, as text, and leaves the page usable", async () => {
    const page = await open("#/candy?deal=4,<img src=x>");
    const alert = () => eventually(() => page.getByRole("alert").allTextContents());
    await alert().toEqual([expect.stringContaining(`student 2's pile is "<img"`)]);
    await submit(page, /^Students$/, "5");
    await status(page).toContain("5 students");
    await alert().toEqual([]);
    await submit(page, "Smallest", "7");
    await alert().toEqual([expect.stringContaining('The smallest pile is "7"')]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a bean game is guessed, drawn, judged and counted once", async () => {
    const page = await open("#/beans?black=0&white=3&seed=7");
    expect(await button(page, "Draw two beans").isDisabled()).toBe(true);
    await press(page, "Guess black", "Draw two beans");
    await status(page).toContain("drew two white, so a black bean went back");
    expect(await page.locator(".can .bean").count()).toBe(2);
    await press(page, "Draw two beans");
    await status(page).toContain("The last bean is white: you lost.");
    await press(page, "Step back", "Step back", "Guess white", "Jump to the end");
    await status(page).toContain("you won!");
    await page.getByText("Right guesses: 0 of 1.").waitFor();
  });

  test("a counterexample can be played", async () => {
    const page = await open("#/beans?seed=1");
    await reveal(page, "Test your idea");
    await submit(page, "Your expression", "whit");
    await page.getByRole("alert").getByText("Did you mean white?").waitFor();
    await submit(page, "Your expression", "white = 0 and black > 6");
    await button(page, "Play this example").first().click();
    await press(page, "Guess black", "Draw two beans");
    await status(page).toContain("That leaves 7 black and 0 white");
  });

  test("an experiment can be cancelled, and its longest game played", async () => {
    const page = await open("#/candy?students=100&low=2&high=100000&seed=1");
    await reveal(page, "Experiment");
    await press(page, "Run a million games");
    await button(page, /Play the longest/).waitFor();
    await press(page, "Cancel");
    await eventually(() => page.workers().length).toBe(0);
    const [moves] = /[\d,]+ moves/.exec(await button(page, /Play the longest/).textContent());
    await press(page, /Play the longest/, "Jump to the end");
    await status(page).toContain(`All equal after ${moves}`);
  });

  test.each([
    ["#/candy?seed=7&move=3", "light", 1280],
    ["#/candy?seed=7&move=99", "dark", 360],
    ["#/beans?black=3&white=4&seed=7&guess=white&turn=9", "light", 360],
    ["#/beans?black=3&white=4&seed=7", "dark", 1280],
  ])(
    "%s passes axe and fits with everything open (%s, %d px)",
    async (hash, colorScheme, width) => {
      const page = await open(hash, { colorScheme, viewport: { width, height: 720 } });
      expect(await page.locator(".revealed").count()).toBe(0);
      for (const title of ["Test your idea", "Why?", "Experiment"]) await reveal(page, title);
      await press(page, "Run a million games");
      await submit(page, "Your expression", "total % 3");
      await page.getByText("That is evidence").waitFor();
      await page.getByText("1,000,000 games played").waitFor();
      expect(await axeViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    },
  );

  test.each([2, 16, 30, 100])(
    "%d students and the whistle fit a projector and a phone",
    async (students) => {
      for (const viewport of [
        { width: 1280, height: 720 },
        { width: 360, height: 640 },
      ]) {
        const page = await open(`#/candy?students=${students}&seed=1`, { viewport });
        const boxes = await page
          .locator(".seat, .main")
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
        expect(
          boxes.filter(
            (it) => it.left < 0 || it.right > viewport.width || it.bottom > viewport.height,
          ),
        ).toEqual([]);
        const seats = boxes.slice(0, students);
        const gaps = seats.flatMap((a, at) =>
          seats.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(0.95 * seats[0].width);
      }
    },
  );
});
