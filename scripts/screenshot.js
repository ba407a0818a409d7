// Takes the README's picture: the page at a projector's size, with the halves on their way.
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../test/support/browser.js";

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(`${pathToFileURL("dist/candycan.html")}#/candy?students=24&low=10&high=60&seed=7`);
await page.getByRole("button", { name: "Blow the whistle" }).click();
await page.evaluate(() => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = animation.effect.getTiming().duration / 2;
  }
});
await page.screenshot({ path: "docs/page.png" });
await browser.close();
