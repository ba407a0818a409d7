// Sorting a class download into one submission for each student.
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { groupBy } from "../../text/group.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { fromUploads, type Item } from "./attempts.ts";
import { readUpload, readUploads } from "./downloads.ts";
import { childrenOf, fileEntry, type Listing, listFolder, listZip } from "./entries.ts";
import { isDownload } from "./is-class.ts";
import { mayBeCode, withoutEnding } from "./kinds.ts";
import type { Submission } from "./submission.ts";

export interface Roster {
  readonly submissions: readonly Submission[];
  /** The files that belong to no student. */
  readonly unmatched: readonly string[];
  close(): void;
}

const MOST_ENTRIES = 1_000_000;
const NOBODYS = /^(\.|readme\b|index\.html?$|notes?\.txt$)|\.(csv|xlsx?|json)$/i;

/** `ignore` is the folder for the reports, in case it lies among the submissions. */
export async function readRoster(path: string, ignore?: string): Promise<Roster> {
  const zip = (await stat(path)).isDirectory()
    ? undefined
    : await listZip(path, path, MOST_ENTRIES);
  const { items, links } = zip
    ? itemsInZip(zip)
    : await itemsInFolder(path, ignore && resolve(ignore));
  const somebodys = items.filter((item) => !NOBODYS.test(item.name));
  const uploads = readUploads(items.map(({ name }) => name)).flatMap((upload, at) =>
    upload ? { ...upload, ...(items[at] as Item) } : [],
  );
  const isFromSystem = uploads.length > somebodys.length / 3;
  const submissions = isFromSystem ? [] : fromPlainItems(somebodys);
  for (const own of isFromSystem ? groupBy(uploads, (upload) => upload.key) : [])
    submissions.push(await fromUploads(own));
  const matched = new Set((isFromSystem ? uploads : somebodys).map((item) => item.name));
  return {
    submissions: submissions.sort((a, b) =>
      a.student.name.localeCompare(b.student.name, "en", { numeric: true }),
    ),
    unmatched: [...items.map((item) => item.name).filter((name) => !matched.has(name)), ...links],
    close: () => zip?.close(),
  };
}

async function itemsInFolder(
  folder: string,
  ignore?: string,
): Promise<{ items: Item[]; links: string[] }> {
  const found = (await childrenOf(folder)).filter(({ place }) => resolve(`${place}`) !== ignore);
  const [only] = found;
  if (only?.kind.isDirectory() && found.length === 1 && (await isDownload(`${only.place}`)))
    return itemsInFolder(`${only.place}`, ignore);
  const items = found
    .filter(({ kind }) => kind.isFile() || kind.isDirectory())
    .map(
      ({ name, place, kind }): Item =>
        kind.isDirectory()
          ? { name: `${name}/`, list: () => listFolder(place, SUBMISSION.files) }
          : { name, list: async () => ({ entries: [await fileEntry(place, name)], links: [] }) },
    );
  return {
    items,
    links: found.filter((child) => child.kind.isSymbolicLink()).map((child) => child.name),
  };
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

/** "ann.pdf" goes with "ann.zip". Two programs of one name may be two students, so they stay apart. */
function fromPlainItems(items: readonly Item[]): Submission[] {
  const stemOf = ({ name }: Item): string =>
    name.endsWith("/") ? name.slice(0, -1) : withoutEnding(name);
  return groupBy(items, stemOf).flatMap((alike) => {
    const others = alike.filter((item) => mayBeCode(item.name)).slice(1);
    const first = alike.filter((item) => !others.includes(item));
    return [first, ...others.map((item) => [item])].map((own) => ({
      student: { name: stemOf(alike[0]) },
      notes: [],
      preferred: [],
      async list() {
        const lists = await Promise.all(own.map((item) => item.list()));
        return {
          entries: lists.flatMap((listing) => listing.entries),
          links: lists.flatMap((listing) => listing.links),
        };
      },
    }));
  });
}
