// The readers are loaded only when a file is given, so that a plain game starts quickly.
import { createReadStream } from "node:fs";
import { DEFAULT_LABS, type Game, type Lab } from "../../labs/lab.ts";
import type { BeanRule } from "../../rules/bean-rules.ts";
import type { CandyRule } from "../../rules/candy-rules.ts";
import { decodeText } from "../../text/decode.ts";
import { UserError } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import { MAX_LAB_BYTES } from "../../text/limits.ts";

export interface LabOptions extends Partial<CandyRule>, Partial<BeanRule> {
  /** A file. */
  readonly lab?: string;
}

/** The default lab or the one in `--lab`, with what the other options change. */
export async function labFor<G extends Game>(
  game: G,
  options: LabOptions,
): Promise<(typeof DEFAULT_LABS)[G]> {
  const lab: Lab = options.lab === undefined ? DEFAULT_LABS[game] : await loadLab(options.lab);
  if (lab.game !== game) {
    throw new UserError(
      `${options.lab} is a lab for ${lab.game}, but this command is for ${game}.`,
    );
  }
  return withRule(lab, options) as (typeof DEFAULT_LABS)[G];
}

/** The lab in a lab file or a saved page, for whichever game. */
export async function loadLab(file: string): Promise<Lab> {
  const { readLab } = await import("../../labs/lab-file.ts");
  const { isPage, labFileIn } = await import("../../labs/saved.ts");
  const text = await readText(file);
  return isPage(text) ? readLab(labFileIn(text, file), `The lab in ${file}`) : readLab(text, file);
}

/** What the rubric in `file` does to a lab. */
export async function loadRubric(file: string): Promise<(lab: Lab) => Lab> {
  const { withRubric } = await import("../../labs/rubric.ts");
  const text = await readText(file);
  return (lab) => withRubric(lab, text, file);
}

function withRule(lab: Lab, { pass, odd, putBack }: LabOptions): Lab {
  return lab.game === "candy"
    ? { ...lab, rule: { pass: pass ?? lab.rule.pass, odd: odd ?? lab.rule.odd } }
    : { ...lab, rule: { putBack: putBack ?? lab.rule.putBack } };
}

/** Reads one byte past the limit at most, whatever the file's size. */
async function readText(file: string): Promise<string> {
  const chunks = await createReadStream(file, { end: MAX_LAB_BYTES })
    .toArray()
    .catch((error) => {
      throw fileProblem("read", file, error);
    });
  const bytes = Buffer.concat(chunks);
  if (bytes.length <= MAX_LAB_BYTES) return decodeText(bytes);
  throw new UserError(`${file} is larger than 1 MB, the limit for a lab or a rubric.`);
}
