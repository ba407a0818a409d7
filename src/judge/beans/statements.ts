// Each printed line of a bean game, with every mention that it could show.
import memoize from "memoize";
import { type Line, linesOf, type Transcript } from "../../text/transcript.ts";
import { type BeanMention, type LocatedMention, mentionsIn } from "./mentions.ts";
import { type Dictionary, type Token, templateOf, tokensIn } from "./tokens.ts";

export interface Statement extends Line {
  readonly line: number;
  readonly template: string;
  readonly seen: readonly LocatedMention[];
}

/** Enough for any game. The rest of an endless output adds nothing. */
const MOST_LINES = 5000;

/** A line as it reads anywhere. Most come again and again, so each is read once. */
interface Meaning {
  readonly tokens: readonly Token[];
  readonly template: string;
  readonly mentions: readonly BeanMention[];
  /** Whether it has a slot, but not both colors. */
  readonly isHalf: boolean;
}

export function statementReader(dictionary: Dictionary): (run: Transcript) => Statement[] {
  const meaningOf = memoize((text: string): Meaning => {
    const tokens = tokensIn(text, dictionary);
    const colors = new Set(tokens.flatMap((token) => token.color ?? []));
    const isHalf = colors.size < 2 && tokens.some((token) => token.color || !token.word);
    return { tokens, template: templateOf(tokens), mentions: mentionsIn(tokens), isHalf };
  });
  // Two lines may share a pair, and "black: 3" may owe its meaning to the heading above it.
  const inContext = memoize((lines: string): BeanMention[] => {
    const [heading, above, own] = lines.split("\n").map(meaningOf) as [Meaning, Meaning, Meaning];
    const all = [...own.mentions, ...sharedBy(above, own)];
    const headed = all.map((mention) => ({
      ...mention,
      slotKey: `${heading.template}>${mention.slotKey}`,
    }));
    return heading.template ? [...all, ...headed] : all;
  });

  return (run) => {
    let [heading, above] = ["", ""];
    const lines = linesOf(run).slice(0, MOST_LINES);
    return lines.map(({ text, step, typed }, line) => {
      const { template, mentions, isHalf } = meaningOf(typed ? "" : text);
      const hasSlots = isHalf || mentions.length > 0;
      const partner = isHalf || meaningOf(above).isHalf ? above : "";
      const isWorded = /\p{L}/u.test(template);
      const all = hasSlots ? inContext(`${isWorded ? "" : heading}\n${partner}\n${text}`) : [];
      above = hasSlots ? text : "";
      if (isWorded) heading = text;
      // Spelled out, since a spread is several times slower here.
      const seen = all.map(
        ({ beans, slotKey, kind, hasColorLabels, isUnambiguous, slots, labels }) => ({
          beans,
          slotKey,
          kind,
          hasColorLabels,
          isUnambiguous,
          slots,
          labels,
          line,
          step,
        }),
      );
      return { text, step, typed, line, template, seen };
    });
  };
}

/** The pairs with a slot in each line. */
function sharedBy(above: Meaning, below: Meaning): BeanMention[] {
  if (above.tokens.length === 0) return [];
  const isShared = ({ slots, kind }: BeanMention): boolean =>
    kind !== "tally" &&
    [above, below].every(({ tokens }) => slots.some((slot) => tokens.includes(slot)));
  const belongTogether = ({ kind, hasColorLabels }: BeanMention): boolean =>
    kind === "numbers"
      ? hasColorLabels || above.template === below.template
      : above.isHalf && below.isHalf;
  const tokens = [...above.tokens, { word: "|" }, ...below.tokens];
  const mentions = mentionsIn(tokens);
  // "Bean 1 is white" over "Bean 2 is black" may number the beans, and not count them.
  const [first, second, more] = tokens.flatMap(({ number }) => number ?? []);
  const isNumbered = first === 1 && second === 2 && more === undefined;
  if (isNumbered && mentions.every(({ kind }) => kind !== "colors"))
    mentions.push(...mentionsIn(tokens.filter(({ number }) => number === undefined)));
  return mentions.filter(isShared).map((mention) => ({
    ...mention,
    slotKey: `${above.template}/${mention.slotKey}`,
    isUnambiguous: mention.isUnambiguous && belongTogether(mention),
  }));
}
