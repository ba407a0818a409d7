import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serveDesk } from "../../grading/desk/server.ts";
import { openFolder } from "../../grading/open.ts";
import { openInBrowser } from "../browser.ts";
import { note, print } from "../output.ts";

interface Options {
  readonly as?: string;
  readonly port?: number;
  readonly open: boolean;
}

export async function desk(path: string, { as, port, open }: Options): Promise<void> {
  const notices: string[] = [];
  const tell = (notice: string): void => {
    if (notices.includes(notice)) return;
    notices.push(notice);
    note(notice);
  };
  const folder = openFolder(path, tell, as);
  const page = readFileSync(join(__dirname, "desk.html"), "utf8");
  const address = await serveDesk(folder, notices, page, port);
  print(address);
  note("Each decision is saved as you make it. Press Ctrl-C to close the desk.");
  if (open && !(await openInBrowser(address)))
    note("No browser opened. Open that address yourself.");
  await new Promise(() => {});
}
