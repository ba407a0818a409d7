// One run of `check` into a folder of marks. Each finished examination is kept as it comes, so that
// an interrupted run can go on. The class itself changes only at the end, and all at once.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { quote, UserError } from "../../text/error.ts";
import { withFile } from "../../text/file-problem.ts";
import type { Examination, Settings } from "../examine.ts";
import type { Student, Submission } from "../submissions/submission.ts";
import { OWN, readNote, writeAtomic } from "./disk.ts";
import { GradingFolder } from "./folder.ts";
import { identityOf, keysFor } from "./keys.ts";
import { type ClassRecord, dossierOf, type StudentRecord, type Work } from "./work.ts";

interface Download {
  readonly settings: Settings;
  readonly students: readonly Student[];
  /** Only a class has this list. */
  readonly unmatched?: readonly string[];
}

const MISSING = "It is not in the latest download, and is kept for the marks given to it.";

export class Delivery {
  private readonly keys: string[];
  private readonly works: Work[] = [];

  private constructor(
    readonly folder: GradingFolder,
    private readonly download: Download,
  ) {
    this.keys = keysFor(download.students, folder.record?.works ?? []);
  }

  static async to(path: string, download: Download): Promise<Delivery> {
    withFile("write", path, () => claim(path));
    const folder = new GradingFolder(path);
    await folder.refresh();
    const delivery = new Delivery(folder, download);
    delivery.refuseOthers();
    return delivery;
  }

  /** What an earlier run found for the same files, options and version. */
  recall(key: string): Examination | undefined {
    return readNote(join(this.folder.path, OWN, `${key}.json`));
  }

  remember(key: string, examination: Examination): void {
    writeAtomic(join(this.folder.path, OWN, `${key}.json`), JSON.stringify(examination));
  }

  /** `index` is the student's place in the download. */
  async add(index: number, submission: Submission, examination: Examination): Promise<void> {
    const { settings, unmatched } = this.download;
    const key = this.keys[index] as string;
    // One submission's files stay where they are: the folder of marks may well lie among them.
    const handedIn =
      unmatched && (await this.folder.shelves.receive(key, submission, settings.lab.game));
    const { list: _, ...facts } = submission;
    const work = {
      ...facts,
      key,
      attempt: handedIn?.digest.slice(0, 12) ?? "",
      handedIn,
      examination,
    };
    this.works[index] = work;
    this.folder.preview(dossierOf(work, [], settings.lab), settings.lab);
  }

  finish(): Promise<void> {
    const { settings, unmatched } = this.download;
    return this.folder.replaceClass((before) => {
      this.refuseOthers();
      const earlier = new Map(before.map(({ work }) => [work.key, work]));
      const works = this.works.map((work) => carriedOver(work, earlier.get(work.key)));
      const present = new Set(this.keys);
      const missing = before.filter(
        (it) => !present.has(it.work.key) && it.history.length > 0 && unmatched,
      );
      return { settings, unmatched, works: [...works, ...missing.map(keptWithout)] };
    });
  }

  private refuseOthers(): void {
    const { path, record } = this.folder;
    const others = record && othersIn(record, this.download);
    if (others)
      throw new UserError(`${path} holds the marks of ${others}. Give --out another folder.`);
  }
}

function claim(path: string): void {
  const [foreign] = existsSync(path) ? readdirSync(path).filter((it) => it !== ".DS_Store") : [];
  if (foreign !== undefined && !existsSync(join(path, OWN))) {
    throw new UserError(
      `${path} holds other files, such as ${quote(foreign)}. Give --out a new or empty folder.`,
    );
  }
  mkdirSync(join(path, OWN), { recursive: true });
}

/** Whose marks would be lost by writing over them. A newer download of one class loses none. */
function othersIn(before: ClassRecord, now: Download): string | undefined {
  const { game } = before.settings.lab;
  if (game !== now.settings.lab.game) return `the ${game} lab`;
  if (!before.unmatched) return undefined;
  if (!now.unmatched) return "a whole class";
  const known = new Set(before.works.map((work) => identityOf(work.student)));
  return now.students.some((it) => known.has(identityOf(it))) ? undefined : "another class";
}

/** The same attempt keeps its name, and so its decisions and mends. */
function carriedOver(work: Work, before?: Work): Work {
  if (!before) return work;
  const isSame = before.handedIn
    ? before.handedIn.digest === work.handedIn?.digest
    : seemsSame(before, work);
  return { ...work, attempt: isSame ? before.attempt : work.attempt, rechecks: before.rechecks };
}

/** Where the files were not kept, the time tells or, failing that, what was found. */
function seemsSame(before: Work, now: Work): boolean {
  if (before.student.submitted) return before.student.submitted === now.student.submitted;
  const faultsIn = ({ examination: { verdicts } }: Work): string =>
    Object.entries(verdicts)
      .flatMap(([id, verdict]) => (verdict?.status === "fail" ? id : []))
      .sort()
      .join();
  return !before.student.late === !now.student.late && faultsIn(before) === faultsIn(now);
}

function keptWithout({ work }: StudentRecord): Work {
  return { ...work, notes: [...new Set([...work.notes, MISSING])] };
}
