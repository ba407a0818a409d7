// Which of a submission's files is its pseudocode, by name and type. A grader can choose another.
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { DESIGN, PSEUDOCODE } from "../../labs/pseudocode.ts";
import { languageOf } from "../../run/languages/find.ts";
import { isAmong, isArchive, isDocument, isHidden, isPicture, staleness } from "./kinds.ts";

const FROM_THE_COURSE = /handout|instructions|rubric|syllabus|standard|licen[cs]e|requirements/i;
const COMPILED = /\.(class|pyc|o|obj|exe|jar)$/i;
const WORD_PROCESSED = /\.(pdf|docx?|odt|rtf|pages)$/i;

/** The likeliest comes first. Any others are as likely by their names, and may be other versions. */
export function pseudocodeIn(
  folder: string,
  paths: readonly string[],
  latest?: readonly string[],
): string[] {
  const files = paths
    .filter((path) => !isHidden(path) && !isArchive(path) && !COMPILED.test(path))
    .filter((path) => statSync(join(folder, path)).size > 0)
    .sort(
      (a, b) =>
        Number(isAmong(b, latest)) - Number(isAmong(a, latest)) || staleness(a) - staleness(b),
    );
  const nameOf = (path: string): string => posix.basename(path).replaceAll("_", " ");
  const documents = files.filter(
    (path) =>
      (isDocument(path) || isPicture(path) || posix.extname(path) === "") &&
      !FROM_THE_COURSE.test(nameOf(path)),
  );
  const named = files.filter((path) => PSEUDOCODE.test(nameOf(path)));
  const papers = documents.filter((path) => WORD_PROCESSED.test(path));
  const unnamed = papers.length > 0 ? papers : documents.filter(isPicture);
  return (
    [
      named.filter((path) => !languageOf(path)),
      documents.filter((path) => PSEUDOCODE.test(posix.basename(posix.dirname(path)))),
      documents.filter((path) => DESIGN.test(nameOf(path))),
      named,
      unnamed.length === 1 ? unnamed : [],
    ].find((some) => some.length > 0) ?? []
  );
}
