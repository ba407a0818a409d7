// .candycan/similar.json: the similar pairs among the students' latest attempts. It can be made again.
import { join } from "node:path";
import { version } from "../../../package.json";
import { textIn } from "../../text/files.ts";
import type { Attempt, AttemptFile } from "../attempt.ts";
import { digest } from "../digest.ts";
import type { Report } from "../grade.ts";
import type { StudentRecord } from "../record.ts";
import { type Pair, similarPairs } from "../similarity/pairs.ts";
import { parseIfWhole, readIfThere, STORE, writeAtomic } from "./disk.ts";

export interface FiledPair extends Omit<Pair, "of"> {
  readonly keys: readonly string[];
}

export interface Similar {
  /** Of the attempts that were compared. */
  readonly digest: string;
  readonly pairs: readonly FiledPair[];
}

export function readSimilar(folder: string): Similar | undefined {
  return parseIfWhole(readIfThere(join(folder, STORE, "similar.json")));
}

/** Compares the attempts that count, unless they are the ones that `known` is of. */
export async function compare(
  folder: string,
  records: readonly StudentRecord[],
  read: (record: StudentRecord, file: AttemptFile) => Buffer | undefined,
  known?: Similar,
): Promise<Similar> {
  const sourcesOf = ({ files = [], examination }: Attempt): AttemptFile[] =>
    files.filter(({ path }) => examination?.sources?.includes(path));
  const now = digest(
    JSON.stringify([version, records.map(({ key, counted }) => [key, sourcesOf(counted)])]),
  );
  if (now === known?.digest) return known;
  const programs = records.map((record) =>
    sourcesOf(record.counted).map((file) => ({
      path: file.path,
      text: textIn(read(record, file) ?? Buffer.of()) ?? "",
    })),
  );
  const pairs = (await similarPairs(programs)).map(({ of, ...pair }) => ({
    ...pair,
    keys: of.map((at) => (records[at] as StudentRecord).key),
  }));
  const similar = { digest: now, pairs };
  writeAtomic(join(folder, STORE, "similar.json"), JSON.stringify(similar));
  return similar;
}

/** The pairs as results.json has them. */
export function byName(
  similar: Similar | undefined,
  records: ReadonlyMap<string, StudentRecord>,
): Report["similar"] {
  return (similar?.pairs ?? []).map(({ keys, similarity }) => {
    const [a = "", b = ""] = keys.map((key) => records.get(key)?.grade.name);
    return { a, b, similarity };
  });
}
