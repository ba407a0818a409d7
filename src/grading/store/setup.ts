// .candycan/class.json: the lab and the options of the latest check that finished.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Lab } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import type { Settings } from "../examination.ts";
import { parseIfWhole, readIfThere, STORE, writeDurably } from "./disk.ts";

const VERSION = 2;

export interface Setup {
  readonly version?: number;
  /** New with each check, so that an open desk looks for new attempts. */
  readonly revision?: string;
  readonly settings: Settings;
  /** The lab's own points, before any rubric. */
  readonly labPoints?: Lab["points"];
  /** For a class: the download's files that belong to no student. */
  readonly unmatched?: readonly string[];
  /** For one submission: the attempt that was checked last. */
  readonly only?: { readonly key: string; readonly id: string };
}

export function readSetup(folder: string): Setup | undefined {
  const file = join(folder, STORE, "class.json");
  const bytes = readIfThere(file);
  const setup = parseIfWhole<Setup>(bytes);
  if (Number(setup?.version) > VERSION)
    throw new UserError(`${folder} was written by a newer candycan. Open it with that.`);
  if (bytes && !setup?.settings) throw new UserError(`${file} is damaged. Put back a copy of it.`);
  return setup;
}

export function writeSetup(folder: string, setup: Setup): void {
  const stored = { ...setup, version: VERSION, revision: randomUUID() };
  writeDurably(join(folder, STORE, "class.json"), JSON.stringify(stored));
}
