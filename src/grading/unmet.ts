// Where a submission is not in the language, or lacks a file, that its lab requires.
import { LANGUAGES, languageNamedBy } from "../labs/grading.ts";
import type { Lab } from "../labs/lab.ts";

/** `entry` is the file that the program starts in. `paths` are unknown for the oldest folders. */
export function unmetBy(lab: Lab, entry?: string, paths?: readonly string[]): string[] | undefined {
  const found = languageNamedBy(
    entry ?? paths?.find((path) => languageNamedBy(path) === lab.language),
  );
  const unmet = (paths ? (lab.files ?? []) : [])
    .filter((file) => !paths?.some((path) => isFile(path, file)))
    .map((file) => `It lacks ${file}, which the lab asks for.`);
  if (lab.language && found !== lab.language && (entry || paths)) {
    const [wanted, its] = [LANGUAGES[lab.language].name, found && LANGUAGES[found].name];
    unmet.unshift(
      its
        ? `It is in ${its}, but the lab asks for ${wanted}.`
        : `It is not in ${wanted}, as the lab asks.`,
    );
  }
  return unmet.length > 0 ? unmet : undefined;
}

/** A file that was uploaded by itself cannot show its folder. */
function isFile(path: string, wanted: string): boolean {
  return `/${path}`.endsWith(`/${wanted}`) || wanted.endsWith(`/${path}`);
}
