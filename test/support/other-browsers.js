// Firefox and WebKit as the system has them. Each needs its own driver, so both are given the same
// few actions, on elements named by XPath.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { By, Capabilities, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { firefoxPath } from "./tools.js";

const PATIENCE_MS = 30_000;

/** Keeps a browser off the desktop's services. */
const ALONE = {
  ...process.env,
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
  NO_AT_BRIDGE: "1",
};

/** Left alone, Firefox calls its maker. A page from disk needs no host, so it may look up none. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
};

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    env: ALONE,
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1280, height: 720 },
    timeout: 2 * PATIENCE_MS,
  });
  const page = await browser.newPage();
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`, { timeout: PATIENCE_MS });
  return {
    open: (address) => page.goto(address),
    click: async (xpath) => (await find(xpath)).click(),
    run: (script, ...args) => page.evaluate(script, ...args),
    close: () => browser.close(),
  };
}

export async function launchWebKit() {
  // WebKitGTK has no headless mode, so it gets a screen of its own.
  const screen = spawn(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const server = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: {
      ...ALONE,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: "x11",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const stop = () => {
    server.kill();
    screen.kill();
  };
  const driver = await connect(`http://127.0.0.1:${port}`).catch((error) => {
    stop();
    throw error;
  });
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  return {
    open: (address) => driver.get(address),
    click: (xpath) => find(xpath).click(),
    run: (script, ...args) => driver.executeScript(script, ...args),
    close: () => driver.quit().finally(stop),
  };
}

async function connect(address) {
  await waitForServer(address, PATIENCE_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities());
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return driver;
}
