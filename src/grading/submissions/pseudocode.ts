// Which of a submission's files is its pseudocode. It is a first guess, which a person can change.
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { inflateSync } from "node:zlib";
import { languageOf } from "../../run/languages/find.ts";
import { decodeFile } from "../../text/lines.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { bytesOf, listZip } from "./entries.ts";
import { isArchive, isDocument, isHidden, isPicture, staleness } from "./kinds.ts";

const PSEUDOCODE = /p?s[eu]{1,2}do|pesudo/i;
const DESIGN =
  /design|algorit|outline|logic|flow.?chart|\bplan(ning)?\b|dise[ñn]o|conception|entwurf|ontwerp/i;
const SET_WORK = /handout|instructions|rubric|syllabus|standard|licen[cs]e|requirements/i;
const BUILT = /\.(class|pyc|o|obj|exe|jar)$/i;
const WRITTEN_UP = /\.(pdf|docx?|odt|rtf|pages)$/i;

/** The sections of an assignment. PDFs lose their spaces, so these have none. */
const HEADINGS =
  /objectives|problemspecification|designrequirements|implementationphase|testingphase|exampleoutput|codingstandards|assignmentsubmission|latesubmissions|updateyourrepository|sampleoutput|extrachallenge/g;
const STEP =
  /^[ \t\d.)*-]{0,40}(for each|for \w+ (=|from|in)|while|repeat|if|else|set|return|end ?(if|for|while)?|function|method|procedure)\b.{0,70}$/gim;

const LARGEST_TEXT_BYTES = 5 * 2 ** 20;
const MOST_READ = 30;

export async function pseudocodeIn(
  folder: string,
  paths: readonly string[],
): Promise<string | undefined> {
  const likeliestFirst = paths
    .filter((path) => !isHidden(path) && !isArchive(path) && !BUILT.test(path))
    .map((path) => ({ path, rank: rankOf(path) }))
    .filter(
      ({ path, rank }) => rank > 0 || (isDocument(path) && !SET_WORK.test(posix.basename(path))),
    )
    .sort((a, b) => b.rank - a.rank || staleness(a.path) - staleness(b.path));

  const unnamed: string[] = [];
  for (const { path, rank } of likeliestFirst.slice(0, MOST_READ)) {
    const text = await textOf(join(folder, path)).catch(() => undefined);
    if (text?.trim() === "") continue;
    const hasSteps = (text?.match(STEP)?.length ?? 0) >= 5;
    // Pseudocode may be written into a copy of the handout, but then it is named for that.
    if (text && isHandout(text) && !(hasSteps && rank > 0)) continue;
    if (rank > 0 || hasSteps) return path;
    if (WRITTEN_UP.test(path)) unnamed.push(path);
  }
  return unnamed.length === 1 ? unnamed[0] : undefined;
}

/** Whether a part that is graded by hand is the pseudocode, going by its name. */
export function namesPseudocode(part: string): boolean {
  return PSEUDOCODE.test(part) || DESIGN.test(part);
}

/** How plainly its name says so. */
function rankOf(path: string): number {
  const { dir, base, ext } = posix.parse(path);
  if (PSEUDOCODE.test(base)) return languageOf(path) ? 1 : 4;
  if (!(isDocument(path) || isPicture(path) || ext === "") || SET_WORK.test(base)) return 0;
  if (PSEUDOCODE.test(posix.basename(dir))) return 3;
  return DESIGN.test(base.replaceAll("_", " ")) ? 2 : 0;
}

function isHandout(text: string): boolean {
  return new Set(text.toLowerCase().replace(/\s/g, "").match(HEADINGS)).size >= 4;
}

/** Enough of a file's text to know it by. Undefined if that is not at hand, as for a picture. */
async function textOf(file: string): Promise<string | undefined> {
  const { size } = statSync(file);
  if (size === 0) return "";
  if (size > LARGEST_TEXT_BYTES || isPicture(file)) return undefined;
  const bytes = readFileSync(file);
  if (/\.(docx|odt)$/i.test(file)) return textInOffice(bytes);
  if (/\.pdf$/i.test(file)) return textInPdf(bytes).trim() || undefined;
  return decodeFile(bytes);
}

async function textInOffice(bytes: Buffer): Promise<string | undefined> {
  const { entries } = await listZip(bytes, "", SUBMISSION.files);
  const body = entries.find(({ path }) => path === "word/document.xml" || path === "content.xml");
  if (!body || body.size > LARGEST_TEXT_BYTES) return undefined;
  const xml = (await bytesOf(body)).toString();
  const text = xml.replace(/<\/\w+:p>/g, "\n").replace(/<[^<>]*>/g, "");
  return text.trim() === "" && entries.some(({ path }) => isPicture(path)) ? undefined : text;
}

/** The strings of a PDF's pages. Fonts with codes of their own give nothing that can be read. */
function textInPdf(bytes: Buffer): string {
  let pages = "";
  for (const stream of bytes
    .toString("latin1")
    .split(/(?<!end)stream\r?\n/, 100)
    .slice(1)) {
    try {
      const options = { maxOutputLength: 2 ** 18 };
      pages += inflateSync(Buffer.from(stream, "latin1"), options).toString("latin1");
    } catch {
      pages += stream; // It is not compressed, or it is no page.
    }
  }
  return (pages.match(/(?<=\()[^()\n]*(?=\))/g) ?? []).join("");
}
