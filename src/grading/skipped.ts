// An upload adds to the files of the attempt before it. But downloads may be checked in any order,
// and an attempt never changes, so one may have been put together without the attempt before it.
import { groupBy } from "../text/group.ts";
import { type Attempt, type AttemptFile, compareOrders } from "./attempt.ts";
import { isTime } from "./lateness.ts";
import { isAmong, isArchive, mayBeCode } from "./submissions/kinds.ts";
import { withoutAnyCount } from "./submissions/names.ts";

/** `uploads` are a student's own attempts, oldest first. */
export function skipsAnUpload(uploads: readonly Attempt[]): boolean {
  const attempts = byTime(uploads.filter(addsUp)).map((alike) => alike.at(-1) as Attempt);
  return attempts.some((attempt, at) => skips(attempt, attempts[at - 1]));
}

/** Several downloads may make several attempts of one upload. One that skips nothing comes last. */
export function withWholeLast(attempts: readonly Attempt[]): Attempt[] {
  let before: Attempt | undefined;
  return byTime(attempts).flatMap((alike) => {
    const own = alike.filter(addsUp);
    const whole = isOneUpload(own) && own.findLast((attempt) => !skips(attempt, before));
    const sorted = whole ? [...alike.filter((other) => other !== whole), whole] : alike;
    before = sorted.findLast(addsUp) ?? before;
    return sorted;
  });
}

/** One time does not prove it, since a time may have been stored without its seconds. */
function isOneUpload(attempts: readonly Attempt[]): boolean {
  const digestsOf = (attempt: Attempt): string[] => ownFiles(attempt).map(({ digest }) => digest);
  return new Set(attempts.map((attempt) => digestsOf(attempt).sort().join())).size === 1;
}

function byTime(attempts: readonly Attempt[]): Attempt[][] {
  const firstAt = ({ order }: Attempt): number =>
    attempts.findIndex((other) => compareOrders(other.order, order) === 0);
  return groupBy(attempts, (attempt) => `${firstAt(attempt)}`);
}

function addsUp({ parent, student, files = [] }: Attempt): boolean {
  return !parent && isTime(student.submitted) && files.length > 0;
}

function skips(attempt: Attempt, before?: Attempt): boolean {
  return !!before && (keepsReplacedFile(attempt, before) || lacksFileOf(attempt, before));
}

/** Whether it has a file that came neither with its own upload nor from the attempt before it. */
function keepsReplacedFile(attempt: Attempt, { files = [] }: Attempt): boolean {
  const digests = new Set([...ownFiles(attempt), ...files].map(({ digest }) => digest));
  return (attempt.files ?? []).some(({ digest }) => !digests.has(digest));
}

/** An upload replaces what has its name, and an archive or a folder of code replaces all code. */
function lacksFileOf(attempt: Attempt, { files = [] }: Attempt): boolean {
  const nameOf = ({ path }: AttemptFile): string => withoutAnyCount(path.replace(/\/.*/, ""));
  const isPacked = ({ path }: AttemptFile): boolean => path.includes("/") || isArchive(path);
  const names = new Set(attempt.files?.map(nameOf));
  const isWhole = ownFiles(attempt).some((file) => isPacked(file) && mayBeCode(file.path));
  const isReplaced = (file: AttemptFile): boolean =>
    names.has(nameOf(file)) || (isWhole && (isPacked(file) || mayBeCode(file.path)));
  return !files.every(isReplaced);
}

function ownFiles({ files = [], latest }: Attempt): readonly AttemptFile[] {
  const names = latest && [...latest, ...latest.map(withoutAnyCount)];
  return names ? files.filter(({ path }) => isAmong(path, names)) : files;
}
