import { join } from "node:path";
import { expect, test } from "vitest";
import { candycan, folderWith } from "../support/command.js";
import { axeViolations, describeInBrowser, openFile, scrollsSideways } from "../support/page.js";

const PAGE = "dist/candycan.html";
const ANIMATED = { reducedMotion: "no-preference" };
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

/** Presses quickly, and gives what shows in the next frame. */
function whistle(page, times) {
  return button(page, "Blow the whistle").evaluate(async (it, times) => {
    for (let press = 0; press < times; press++) it.click();
    await new Promise(requestAnimationFrame);
    const sweets = [...document.querySelectorAll(".sweet")].map((sweet) => ({
      pieces: sweet.textContent,
      way: Math.sign(sweet.style.getPropertyValue("--dx")),
    }));
    return { sweets, words: document.querySelector("[role=status]").textContent };
  }, times);
}

/** The elements that are not wholly inside a box of this size. */
function cutOff(page, selector, { width, height }) {
  return page.locator(selector).evaluateAll(
    (all, [width, height]) =>
      all
        .filter((it) => {
          const { left, top, right, bottom } = it.getBoundingClientRect();
          return Math.min(left, top) < 0 || right > width + 0.5 || bottom > height + 0.5;
        })
        .map((it) => it.outerHTML),
    [width, height],
  );
}

