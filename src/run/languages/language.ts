import type { Command } from "../sandbox.ts";
import type { Workspace } from "../workspace.ts";

export interface Source {
  /** Within the submission, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A file with a `main`, and the files that it needs. */
export interface Program {
  readonly language: Language;
  readonly entry: Source;
  /** The entry comes first. */
  readonly sources: readonly Source[];
}

export interface Language {
  readonly name: string;
  readonly files: RegExp;
  isEntry(source: Source): boolean;
  /** A file needs another if it `uses` a name that the other `provides`. */
  provides(source: Source): readonly string[];
  uses(source: Source): readonly string[];
  /** Readies the workspace, and says how to compile the program and how to run it. */
  prepare(
    program: Program,
    workspace: Workspace,
  ): { readonly compile?: Command; readonly run: Command };
}
