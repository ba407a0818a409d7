import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { candycan } from "../support/command.js";
import { launchFirefox, launchWebKit } from "../support/other-browsers.js";

const PAGE = pathToFileURL("dist/candycan.html").href;
const BEANS = readFileSync("test/transcripts/beans-1.txt", "utf8").replace(/^> ?/gm, "");

for (const [name, launch] of Object.entries({ firefox: launchFirefox, webkit: launchWebKit })) {
  describe.skipIf(inject("missing").includes(name))(`from a file, ${name}`, () => {
    let browser;
    beforeAll(async () => {
      browser = await launch();
    });
    afterAll(() => browser?.close());

    const open = async (hash) => {
      await browser.open("about:blank");
      await browser.open(PAGE + hash);
    };
    const press = (label) => browser.click(`//button[normalize-space()="${label}"]`);
    const textOf = (selector) =>
      expect.poll(() => browser.run((it) => document.querySelector(it)?.textContent, selector), {
        timeout: 60_000,
      });

    test("plays candy", async () => {
      await open("#/candy?deal=2,10,4,8");
      await press("Blow the whistle");
      await textOf("[role=status]").toContain("Move 1");
      await press("Jump to the end");
      await textOf("[role=status]").toMatch(/after 4 moves: everyone has 8\b/i);
    });

    test("plays beans, and a seed gives the terminal's can", async () => {
      const { stdout } = await candycan("play beans --seed 7", `white\n${"\n".repeat(20)}`);
      const [black, white] = stdout.match(/\d+/g);
      const [, last] = /The last bean is (\w+)/.exec(stdout);
      await open("#/beans?seed=7");
      await textOf("[role=status]").toContain(`${black} black and ${white} white`);
      await press(`Guess ${last}`);
      await press("Draw two beans");
      await textOf("[role=status]").toContain("Turn 1");
      await press("Jump to the end");
      await textOf("[role=status]").toMatch(new RegExp(`last bean is ${last}.*won`));
    });

    test("runs an experiment, in a worker with WebAssembly", async () => {
      await open("#/candy?seed=7");
      await browser.click('//summary[contains(., "Experiment")]');
      await press("Run a million games");
      await textOf("main").toContain("1,000,000 games played");
      await textOf("main").toContain("Play the longest game");
    });

    test("checks a paste", async () => {
      await open("#/check?game=beans");
      await browser.click("//textarea");
      const output = BEANS.replace("2 black bean(s) and 1", "3 black bean(s) and 1");
      await browser.run((text) => document.execCommand("insertText", false, text), output);
      await press("Check my output");
      await textOf("[role=status]").toContain("1 thing to fix");
      await textOf(".failed pre").toContain("^^^");
    });
  });
}
