// Sorting a class download into one submission for each student.
import { readdir, stat } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { groupBy } from "../../text/group.ts";
import { decodeFile } from "../../text/lines.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { readReceipt, readUpload, type Upload } from "./downloads.ts";
import { type Entry, fileEntry, isClutter, type Listing, listFolder, listZip } from "./entries.ts";
import { isDownload } from "./is-class.ts";
import type { Submission } from "./submission.ts";

export interface Roster {
  readonly submissions: readonly Submission[];
  /** Entries that fit nobody. */
  readonly unmatched: readonly string[];
  close(): void;
}

/** A file or a folder at the top of the download. A folder's name ends in a slash. */
interface Item {
  readonly name: string;
  /** A folder's entries have paths within it. */
  list(): ReturnType<Submission["list"]>;
}

const MOST_ENTRIES = 1_000_000;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|txt|md|pages|png|jpe?g|html?)$/i;
const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz)$/i;
const NOBODYS = /^(\.|readme\b|index\.html?$|notes?\.txt$)|\.(csv|xlsx?|json)$/i;

/** `ignore` is the folder for the reports, in case it lies among the submissions. */
export async function readRoster(path: string, ignore?: string): Promise<Roster> {
  const zip = (await stat(path)).isDirectory()
    ? undefined
    : await listZip(path, path, MOST_ENTRIES);
  const { items, links } = zip
    ? itemsInZip(zip)
    : await itemsInFolder(path, ignore && resolve(ignore));
  const isFromSystem =
    items.filter((item) => readUpload(item.name)).length >
    items.filter((item) => !NOBODYS.test(item.name)).length / 3;
  const fits = (item: Item): boolean =>
    isFromSystem ? readUpload(item.name) !== undefined : !NOBODYS.test(item.name);
  const groups = groupBy(items.filter(fits), (item) =>
    isFromSystem ? (readUpload(item.name) as Upload).key : plainKey(item, items),
  );
  const submissions: Submission[] = [];
  for (const group of groups)
    submissions.push(isFromSystem ? await fromUploads(group) : fromPlainItems(group));
  return {
    submissions: submissions.sort((a, b) =>
      a.student.name.localeCompare(b.student.name, "en", { numeric: true }),
    ),
    unmatched: [...items.filter((item) => !fits(item)).map((item) => item.name), ...links],
    close: () => zip?.close(),
  };
}

async function itemsInFolder(
  folder: string,
  ignore?: string,
): Promise<{ items: Item[]; links: string[] }> {
  const found = (await readdir(folder, { withFileTypes: true })).filter(
    (it) => !isClutter(it.name) && resolve(folder, it.name) !== ignore,
  );
  const [only] = found;
  if (only?.isDirectory() && found.length === 1 && (await isDownload(join(folder, only.name)))) {
    return itemsInFolder(join(folder, only.name), ignore);
  }
  const items = found
    .filter((it) => it.isFile() || it.isDirectory())
    .map((it): Item => {
      const [path, name] = [join(folder, it.name), it.name.normalize("NFC")];
      if (it.isDirectory())
        return { name: `${name}/`, list: () => listFolder(path, SUBMISSION.files) };
      return { name, list: async () => ({ entries: [await fileEntry(path, name)], links: [] }) };
    });
  return { items, links: found.filter((it) => it.isSymbolicLink()).map((it) => it.name) };
}

function itemsInZip(
  { entries, folders, links }: Omit<Listing, "close">,
  within = "",
): { items: Item[]; links: string[] } {
  const topOf = (path: string): string => /^[^/]*\/?/.exec(path.slice(within.length))?.[0] ?? "";
  const paths = [...entries.map((entry) => entry.path), ...folders].filter(
    (path) => path.length > within.length,
  );
  const names = [...new Set(paths.map(topOf))];
  // Zipping a folder of submissions wraps them all in that folder.
  const [only = ""] = names;
  if (!within && names.length === 1 && only.endsWith("/") && !readUpload(only))
    return itemsInZip({ entries, folders, links }, only);

  const byTop = new Map(
    groupBy(entries, (entry) => topOf(entry.path)).map((group) => [topOf(group[0].path), group]),
  );
  const items = names.map((name) => {
    const from = within.length + (name.endsWith("/") ? name.length : 0);
    const own = (byTop.get(name) ?? []).map((entry) => ({
      ...entry,
      path: entry.path.slice(from),
    }));
    return {
      name,
      list: async () => ({ entries: own, links: links.filter((link) => topOf(link) === name) }),
    };
  });
  return { items, links: links.filter((link) => !topOf(link).endsWith("/")) };
}

