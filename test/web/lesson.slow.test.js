// The lesson on a projector of 1280 by 720.
import { expect, test } from "vitest";
import { describeInBrowser, openFile } from "../support/page.js";

const open = (hash) => openFile("dist/candycan.html", hash, { reducedMotion: "reduce" });
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const summary = (page, title) => page.locator("summary", { hasText: title });
const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  });

async function testIdea(page, idea) {
  await summary(page, "Test your idea").click();
  const field = page.getByLabel("Your expression");
  await field.fill(idea);
  await field.evaluate((element) => element.scrollIntoView({ block: "end" }));
  await page.keyboard.press("Enter");
}

describeInBrowser("the lesson", () => {
  test("the can and the grid show together, and the grid is one Tab stop", async () => {
    const page = await open("#/beans?seed=1");
    for (const part of [".can", ".small-cans"])
      expect(await isOnScreen(page.locator(part)), part).toBe(true);
    await page.locator("button.more").focus();
    for (const key of [
      "Tab",
      "ArrowLeft",
      "ArrowDown",
      "ArrowDown",
      "ArrowRight",
      "Tab",
      "Shift+Tab",
    ])
      await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    await expect.poll(() => page.url()).toContain("black=2&white=2");
  });

  test("a can that is filled comes into view, and is marked in the grid", async () => {
    const page = await open("#/beans?seed=1");
    await page.getByLabel("Black beans").fill("2");
    await page.getByLabel("White beans").fill("3");
    await page
      .getByRole("button", { name: "Fill at random" })
      .evaluate((it) => it.scrollIntoView());
    await page.keyboard.press("Enter");
    await expect.poll(() => isOnScreen(page.locator(".can"))).toBe(true);
    expect(await page.locator(".small-cans [aria-current=true]").getAttribute("id")).toBe(
      "can-2-3",
    );
  });

  test("an idea's answer comes into view, and its example leaves the next deal alone", async () => {
    const page = await open("#/candy?students=16&low=6&high=24&seed=1");
    await testIdea(page, "total");
    await expect.poll(() => isOnScreen(page.locator(".idea strong"))).toBe(true);
    await press(page, "Play this example");
    await press(page, "Deal");
    await expect.poll(() => page.url()).toMatch(/students=16&low=6&high=24&seed=\d+$/);
  });

  test.each([
    ["candy?seed=1", "Deal", "Blow the whistle"],
    ["beans?black=99&white=3", "Fill at random", "Guess black"],
  ])(
    "Why? stays open through the game at %s, and closes for the next",
    async (link, next, step) => {
      const page = await open(`#/${link}`);
      const proofs = () => page.locator(".revealed h2").count();
      await summary(page, "Why?").click();
      await press(page, step);
      expect(await proofs()).toBe(1);
      await press(page, next);
      await expect.poll(proofs).toBe(0);
    },
  );
});
