import { chromium } from "playwright-core";
import { browserPath } from "./tools.js";

export function launchBrowser() {
  return chromium.launch({
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}
