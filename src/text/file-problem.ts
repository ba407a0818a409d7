import { messageOf, UserError } from "./error.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Why a file could not be used, in plain words. */
export function fileProblem(verb: "read" | "write", path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const reason = REASONS[(error as { code?: string }).code ?? ""] ?? messageOf(error);
  return new UserError(`Cannot ${verb} ${path}: ${reason}.`);
}

/** Does something with a file, and says in plain words why if it cannot. */
export function withFile<Value>(verb: "read" | "write", path: string, act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    throw fileProblem(verb, path, error);
  }
}
