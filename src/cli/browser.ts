import { spawn } from "node:child_process";

/** False if no browser would open it. */
export function openInBrowser(address: string): Promise<boolean> {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [address], {
    stdio: "ignore",
    detached: true,
  });
  return new Promise((answer) => {
    opener.on("error", () => answer(false));
    // Explorer reports failure even when it has worked, and some openers last as long as the browser.
    opener.on("exit", (status) => answer(status === 0 || process.platform === "win32"));
    setTimeout(() => answer(true), 2000);
  });
}
