import { messageOf, UserError } from "./error.ts";

const DISK_TROUBLES = {
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EROFS: "the disk is read-only",
};

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EEXIST: "a file of that name is in the way",
  ENAMETOOLONG: "the name is too long",
  ...DISK_TROUBLES,
};

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? "";

/** Whether the disk is the cause, whichever file it was. */
export function isDiskTrouble(error: unknown): boolean {
  return codeOf(error) in DISK_TROUBLES;
}

/** Whether the system refused, as Windows does while another program has the file open. */
export function isRefusal(error: unknown): boolean {
  return ["EBUSY", "EPERM", "EACCES"].includes(codeOf(error));
}

/** Why a file could not be used, in plain words. */
export function fileProblem(verb: "read" | "write", path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const reason = REASONS[codeOf(error)] ?? messageOf(error);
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