function stemOf({ name }: Item): string {
  return name.endsWith("/") ? name.slice(0, -1) : posix.parse(name).name;
}

/** "ann.pdf" goes with "ann.zip". Two programs of one name may be two students, so they stay apart. */
function plainKey(item: Item, all: readonly Item[]): string {
  if (!DOCUMENT.test(item.name)) return item.name;
  return (
    all.find((other) => stemOf(other) === stemOf(item) && !DOCUMENT.test(other.name))?.name ??
    stemOf(item)
  );
}

function fromPlainItems(items: readonly [Item, ...Item[]]): Submission {
  const list = async (): ReturnType<Submission["list"]> => {
    const lists = await Promise.all(items.map((item) => item.list()));
    return { entries: lists.flatMap((it) => it.entries), links: lists.flatMap((it) => it.links) };
  };
  return { student: { name: stemOf(items[0]) }, notes: [], preferred: [], list };
}

/** The latest attempt, with whatever earlier ones hold that it does not replace. */
async function fromUploads(items: readonly Item[]): Promise<Submission> {
  const uploads = items
    .map((item) => ({ item, ...(readUpload(item.name) as Upload) }))
    .sort((a, b) => (a.attempt < b.attempt ? 1 : a.attempt > b.attempt ? -1 : 0));
  const { name, id, submitted, late } = uploads[0] as Upload;
  let student = { name, id, submitted, late };
  const taken: Entry[] = [];
  const [links, preferred, replaced]: [string[], string[], string[]] = [[], [], []];
  try {
    for (const attempt of groupBy(uploads, (upload) => upload.attempt)) {
      const newer = [...taken];
      for (const { item, path, isReceipt } of attempt) {
        const listed = await item.list();
        links.push(...listed.links);
        const [file] = listed.entries;
        if (isReceipt && file && file.size < 2 ** 20)
          student = { ...student, ...readReceipt(decodeFile(await buffer(await file.open()))) };
        const entries = item.name.endsWith("/")
          ? listed.entries
          : listed.entries.filter(() => path).map((it) => ({ ...it, path }));
        for (const entry of entries) {
          if (isReplaced(entry, newer)) replaced.push(entry.path);
          else taken.push(entry);
        }
      }
      if (preferred.length === 0)
        preferred.push(...taken.filter(isWork).map((entry) => entry.path));
    }
  } catch (error) {
    // One student's unreadable folder is theirs alone to be told of.
    return { student, notes: [], preferred, list: () => Promise.reject(error) };
  }
  const note = `Handed in more than once. The latest was checked, in place of an earlier ${[...new Set(replaced)].slice(0, 3).join(", ")}.`;
  const caveat = replaced.some((path) => ARCHIVE.test(path))
    ? " No document inside that was looked at."
    : "";
  return {
    student,
    preferred,
    notes: replaced.length > 0 ? [note + caveat] : [],
    list: async () => ({ entries: taken, links }),
  };
}

function isWork(entry: Entry): boolean {
  return !DOCUMENT.test(entry.path);
}

/** Loose files of one kind add up. An archive is a whole submission, and replaces or is replaced whole. */
function isReplaced(entry: Entry, newer: readonly Entry[]): boolean {
  const isWhole = ({ path }: Entry): boolean => ARCHIVE.test(path) || path.includes("/");
  return newer.some(
    (it) =>
      it.path === entry.path || (isWork(it) && isWork(entry) && (isWhole(it) || isWhole(entry))),
  );
}
