import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serveDesk } from "../../grading/desk/server.ts";
import { GradingFolder } from "../../grading/store/folder.ts";
import { openInBrowser } from "../browser.ts";
import { note, print } from "../output.ts";

interface Options {
  readonly port?: number;
  readonly open: boolean;
}

export async function desk(path: string, { port, open }: Options): Promise<void> {
  const folder = await GradingFolder.open(path);
  const page = readFileSync(join(__dirname, "desk.html"), "utf8");
  const address = await serveDesk(folder, page, port).finally(() => folder.notices.forEach(note));
  print(address);
  note("Each decision is saved as you make it. Press Ctrl-C to close the desk.");
  if (open && !(await openInBrowser(address)))
    note("No browser opened. Open that address yourself.");
  await new Promise(() => {});
}
