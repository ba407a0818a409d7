// Programs from outside npm that some tests need.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe"];
const works = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

const onPath = (names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const browserPath = process.env.CHROMIUM_PATH ?? onPath(BROWSERS);
export const firefoxPath = process.env.FIREFOX_PATH ?? onPath(["firefox-esr", "firefox"]);

/** For each tool: whether it is here, and how to get it. */
export const TOOLS = {
  browser: [() => Boolean(browserPath), "apt install chromium, or set CHROMIUM_PATH to Chrome"],
  firefox: [() => Boolean(firefoxPath), "apt install firefox-esr, or set FIREFOX_PATH"],
  webkit: [
    () => Boolean(onPath(["WebKitWebDriver"]) && onPath(["Xvfb"])),
    "apt install webkit2gtk-driver xvfb",
  ],
  java: [() => works("javac", "-version"), "apt install default-jdk-headless"],
  ruby: [() => works("ruby", "--version"), "apt install ruby"],
  python: [() => works("python3", "--version"), "apt install python3"],
  c: [() => works("gcc", "--version") && works("g++", "--version"), "apt install g++"],
  sandbox: [
    () => works("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"),
    "apt install bubblewrap",
  ],
};
