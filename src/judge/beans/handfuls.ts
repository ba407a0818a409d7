// Everything that one line of a bean program could mean as a number of black and white beans.
import type { Can, Color } from "../../rules/beans.ts";
import { COLORS, type Token, templateOf } from "./tokens.ts";

/** One way to read some of a line's slots: its numbers and its colours. */
export interface Handful {
  readonly beans: Can;
  /** The same whenever one statement of the program is read in this way. */
  readonly way: string;
  /** Two numbers; two colours; one colour; a number and a colour; or all the colours added up. */
  readonly kind: "numbers" | "colors" | "color" | "counted" | "tally";
  /** Whether the line itself says which beans are black. */
  readonly isNamed: boolean;
  /** Whether the line has no other slots that it could be mixed up with. Only then can it accuse. */
  readonly isPlain: boolean;
  readonly slots: readonly Token[];
}

const MOST_SLOTS = 8;

export function handfulsIn(tokens: readonly Token[]): Handful[] {
  const pairs = numberPairsIn(tokens);
  const labels: Token[] = [];
  for (const pair of pairs) {
    if (pair.isPlain && !pair.labels.some((it) => labels.includes(it))) labels.push(...pair.labels);
  }
  const template = templateOf(tokens);
  return [...pairs, ...colorsIn(tokens, labels)].map((it) => ({
    ...it,
    way: `${template}|${it.kind} ${it.way}`,
  }));
}

/** Each number with the next and the next but one, black first and white first, unless labels tell. */
function numberPairsIn(tokens: readonly Token[]): (Handful & { labels: Token[] })[] {
  const numbers = tokens.filter((it) => it.number !== undefined).slice(0, MOST_SLOTS);
  return numbers.flatMap((first, at) =>
    numbers.slice(at + 1, at + 3).flatMap((second, gap) => {
      const named = labelsOf(tokens, first, second);
      // Of the colours between two counts, only one can be a label. More are beans in their own right.
      const between = tokens.slice(tokens.indexOf(first), tokens.indexOf(second));
      const areTogether = between.filter((it) => it.color && it.word).length <= 1;
      const orders = named.length > 0 ? new Set(named.map(([it]) => it.color)) : COLORS;
      return [...orders].map((order) => {
        const [black, white] = (order === "black" ? [first, second] : [second, first]).map(
          (it) => it.number,
        ) as [number, number];
        const isNamed = named.length > 0;
        const isPlain = areTogether && ((isNamed && gap === 0) || numbers.length === 2);
        return {
          kind: "numbers" as const,
          way: `${at} ${gap} ${order}`,
          beans: { black, white },
          slots: [first, second],
          isNamed,
          isPlain,
          labels: named[0] ?? [],
        };
      });
    }),
  );
}

function colorsIn(tokens: readonly Token[], labels: readonly Token[]): Handful[] {
  const colors = tokens.filter((it) => it.color);
  const numberAt = (slot: Token, offset: number): number | undefined =>
    tokens[tokens.indexOf(slot) + offset]?.number;
  const handful = (
    kind: Handful["kind"],
    at: number,
    beans: Can,
    slots: Token[],
    isPlain = true,
  ): Handful => ({ kind, way: String(at), beans, slots, isNamed: true, isPlain });
  const loose = colors.length > MOST_SLOTS ? [] : colors.filter((it) => !labels.includes(it));
  const found = loose.flatMap((slot, index) => {
    const [at, next] = [colors.indexOf(slot), loose[index + 1]];
    return [
      ...(next ? [handful("colors", at, beansOf([slot, next]), [slot, next])] : []),
      ...((numberAt(slot, -1) ?? numberAt(slot, 1)) === 2
        ? [handful("counted", at, beansOf([slot, slot]), [slot])]
        : []),
      handful("color", at, beansOf([slot]), [slot]),
    ];
  });
  const counted = colors.filter((it) => numberAt(it, -1) !== undefined).length;
  const isPlain = counted === colors.length || tokens.every((it) => it.number === undefined);
  const all = beansOf(colors, (it) => numberAt(it, -1));
  return colors.length > 0 ? [...found, handful("tally", 0, all, colors, isPlain)] : [];
}

/** The colours of two numbers, as in "3 black, 4 white" or "black: 3, white: 4". Both may fit. */
function labelsOf(tokens: readonly Token[], first: Token, second: Token): [Token, Token][] {
  const after = (number: Token): Token | undefined => tokens[tokens.indexOf(number) + 1];
  const before = (number: Token): Token | undefined => {
    const near = tokens.slice(0, tokens.indexOf(number)).slice(-5);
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
    slots.reduce((sum, it) => sum + (it.color === color ? (countOf?.(it) ?? 1) : 0), 0);
  return { black: total("black"), white: total("white") };
}