describeInBrowser("the page", () => {
  test("plays, steps back, predicts and counts the pieces", async () => {
    const page = await open("#/candy?deal=2,4,6,8");
    await page.getByLabel("How many will each end with?").fill("6");
    await press(page, "Blow the whistle");
    await piles(page).toBe("6 4 6 8");
    await status(page).toContain(
      "Move 1: all passed half to the right, and the teacher topped up 4",
    );
    await press(page, "Step back");
    await piles(page).toBe("2 4 6 8");
    await press(page, "Jump to the end");
    await status(page).toBe(
      "All equal after 4 moves: everyone has 8. The teacher added 12 pieces. You predicted 6: off by 2.",
    );
    const rows = await page.locator(".history tr").allTextContents();
    expect(rows.slice(0, 3)).toEqual(["seat1234", "deal2468", "move 16468"]);
    await press(page, "Start again");
    await page.getByLabel("Speed").fill("4");
    await press(page, "Play");
    await piles(page).toBe("8 8 8 8");
    expect(await page.getByText("Bring").count()).toBe(0);
    await reveal(page, "real candy");
    await page.getByText("takes 4 whistles. Bring 32 pieces").waitFor();
    await page.getByLabel(/^Students$/).fill("26");
    await submit(page, "Whistles you have time for", "3");
    await status(page).toContain("26 students");
    await page.getByText(/takes [123] whistle/).waitFor();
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

  // The student at the top faces down the screen, so their right is our left.
  test.each([
    ["", "1 20 3 4 50 2", [-1]],
    ["&pass=left", "1 20 3 4 50 2", [1]],
    ["&pass=both", "1 1 20 20 3 3 4 4 50 50 2 2", [-1, 1]],
  ])("halves travel by the rule, before the words tell of it (%s)", async (rule, halves, ways) => {
    const page = await open(`#/candy?deal=2,40,6,8,100,4${rule}`, ANIMATED);
    await page.getByLabel("Speed").fill("0");
    const { sweets, words } = await whistle(page, 1);
    expect(sweets.map(({ pieces }) => pieces).join(" ")).toBe(halves);
    expect(sweets.slice(0, ways.length).map(({ way }) => way)).toEqual(ways);
    expect(words).toContain("6 students have");
    await whistle(page, 4);
    await status(page).toContain("Move 5");
  });

  test("a top-up that comes first is animated first, and an odd piece is seen eaten", async () => {
    const first = await open("#/candy?deal=1,4,7&odd=add-first", ANIMATED);
    expect((await whistle(first, 1)).sweets.map(({ pieces }) => pieces)).toEqual(["+1", "+1"]);
    const eaten = await open("#/candy?deal=2,4,8&odd=eat", ANIMATED);
    await whistle(eaten, 1);
    await eventually(() => eaten.locator(".mark").allTextContents()).toEqual(["−1", "−1"]);
    await piles(eaten).toBe("4 2 6");
  });

  test("What if? changes the game on screen, its words and every panel", async () => {
    const page = await open("#/candy?deal=2,4,2,4");
    await reveal(page, "Test your idea");
    await submit(page, "Your expression", "total");
    await page.getByText("It never fell").waitFor();
    await page.getByLabel("An odd pile").selectOption("eat");
    await page.getByText("It never rose").waitFor();
    await page.getByLabel("Passing", { exact: true }).selectOption("both");
    await page.getByText("to each neighbor, and keeps none").waitFor();
    expect(page.url()).toMatch(/deal=2,4,2,4&pass=both&odd=eat$/);
    await press(page, "Jump to the end");
    await status(page).toContain("The game never ends");
    for (const title of ["Hints", "Why?", "Experiment"]) await reveal(page, title);
    await page.getByRole("heading", { name: "Why the game never ends" }).waitFor();
    await press(page, /Next hint/);
    expect(await page.locator(".hints li").count()).toBe(2);
    await press(page, "Run a million games");
    await page.getByText(/%\) never end/).waitFor();

    await page.getByRole("link", { name: "Beans", exact: true }).click();
    await page.getByLabel("one of each", { exact: true }).selectOption("black");
    await page.getByText("After any draw, put back a black bean.").waitFor();
    await press(page, "Back to the lab's rule");
    expect(page.url()).not.toContain("putBack");
  });

  test("a lab's page opens with its settings, and makes sense without spoilers", async () => {
    const lab = {
      version: 1,
      game: "candy",
      title: "Lab <1>",
      students: [5, 9],
      rule: { pass: "left" },
    };
    const folder = folderWith({ "lab.json": JSON.stringify(lab) });
    const [labFile, file] = [join(folder, "lab.json"), join(folder, "lab.html")];
    await candycan(["web", "--lab", labFile, "--no-spoilers", "--out", file]);
    const viewport = { width: 375, height: 667 };
    const page = await openFile(file, "", { viewport });
    await page.getByRole("heading", { name: "Lab <1>" }).waitFor();
    await eventually(() => cutOff(page, "nav a, .seat, .more", viewport)).toEqual([]);
    await status(page).toContain("9 students");
    await page.getByText("to the neighbor on their left").waitFor();
    expect(await button(page, "Back to the lab's rule").count()).toBe(0);
    const panels = await page.locator(".panels .title").allTextContents();
    expect(panels).toEqual(["Test your idea", "Experiment"]);
  });

  test("a rule that cannot play the piles is refused, and the control goes back", async () => {
    const page = await open("#/candy?deal=1,2&odd=add-first");
    await page.getByLabel("An odd pile").selectOption("eat");
    await page.getByRole("alert").getByText("needs even piles").waitFor();
    expect(await page.getByLabel("An odd pile").inputValue()).toBe("add-first");
  });

  test("nothing entered is lost to a closed panel, the other game or a reload", async () => {
    const page = await open("#/candy?deal=2,4,6,8&move=2");
    await page.getByLabel("Speed").fill("3");
    await page.getByLabel(/Your own piles/).fill("10 20 30");
    await reveal(page, "Test your idea");
    await submit(page, "Your expression", "max");
    await reveal(page, "Test your idea");
    await page.getByRole("link", { name: "Beans", exact: true }).click();
    await status(page).toContain("The can holds");
    await page.reload();
    await page.getByRole("link", { name: "Candy", exact: true }).click();
    await status(page).toContain("Move 2");
    await reveal(page, "Test your idea");
    await page.getByText("It never rose").waitFor();
    const labels = ["Speed", /Your own piles/, "Your expression"];
    const values = await Promise.all(labels.map((label) => page.getByLabel(label).inputValue()));
    expect(values).toEqual(["3", "10 20 30", "max"]);
  });

  test("the pile dialog keeps the deal, and goes with its game", async () => {
    const page = await open("#/candy?deal=2,4,6,8&move=2");
    const edit = async (keys) => {
      await page.locator(".seat").first().click();
      await page.locator("dialog input:focus").waitFor();
      await page.keyboard.type(keys);
    };
    await edit("\n");
    expect(page.url()).toMatch(/deal=2,4,6,8&move=2$/);
    await edit("10\n");
    await piles(page).toBe("10 4 6 8");
    await edit("");
    await page.goBack();
    await status(page).toContain("Move 2");
    expect(await page.locator("dialog").count()).toBe(0);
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
    await press(page, "Close");
    await alert().toEqual([]);
    await submit(page, /^Students$/, "5");
    await status(page).toContain("5 students");
    await submit(page, "Smallest", "7");
    await alert().toEqual([expect.stringContaining('The smallest pile is "7"')]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a bean game is guessed, drawn, judged, counted and put in the grid", async () => {
    const page = await open("#/beans?black=0&white=3&seed=7");
    await press(page, "Draw two beans");
    await status(page).toContain("Guess first");
    await press(page, "Guess black", "Draw two beans");
    await status(page).toContain("drew two white, so a black bean went back");
    expect(await page.locator(".can .bean").count()).toBe(2);
    await press(page, "Draw two beans");
    await status(page).toContain("The last bean is white: you lost.");
    await page.reload();
    await page.getByText("Right guesses: 0 of 1.").waitFor();
    await button(page, "0 black and 3 white: ended white").waitFor();
    await press(page, "2 black and 2 white: not played yet", "Guess black", "Jump to the end");
    await button(page, "2 black and 2 white: ended black").waitFor();
    await page.getByText("Right guesses: 1 of 2.").waitFor();
  });

  test("a counterexample is played with its idea in view, and a proof is shown", async () => {
    const page = await open("#/beans?black=4&white=5&seed=1");
    await reveal(page, "Test your idea");
    await submit(page, "Your expression", "whit");
    await page.getByRole("alert").getByText("Did you mean white?").waitFor();
    await submit(page, "Your expression", "white = 0 and black > 6");
    await button(page, "Play this example").first().click();
    await press(page, "Draw two beans");
    await status(page).toContain("That leaves 7 black and 0 white");
    await page.getByText("white = 0 and black > 6 was 0, and is 1").waitFor();
    await reveal(page, "Experiment");
    await page.getByText("Each game starts with 4 black and 5 white").waitFor();
    await press(page, "Back to my game");
    await status(page).toContain("The can holds 4 black and 5 white");
    await submit(page, "Your expression", "white % 2");
    await eventually(() => page.locator(".idea li").count()).toBe(3);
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
      for (const title of ["Test your idea", "Hints", "Why?", "Experiment"])
        await reveal(page, title);
      await press(page, "Run a million games");
      await submit(page, "Your expression", "total % 3");
      await press(page, /^Watch it/);
      await page.getByText("1,000,000 games played").waitFor();
      expect(await axeViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    },
  );

  test.each([
    [1920, 1080],
    [1280, 720],
    [768, 1024],
    [375, 667],
    [360, 640],
    [667, 375],
  ])("the rule, the game, its verdict and its buttons fit %d by %d", async (width, height) => {
    const viewport = { width, height };
    const page = await open("", { viewport });
    for (const [hash, words] of [
      ["#/candy?students=2&seed=1", "2 students"],
      ["#/candy?students=30&seed=1&predict=12&move=999", "off by"],
      ["#/candy?students=99&seed=1&move=5&idea=max", "Move 5"],
      ["#/candy?seed=1&pass=both&odd=eat&predict=12&move=999", "never ends"],
      ["#/beans?black=40&white=9&seed=7&guess=white&turn=1", "Turn 1"],
      ["#/beans?black=10&white=9&seed=7&guess=white&turn=99", "you won"],
    ]) {
      await page.evaluate((hash) => location.assign(hash), hash);
      await status(page).toContain(words);
      const parts = ".the-rule, .seat, .stage .bean, .status, .controls button, .more";
      await eventually(() => cutOff(page, parts, viewport)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    }
  });

  test("the box of piles shows them all", async () => {
    const page = await open("#/candy?students=40&seed=1");
    const hidden = (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth;
    expect(await page.getByLabel(/Your own piles/).evaluate(hidden)).toBeLessThanOrEqual(1);
  });

  // A browser lays a page out for paper without running its scripts again, so here they are stopped.
  test.each(["#/candy?students=99&seed=1&move=40", "#/beans?seed=7&guess=white&turn=2"])(
    "%s prints whole from a wide screen",
    async (hash) => {
      const page = await open(hash, { viewport: { width: 1920, height: 1080 } });
      await page.addInitScript(() => {
        ResizeObserver.prototype.observe = () => {};
      });
      await page.reload();
      await reveal(page, "Why?");
      await page.emulateMedia({ media: "print" });
      await page.setViewportSize({ width: 700, height: 1000 });
      await page.evaluate(() => scrollTo(0, 0));
      const parts = ".seat, .stage .bean, .history td:last-child, .chart circle, .revealed p";
      expect(await cutOff(page, parts, { width: 700, height: 1e6 })).toEqual([]);
    },
  );
});
