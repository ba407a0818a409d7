// Everything that one line of a bean program could mean as a number of black and white beans.
import { type Can, type Color, countBeans } from "../../rules/beans.ts";
import { COLORS, type Token, templateOf } from "./tokens.ts";

/** One way to read some of a line's slots: its numbers and its colors. */
export interface BeanMention {
  readonly beans: Can;
  /** The same whenever one statement of the program is read in this way. */
  readonly slotKey: string;
  /** Two numbers; two colors; one color; a number and a color; or all the colors added up. */
  readonly kind: "numbers" | "colors" | "color" | "counted" | "tally";
  /** Whether the line itself says which beans are black. */
  readonly hasColorLabels: boolean;
  /** Whether the line has no other slots that it could be mixed up with. Only then can it accuse. */
  readonly isUnambiguous: boolean;
  readonly slots: readonly Token[];
  /** The colors that say which of two numbers is which. They are no beans. */
  readonly labels?: readonly Token[];
}

/** A mention, and where a game printed it. */
export interface LocatedMention extends BeanMention {
  readonly line: number;
  readonly step: number;
}

export type MentionsByGame = readonly (readonly LocatedMention[])[];

/** A whole turn on one line has seven. More are a picture of the can. */
const MOST_SLOTS = 8;
/** As in "black beans left in can: 3". */
const LONGEST_LABEL = 5;

/** NaN for none, so that no comparison with it holds. */
export function sizeOf(mention: BeanMention | undefined): number {
  return mention ? countBeans(mention.beans) : Number.NaN;
}

export function isColor({ kind }: BeanMention): boolean {
  return kind === "color";
}

export function isSame(a: Can, b: Can | undefined): boolean {
  return a.black === b?.black && a.white === b.white;
}

export function usesOf(
  slotKey: string | undefined,
  game: readonly LocatedMention[],
): LocatedMention[] {
  return game.filter((mention) => mention.slotKey === slotKey);
}

export function mentionsIn(tokens: readonly Token[]): BeanMention[] {
  const pairs = numberPairsIn(tokens);
  const labels: Token[] = [];
  for (const pair of pairs) {
    if (pair.isUnambiguous && !pair.labels.some((token) => labels.includes(token)))
      labels.push(...pair.labels);
  }
  const template = templateOf(tokens);
  return [...pairs, ...colorsIn(tokens, labels)].map((mention) => ({
    ...mention,
    slotKey: `${template}|${mention.kind} ${mention.slotKey}`,
  }));
}

/** Each number with the next and the next but one, black first and white first, unless labels tell. */
function numberPairsIn(tokens: readonly Token[]): (BeanMention & { labels: Token[] })[] {
  const numbers = tokens.filter((token) => token.number !== undefined).slice(0, MOST_SLOTS);
  return numbers.flatMap((first, at) =>
    numbers.slice(at + 1, at + 3).flatMap((second, gap) => {
      const named = labelsOf(tokens, first, second);
      // Of the colors between two counts, only one can be a label. More are beans in their own right.
      const between = tokens.slice(tokens.indexOf(first), tokens.indexOf(second));
      const areTogether = between.filter((token) => token.color && token.word).length <= 1;
      const orders = named.length > 0 ? new Set(named.map(([token]) => token.color)) : COLORS;
      return [...orders].map((order) => {
        const [black, white] = (order === "black" ? [first, second] : [second, first]).map(
          (token) => token.number,
        ) as [number, number];
        const hasColorLabels = named.length > 0;
        const isUnambiguous =
          areTogether && ((hasColorLabels && gap === 0) || numbers.length === 2);
        return {
          kind: "numbers" as const,
          slotKey: `${at} ${gap} ${order}`,
          beans: { black, white },
          slots: [first, second],
          hasColorLabels,
          isUnambiguous,
          labels: named.find(([token]) => token.color === order) ?? [],
        };
      });
    }),
  );
}

function colorsIn(tokens: readonly Token[], labels: readonly Token[]): BeanMention[] {
  const colors = tokens.filter((token) => token.color);
  const numberAt = (slot: Token, offset: number): number | undefined =>
    tokens[tokens.indexOf(slot) + offset]?.number;
  const mention = (
    kind: BeanMention["kind"],
    at: number,
    beans: Can,
    slots: Token[],
    isUnambiguous = true,
  ): BeanMention => ({
    kind,
    slotKey: String(at),
    beans,
    slots,
    hasColorLabels: true,
    isUnambiguous,
  });
  const loose = colors.length > MOST_SLOTS ? [] : colors.filter((token) => !labels.includes(token));
  const found = loose.flatMap((slot, index) => {
    const [at, next] = [colors.indexOf(slot), loose[index + 1]];
    return [
      // Where both fit alike, "two white, so black" is a pair of white.
      ...((numberAt(slot, -1) ?? numberAt(slot, 1)) === 2
        ? [mention("counted", at, beansOf([slot, slot]), [slot])]
        : []),
      ...(next ? [mention("colors", at, beansOf([slot, next]), [slot, next])] : []),
      mention("color", at, beansOf([slot]), [slot]),
    ];
  });
  const counted = colors.filter((token) => numberAt(token, -1) !== undefined).length;
  const isUnambiguous =
    (counted === colors.length && new Set(colors.map(({ color }) => color)).size === counted) ||
    tokens.every((token) => token.number === undefined);
  const all = beansOf(colors, (token) => numberAt(token, -1));
  return colors.length > 0 ? [...found, mention("tally", 0, all, colors, isUnambiguous)] : [];
}

/** The colors of two numbers, as in "3 black, 4 white" or "black: 3, white: 4". Both may fit. */
function labelsOf(tokens: readonly Token[], first: Token, second: Token): [Token, Token][] {
  const after = (number: Token): Token | undefined => tokens[tokens.indexOf(number) + 1];
  const before = (number: Token): Token | undefined => {
    const near = tokens.slice(0, tokens.indexOf(number)).slice(-LONGEST_LABEL);
    return near.findLast(({ word, color }) => color || !word || word === "," || word === "|");
  };
  return [after, before].flatMap((labelOf) => {
    const [one, other] = [labelOf(first), labelOf(second)];
    return one?.color && other?.color && one.color !== other.color
      ? [[one, other] as [Token, Token]]
      : [];
  });
}

function beansOf(slots: readonly Token[], countOf?: (slot: Token) => number | undefined): Can {
  const total = (color: Color): number =>
    slots.reduce((sum, token) => sum + (token.color === color ? (countOf?.(token) ?? 1) : 0), 0);
  return { black: total("black"), white: total("white") };
}
