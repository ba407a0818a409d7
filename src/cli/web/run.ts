import { mkdtempSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { builtPage, pageWith } from "../../kit/page.ts";
import { UserError } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import { openInBrowser } from "../browser.ts";
import { loadLab } from "../lab/load.ts";
import { note, print } from "../output.ts";

interface WebOptions {
  readonly lab?: string;
  readonly spoilers: boolean;
  readonly out?: string;
}

const NAME = "candycan.html";

export async function web({ lab, spoilers, out }: WebOptions): Promise<void> {
  const built = builtPage(spoilers);
  const page =
    lab === undefined ? readFileSync(built, "utf8") : pageWith(await loadLab(lab), { spoilers });
  if (out === undefined) {
    // The browser reads the page after we have gone, so the system clears this folder away.
    return open(lab === undefined ? built : save(page, mkdtempSync(join(tmpdir(), "candycan-"))));
  }
  if (lab !== undefined && isSameFile(lab, out)) {
    throw new UserError(`--out is ${out}, the lab file itself. Give another name, like lab.html.`);
  }
  note(`Saved ${save(page, out)}. It needs no network: open it in any browser, or send it on.`);
  if (spoilers) {
    note("It holds the proofs and the answer keys. For students, add --no-spoilers.");
  }
}

/** Returns the file's path, which is inside `out` if that is a folder. */
function save(page: string, out: string): string {
  try {
    const file = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, NAME) : out;
    writeFileSync(file, page);
    return file;
  } catch (error) {
    throw fileProblem("write", out, error);
  }
}

function isSameFile(one: string, other: string): boolean {
  try {
    return realpathSync.native(one) === realpathSync.native(other);
  } catch {
    return false;
  }
}

async function open(file: string): Promise<void> {
  const address = pathToFileURL(file).href;
  print(address);
  if (!(await openInBrowser(address))) {
    note("No browser opened. Open that address yourself, or save the page with --out FILE.");
  }
}
