// What the desk's Similarity page is told. None of it reaches a student.
import { groupBy } from "../../text/group.ts";
import type { StudentRecord } from "../record.ts";
import { mostToShare } from "../similarity/pairs.ts";
import type { GradingFolder } from "../store/folder.ts";
import type { FiledPair } from "../store/similar.ts";

export interface Person {
  readonly key: string;
  readonly name: string;
}

export interface SimilarityView {
  readonly pairs: readonly (FiledPair & { readonly names: readonly string[] })[];
  /** Groups whose pseudocode files are the same, byte for byte. */
  readonly samePseudocode: readonly (readonly Person[])[];
  readonly solveDefaultLab: readonly Person[];
}

export function similarityView({ records, similar, byKey }: GradingFolder): SimilarityView {
  const personOf = ({ key, grade }: StudentRecord): Person => ({ key, name: grade.name });
  const pseudocodeOf = ({ key, counted, grade }: StudentRecord): string =>
    counted.files?.find(({ path }) => path === grade.pseudocode)?.digest ?? `only ${key}`;
  return {
    pairs: (similar?.pairs ?? []).map((pair) => ({
      ...pair,
      names: pair.keys.map((key) => byKey.get(key)?.grade.name ?? key),
    })),
    samePseudocode: groupBy(records, pseudocodeOf)
      .filter(({ length }) => length > 1 && length <= mostToShare(records.length))
      .map((group) => group.map(personOf)),
    solveDefaultLab: records
      .filter(({ counted }) => counted.examination?.solvesDefaultLab)
      .map(personOf),
  };
}
