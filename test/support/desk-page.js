import { afterAll, beforeAll, describe, expect, inject, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.js";
import { startDesk } from "./desk.js";

/** A suite that needs a browser. `tests` is given the way to open an address in a new tab. */
export function describeDesk(title, tests) {
  describe.skipIf(inject("missing").includes("browser"))(title, () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());
    tests(async (address, options = {}) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
      page.setDefaultTimeout(120_000);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      await page.goto(address);
      return page;
    });
  });
}

/** A desk that ends with the test. */
export async function deskOn(folder, ...options) {
  const desk = await startDesk(folder, ...options);
  onTestFinished(desk.kill);
  return desk;
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name });
export const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
export const saved = (page) => page.getByText("Saved", { exact: true }).waitFor();
