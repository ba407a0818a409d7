// The folder of reports. It also keeps each finished check, so that an interrupted run can go on.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Game } from "../../labs/lab.ts";
import { printable, quote, UserError } from "../../text/error.ts";
import type { Examination } from "../examine.ts";
import type { Report, Result } from "../result.ts";
import type { Student } from "../submissions/submission.ts";
import { classPage } from "./class-page.tsx";
import { gradesCsv } from "./grades.ts";
import { studentPage } from "./student-page.tsx";

const OWN = ".candycan";

/** Whose marks a folder holds. */
interface About {
  readonly game: Game;
  readonly classPages?: readonly string[];
}

export class ReportFolder {
  private readonly pages: string[];

  constructor(
    private readonly path: string,
    private readonly game: Game,
    students: readonly Student[],
    isClass: boolean,
  ) {
    const [foreign] = existsSync(path)
      ? readdirSync(path).filter((name) => name !== ".DS_Store")
      : [];
    if (foreign !== undefined && !existsSync(join(path, OWN))) {
      throw new UserError(
        `${path} holds other files, such as ${quote(foreign)}. Give --out a new or empty folder.`,
      );
    }
    this.pages = pageNames(students);
    const about: About = { game, classPages: isClass ? this.pages : undefined };
    const others = othersIn(this.readOwn<About>("about.json"), about);
    if (others)
      throw new UserError(`${path} holds the marks of ${others}. Give --out another folder.`);
    mkdirSync(join(path, OWN), { recursive: true });
    mkdirSync(join(path, "students"), { recursive: true });
    this.write(`${OWN}/about.json`, JSON.stringify(about));
  }

  /** What an earlier run found for the same files, options and version. */
  recall(key: string): Examination | undefined {
    return this.readOwn<Examination>(`${key}.json`);
  }

  remember(key: string, examination: Examination): void {
    this.write(`${OWN}/${key}.json`, JSON.stringify(examination));
  }

  writeStudent(index: number, result: Result): void {
    this.write(this.pages[index] as string, studentPage(this.game, result));
  }

  /** Writes the class's files. Gives the name under which an edited grades.csv was kept, if one was. */
  finish(report: Report): string | undefined {
    const before = this.readOwn<{ grades: string[]; pages: string[] }>("written.json");
    const grades = gradesCsv(report);
    const kept = this.keepEditedGrades([...(before?.grades ?? []), digest(grades)]);
    for (const page of before?.pages ?? []) {
      if (!this.pages.includes(page))
        rmSync(join(this.path, "students", basename(page)), { force: true });
    }
    this.write("grades.csv", grades);
    this.write(
      `${OWN}/written.json`,
      JSON.stringify({ grades: [digest(grades)], pages: this.pages }),
    );
    this.write("results.json", `${printable(JSON.stringify(report, null, 2))}\n`);
    this.write("index.html", classPage(report, this.pages));
    return kept;
  }

  /** The sheet has a column for a person to fill in, and that work must not be lost. */
  private keepEditedGrades(ours: readonly string[]): string | undefined {
    const file = join(this.path, "grades.csv");
    if (!existsSync(file) || ours.includes(digest(readFileSync(file)))) return undefined;
    let copy = 1;
    while (existsSync(join(this.path, `grades-edited-${copy}.csv`))) copy++;
    renameSync(file, join(this.path, `grades-edited-${copy}.csv`));
    return `grades-edited-${copy}.csv`;
  }

  private readOwn<Value>(name: string): Value | undefined {
    try {
      return JSON.parse(readFileSync(join(this.path, OWN, name), "utf8"));
    } catch {
      return undefined; // Then the work is simply done again.
    }
  }

  private write(name: string, content: string): void {
    writeWhole(join(this.path, name), content, join(this.path, OWN));
  }
}

/** Whose marks would be lost by writing over them. A newer download of one class loses none. */
function othersIn(before: About | undefined, now: About): string | undefined {
  if (before && before.game !== now.game) return `the ${before.game} lab`;
  if (!before?.classPages) return undefined;
  if (!now.classPages) return "a whole class";
  const known = new Set(before.classPages);
  return now.classPages.some((page) => known.has(page)) ? undefined : "another class";
}

/** A reader, or a kill, finds the old file or the new one and never half of either. */
export function writeWhole(file: string, content: string, draftFolder = dirname(file)): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    writeFileSync(file, content); // A pipe or a device must not be replaced.
    return;
  }
  const draft = join(draftFolder, `.draft-${process.pid}`);
  writeFileSync(draft, content);
  renameSync(draft, file);
}

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Safe on every file system, and different even where letter case is ignored. */
function pageNames(students: readonly Student[]): string[] {
  const used = new Map<string, number>();
  return students.map(({ name, id = "" }) => {
    const words = `${name.slice(0, 50)} ${id.slice(0, 20)}`
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ["student"];
    const stem = words.join("-").replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1-page");
    const times = (used.get(stem) ?? 0) + 1;
    used.set(stem, times);
    return `students/${stem}${times > 1 ? `_${times}` : ""}.html`;
  });
}
