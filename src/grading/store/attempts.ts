// The attempts on disk. Each has a folder with its files and its results, and exists once its
// attempt.json does. That is written last, so a kill leaves no half of one.
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { quote, UserError } from "../../text/error.ts";
import { type Attempt, type AttemptFile, compareOrders } from "../attempt.ts";
import { digest } from "../digest.ts";
import { type Examination, rulesOf, type Settings } from "../examination.ts";
import { withWholeLast } from "../skipped.ts";
import { isClutter } from "../submissions/kinds.ts";
import { namesIn, parseIfWhole, readIfThere, STORE, writeAtomic, writeDurably } from "./disk.ts";

/** The files in a folder, as an attempt lists them. */
export function filesIn(folder: string, paths = pathsIn(folder)): AttemptFile[] {
  return paths.map((path) => {
    const bytes = readFileSync(join(folder, path));
    return { path, size: bytes.length, digest: digest(bytes) };
  });
}

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => lstatSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/").normalize("NFC"))
    .filter((path) => !isClutter(path))
    .sort();
}

export class Attempts {
  private readonly root: string;

  constructor(private readonly folder: string) {
    this.root = join(folder, STORE, "submissions");
  }

  keys(): string[] {
    return namesIn(this.root);
  }

  /** Oldest first, each with what was found in it under these settings. */
  of(key: string, settings: Settings): Attempt[] {
    const attempts = namesIn(join(this.root, key)).flatMap((id) => {
      const file = join(this.root, key, id, "attempt.json");
      if (!existsSync(file)) return [];
      const attempt = parseIfWhole<Attempt>(readFileSync(file));
      if (!attempt) throw new UserError(`${file} is damaged. Remove it, and run check again.`);
      const examination = parseIfWhole<Examination>(
        readIfThere(this.resultFile(attempt, settings)),
      );
      return { ...attempt, examination };
    });
    attempts.sort((a, b) => compareOrders(a.order, b.order) || a.received - b.received);
    return withWholeLast(attempts);
  }

  /** `contentOf` gives a file's bytes, or where they lie. A file that is there already stays. */
  add(attempt: Attempt, contentOf: (file: AttemptFile) => Buffer | string | undefined): void {
    const description = JSON.stringify({ ...attempt, examination: undefined });
    const known = readIfThere(this.at(attempt, "attempt.json"))?.toString();
    for (const file of attempt.files ?? []) {
      const place = this.at(attempt, "files", file.path);
      if (known && existsSync(place)) continue;
      const content = contentOf(file);
      if (!content) throw new UserError(`${quote(file.path, 80)} is gone from the folder.`);
      mkdirSync(dirname(place), { recursive: true });
      if (typeof content === "string") copyFileSync(content, place);
      else writeDurably(place, content);
    }
    if (known !== description) writeDurably(this.at(attempt, "attempt.json"), description);
  }

  addResult(attempt: Attempt, settings: Settings, examination: Examination): void {
    writeAtomic(this.resultFile(attempt, settings), JSON.stringify(examination));
  }

  /** Where a file with this content lies. Nowhere, if a link has taken it out of the folder. */
  placeOf(file: AttemptFile, attempts: readonly Attempt[]): string | undefined {
    const places = attempts.flatMap((attempt) => {
      const same = attempt.files?.find((each) => each.digest === file.digest);
      return same ? this.at(attempt, "files", same.path) : [];
    });
    const ofSecondRelease = join(this.folder, STORE, "mends", file.digest);
    const isInside = (place: string): boolean =>
      existsSync(place) && realpathSync(place).startsWith(realpathSync(this.folder) + sep);
    return [...places, ofSecondRelease].find(isInside);
  }

  at({ key, id }: Attempt, ...parts: string[]): string {
    return join(this.root, key, id, ...parts);
  }

  private resultFile(attempt: Attempt, { lab, run, thorough, timeout }: Settings): string {
    const name = digest(JSON.stringify([rulesOf(lab), attempt.run ?? run, thorough, timeout]), 12);
    return this.at(attempt, `result-${name}.json`);
  }
}
