// Opening a grading folder, of this release or an earlier one.
import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { quote, UserError } from "../text/error.ts";
import { withFile } from "../text/file-problem.ts";
import { namesIn, STORE } from "./store/disk.ts";
import { GradingFolder } from "./store/folder.ts";
import { readSetup } from "./store/setup.ts";
import { isFirstRelease, upgradeFirstRelease } from "./upgrade/first-release.ts";
import { upgradeSecondRelease } from "./upgrade/second-release.ts";

type Tell = (notice: string) => void;

/** A folder that a check has filled. */
export function openFolder(path: string, tell: Tell, author?: string): GradingFolder {
  withFile("read", path, () => statSync(path));
  const how = `"candycan check GAME DOWNLOAD --class --out FOLDER"`;
  if (!existsSync(join(path, STORE)))
    throw new UserError(
      `${path} is not a grading folder: it has no ${STORE}. Make one with ${how}.`,
    );
  const folder = upToDate(path, tell, author);
  if (!folder.setup) throw new UserError(`No check has finished in ${path}. Run ${how}.`);
  return folder;
}

/** A folder for a check to fill. It is made if it is not there. */
export function claimFolder(path: string, tell: Tell): GradingFolder {
  withFile("write", path, () => {
    const foreign = namesIn(path).find((name) => name !== ".DS_Store");
    if (foreign !== undefined && !existsSync(join(path, STORE))) {
      throw new UserError(
        `${path} holds other files, such as ${quote(foreign)}. Give --out a new or empty folder.`,
      );
    }
    mkdirSync(join(path, STORE), { recursive: true });
  });
  return upToDate(path, tell);
}

function upToDate(path: string, tell: Tell, author?: string): GradingFolder {
  const folder = new GradingFolder(path, tell, author);
  const setup = readSetup(path);
  withFile("write", path, () => {
    if (setup?.version === 1) upgradeSecondRelease(folder, setup);
    else if (!setup && isFirstRelease(path)) upgradeFirstRelease(folder);
  });
  folder.refresh();
  return folder;
}
