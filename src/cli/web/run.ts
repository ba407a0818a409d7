import { spawn } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fileProblem } from "../../text/file-problem.ts";
import { note, print } from "../output.ts";

const NAME = "candycan.html";

export async function web({ out }: { readonly out?: string }): Promise<void> {
  const page = join(__dirname, NAME);
  if (out !== undefined) return save(page, out);
  const address = pathToFileURL(page).href;
  print(address);
  if (!(await openInBrowser(address))) {
    note("No browser opened. Open that address yourself, or save the page with --out FILE.");
  }
}

function save(page: string, out: string): void {
  try {
    const file = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, NAME) : out;
    writeFileSync(file, readFileSync(page));
    note(`Saved ${file}. It needs no network: open it in any browser, or send it on.`);
  } catch (error) {
    throw fileProblem("write", out, error);
  }
}

function openInBrowser(address: string): Promise<boolean> {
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
