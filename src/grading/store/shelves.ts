// The students' files. files/KEY, if it is there, holds the attempt that the class's record names.
// All other attempts wait on a hidden shelf, so a kill between two steps mixes up nothing.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Game } from "../../labs/lab.ts";
import type { Source } from "../../run/languages/language.ts";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { isDiskTrouble } from "../../text/file-problem.ts";
import { shapeOf } from "../shape.ts";
import { chooseProgram } from "../submissions/choose.ts";
import type { Submission } from "../submissions/submission.ts";
import { unpack } from "../submissions/unpack.ts";
import { digest, isRunning, OWN, writeForGood } from "./disk.ts";
import type { HandedIn, StudentRecord, Work } from "./work.ts";

type Whose = Pick<Work, "key" | "handedIn">;

export const REMOVED = "removed";

export class Shelves {
  constructor(private readonly folder: string) {}

  /** Puts a submission's files on the hidden shelf. */
  async receive(key: string, submission: Submission, game: Game): Promise<HandedIn> {
    return this.unpacked(submission, (draft, paths) => {
      const contents = paths.map((path) => {
        const bytes = readFileSync(join(draft, path));
        return { path, size: bytes.length, digest: digest(bytes) };
      });
      const files = contents.map(({ path, size }) => ({ path, size }));
      const program = programIn(draft, paths, game, submission);
      const handedIn = {
        files,
        digest: digest(JSON.stringify(contents)),
        sources: program.map((source) => source.path),
        shape: shapeOf(program),
      };
      const place = this.hidden({ key, handedIn });
      if (!existsSync(place)) move(draft, place);
      return handedIn;
    });
  }

  /** Lends `use` a copy of a submission, with the archives that cannot be opened as they came. */
  async unpacked<Value>(
    submission: Submission,
    use: (folder: string, paths: string[]) => Value,
  ): Promise<Value> {
    const drafts = join(this.folder, OWN, "drafts");
    mkdirSync(drafts, { recursive: true });
    for (const name of readdirSync(drafts))
      if (!isRunning(Number.parseInt(name, 10))) remove(join(drafts, name));
    const around = mkdtempSync(join(drafts, `${process.pid}-`));
    const draft = join(around, "files");
    try {
      const { paths } = await unpack(submission, draft).catch((error) => {
        if (isDiskTrouble(error.cause)) throw error.cause;
        remove(draft); // The examination meets the same obstacle, and names it.
        return { paths: [] };
      });
      mkdirSync(draft, { recursive: true });
      return use(draft, [...paths]);
    } finally {
      remove(around);
    }
  }

  /** Before the record changes: takes an attempt out of files/. */
  hide(work: Whose): void {
    if (!existsSync(this.shown(work))) return;
    if (existsSync(this.hidden(work))) remove(this.hidden(work));
    move(this.shown(work), this.hidden(work));
  }

  /** After the record has changed: puts its attempt in files/, over nothing that is there. */
  show(work: Whose): void {
    const [hidden, shown] = [this.hidden(work), this.shown(work)];
    if (!existsSync(hidden)) return;
    if (existsSync(shown)) cpSync(hidden, shown, { recursive: true, force: false });
    else move(hidden, shown);
    remove(hidden);
  }

  /** Keeps what a file was changed to, and gives the name to find it by. */
  keepMend(content: Uint8Array): string {
    mkdirSync(join(this.folder, OWN, "mends"), { recursive: true });
    writeForGood(join(this.folder, OWN, "mends", digest(content)), content);
    return digest(content);
  }

  /** Where each file is, by the path that the student gave it. */
  originalsOf(work: Work): Map<string, string> {
    const root = existsSync(this.hidden(work)) ? this.hidden(work) : this.shown(work);
    return new Map(work.handedIn?.files.map(({ path }) => [path, join(root, path)]));
  }

  /** The same, for the desk's copy. */
  mendedOf({ work, mends }: StudentRecord): Map<string, string> {
    const places = this.originalsOf(work);
    for (const mend of mends) {
      if (mend.kind !== "file") continue;
      if (mend.value === REMOVED) places.delete(mend.name);
      else places.set(mend.name, join(this.folder, OWN, "mends", String(mend.value)));
    }
    return places;
  }

  /** Nothing for a file that is gone, or that a link has taken out of the folder. */
  read(place: string | undefined): Buffer | undefined {
    if (place === undefined || !existsSync(place)) return undefined;
    const isInside = realpathSync(place).startsWith(realpathSync(this.folder) + sep);
    return isInside ? readFileSync(place) : undefined;
  }

  private shown({ key }: Whose): string {
    return join(this.folder, "files", key);
  }

  private hidden({ key, handedIn }: Whose): string {
    return join(this.folder, OWN, "attempts", `${key}-${handedIn?.digest.slice(0, 12)}`);
  }
}

function programIn(
  folder: string,
  paths: string[],
  game: Game,
  wishes: Submission,
): readonly Source[] {
  try {
    const files = { paths, problems: [], mayLackCode: false };
    return chooseProgram(folder, files, game, wishes).program?.sources ?? [];
  } catch (error) {
    if (error instanceof Unjudgeable) return [];
    throw error;
  }
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}
