// Which programs share passages, by the winnowing of Dolos. It changes no grade.

import type { Source } from "../../run/languages/language.ts";
import { groupBy } from "../../text/group.ts";
import { toHundredths } from "../../text/points.ts";
import { tokensOf } from "./tokens.ts";

/** A program's shared lines, by file. */
export type SharedLines = Readonly<Record<string, readonly number[]>>;

export interface Pair {
  /** Places in the list of programs. */
  readonly of: readonly [number, number];
  /** The share of their fingerprints that the two have in common, from 0 to 1. */
  readonly similarity: number;
  readonly lines: readonly [SharedLines, SharedLines];
}

/** Dolos's own settings: a fingerprint is of 23 tokens, and one in every 17 is kept. */
const WINNOWING = { tokens: 23, window: 17 };
/** Separately written programs stay under this, and edited copies over it. */
const WORTH_A_LOOK = 0.5;
/** Programs with fewer fingerprints of their own are alike by chance. */
const FEWEST_FINGERPRINTS = 10;
/** In a tiny class, "most" would be just the copiers. */
const SMALLEST_MAJORITY = 5;
/** No lab needs more, and no one would look at more. */
const MOST = { characters: 200_000, pairs: 1000 };

/** More students than this sharing something makes it the course's, as starter code is. */
export function mostToShare(students: number): number {
  return Math.max(students / 2, SMALLEST_MAJORITY);
}

/** The most alike come first. */
export async function similarPairs(programs: readonly (readonly Source[])[]): Promise<Pair[]> {
  const { File, FingerprintIndex, Region, TokenizedFile } = await import("@dodona/dolos-core");
  const index = new FingerprintIndex(WINNOWING.tokens, WINNOWING.window);
  const files = new Map<number, { program: number; path: string }>();
  for (const [program, sources] of programs.entries()) {
    for (const { path, text } of sources) {
      const tokens = await tokensOf({ path, text: text.slice(0, MOST.characters) });
      // Dolos wants its regions in order, which a Ruby `if` after its statement is not.
      let last = 0;
      const regions = tokens.map(({ line }) => {
        last = Math.max(last, line);
        return new Region(last, 0, last, 0);
      });
      const file = new TokenizedFile(
        new File(path, "", undefined, files.size),
        tokens.map(({ kind }) => kind),
        regions,
      );
      files.set(file.id, { program, path });
      index.addFiles([file]);
    }
  }

  // Dolos compares files. A program may have several, and a copier may move a method between them.
  const fingerprints = index
    .sharedFingerprints()
    .map((fingerprint) => {
      const places = fingerprint.parts().map(({ file, side: { location } }) => ({
        ...(files.get(file.id) as { program: number; path: string }),
        from: location.startRow,
        to: location.endRow,
      }));
      return new Map(
        groupBy(places, ({ program }) => `${program}`).map((own) => [own[0].program, own]),
      );
    })
    .filter(({ size }) => size <= mostToShare(programs.length));
  const owned = programs.map((): typeof fingerprints => []);
  for (const holders of fingerprints)
    for (const program of holders.keys()) owned[program]?.push(holders);

  const pairs = owned.flatMap((own, a) => {
    const shared = new Uint32Array(programs.length);
    for (const holders of own)
      for (const b of holders.keys()) shared[b] = (shared[b] as number) + 1;
    return owned.flatMap((other, b) => {
      const similarity = (2 * (shared[b] as number)) / (own.length + other.length);
      const isListed =
        a < b && similarity >= WORTH_A_LOOK && (shared[b] as number) >= FEWEST_FINGERPRINTS;
      return isListed ? { of: [a, b] as const, similarity: toHundredths(similarity) } : [];
    });
  });
  const linesOf = (one: number, other: number): SharedLines => {
    const places = (owned[one] ?? []).flatMap(
      (holders) => (holders.has(other) && holders.get(one)) || [],
    );
    const between = ({ from, to }: { from: number; to: number }): number[] =>
      Array.from({ length: to - from + 1 }, (_, at) => from + at);
    return Object.fromEntries(
      groupBy(places, ({ path }) => path).map((own) => [
        own[0].path,
        [...new Set(own.flatMap(between))],
      ]),
    );
  };
  return pairs
    .sort((x, y) => y.similarity - x.similarity)
    .slice(0, MOST.pairs)
    .map((pair) => ({ ...pair, lines: [linesOf(...pair.of), linesOf(pair.of[1], pair.of[0])] }));
}
