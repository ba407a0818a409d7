import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { autograderFor } from "../../kit/autograder.ts";
import { type Files, within } from "../../kit/files.ts";
import { replaceFiles } from "../../kit/folder.ts";
import { pageWith } from "../../kit/page.ts";
import { STARTER_LANGUAGES, starterFor } from "../../kit/starter.ts";
import { LANGUAGES } from "../../labs/grading.ts";
import { checksOf, type Game, type Lab } from "../../labs/lab.ts";
import { printable } from "../../text/error.ts";
import { withFile } from "../../text/file-problem.ts";
import { sumPoints } from "../../text/points.ts";
import { labFor, loadLab } from "../lab/load.ts";
import { print } from "../output.ts";
import { noteUnmet } from "./unmet.ts";

const STARTER = "students/starter";
const [STUDENTS_PAGE, STAFF_PAGE] = ["students/lab.html", "staff/lab.html"];
const AUTOGRADER = "staff/autograder.zip";

export async function writeKit(game: Game, options: { lab?: string; out: string }): Promise<void> {
  const { out } = options;
  const lab = await labFor(game, options);
  const starter = starterFor(lab);
  const kit = {
    [STUDENTS_PAGE]: pageWith(lab, { spoilers: false, isAlone: true }),
    ...within(STARTER, starter),
    [STAFF_PAGE]: pageWith(lab, { spoilers: true }),
    [AUTOGRADER]: await autograderFor(lab),
  };
  replaceFiles(out, kit, await earlierKitIn(out));
  for (const line of whatToDo(lab, out)) print(printable(line));
  noteUnmet("The starter code", starter, lab);
}

/** An instructor may edit the starter code, so that is given as it was first written. */
async function earlierKitIn(folder: string): Promise<Files> {
  const lab = await loadLab(join(folder, STUDENTS_PAGE)).catch(() => undefined);
  if (!lab) return {};
  const built = [STUDENTS_PAGE, STAFF_PAGE, AUTOGRADER]
    .map((name) => ({ name, path: join(folder, name) }))
    .filter(({ path }) => existsSync(path))
    .map(({ name, path }) => [name, withFile("read", path, () => readFileSync(path))]);
  return { ...Object.fromEntries(built), ...within(STARTER, starterFor(lab)) };
}

function whatToDo(lab: Lab, folder: string): string[] {
  const points = sumPoints(checksOf(lab).map(([, worth]) => worth));
  const language = LANGUAGES[STARTER_LANGUAGES[lab.game]].name;
  return [
    `Wrote the kit for "${lab.title}" to ${folder}.`,
    "",
    "Hand out to students:",
    `  ${STUDENTS_PAGE}      The assignment, the game and a check of their output`,
    `  ${STARTER}/      ${language} code to start from`,
    "",
    "Keep for the staff:",
    `  ${STAFF_PAGE}         For the projector, with proofs, hints and answer keys`,
    `  ${AUTOGRADER}   Upload it to Gradescope, with ${points} autograder points`,
    "",
    "To grade a download from your LMS instead, run:",
    `  candycan check ${lab.game} download.zip --class --lab ${join(folder, STAFF_PAGE)} --out grades`,
  ];
}
