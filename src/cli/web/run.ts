import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fileProblem } from "../../text/file-problem.ts";
import { openInBrowser } from "../browser.ts";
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
