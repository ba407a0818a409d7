// Everything that one line of a bean program could mean as a number of black and white beans.
import type { Can, Color } from "../../rules/beans.ts";
import { LANGUAGES, type Language, PICTURES, plain } from "../languages.ts";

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

export type Token = { readonly word?: string; readonly number?: number; readonly color?: Color };

/** Gives a word's or a picture's meaning. Undefined is for one that tells nothing. */
export type Dictionary = (word: string) => Token[];

const COLORS = ["black", "white"] as const;
const LONGEST_LINE = 300;
const MOST_SLOTS = 8;
const NOISE = /\d+(\.\d+)? ?%|\d+\.\d+|\d+-\d+|(?<=\p{L})\(\p{L}{1,3}\)/gu;
const TOKEN = /(?<![\p{L}\d-])-\d+|\d+|[\p{L}']+|[-=>.]+|\S/gu;

/** The language that names the most colours in `text`. */
export function languageOf(text: string): Language {
  const hits = ({ black, white }: Language): number =>
    plain(text).match(new RegExp(`\\b(${black}|${white})\\b`, "g"))?.length ?? 0;
  return LANGUAGES.reduce((best, it) => (hits(it) > hits(best) ? it : best));
}

/** One dictionary, or two if outlined pictures leave it open which colour is which. */
export function dictionariesFor(text: string): Dictionary[] {
  const { solid, outlined } = PICTURES;
  const isDrawn = (color: Color): boolean => [...outlined[color]].some((it) => text.includes(it));
  const turned = { black: outlined.white, white: outlined.black };
  const pictures = COLORS.every(isDrawn) ? [outlined, turned] : [{ black: "", white: "" }];
  return pictures.map(({ black, white }) =>
    dictionary(languageOf(text), { black: solid.black + black, white: solid.white + white }),
  );
}

function dictionary(language: Language, pictures: Record<Color, string>): Dictionary {
  const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "u");
  const names = COLORS.map((color) => whole(LANGUAGES.map((it) => it[color]).join("|")));
  const numbers = language.numbers.split(" ").map(whole);
  const filler = whole(`${language.filler}|[x×*+&'"()[\\]{}!]|\\.+`);
  const initials = whole(`[${language.black[0]}${language.white[0]}]+`);
  return (word) => {
    const color = COLORS.find((_, at) => names[at]?.test(word));
    const picture = COLORS.find((it) => pictures[it].includes(word));
    const number = /\d/.test(word) ? Number(word) : numbers.findIndex((it) => it.test(word));
    if (color) return [{ color, word }];
    if (picture) return [{ color: picture }];
    if (number >= 0 || /\d/.test(word)) return [{ number }];
    if (!initials.test(word)) return filler.test(word) ? [] : [{ word }];
    return [...word].map((letter) => ({ color: letter === language.black[0] ? "black" : "white" }));
  };
}

export function tokensIn(text: string, dictionary: Dictionary): Token[] {
  const spaced = text.slice(0, LONGEST_LINE).replace(/(?<=[a-z])(?=[A-Z][a-z])|_/g, " ");
  const words = plain(spaced).replace(NOISE, "").match(TOKEN) ?? [];
  const tokens: Token[] = [];
  let canJoin = false;
  for (const token of words.flatMap((it) => dictionary(it.replace(/^'|'$/g, "") || it))) {
    // A picture beside its own name is one bean.
    const last = tokens.at(-1);
    const isEcho = token.color && token.color === last?.color && !token.word !== !last.word;
    canJoin = !(canJoin && isEcho);
    if (canJoin) tokens.push(token);
  }
  return tokens;
}

/** What is left of a line without its slots, and without the endings that a plural changes. */
export function templateOf(tokens: readonly Token[]): string {
  const words = tokens.flatMap(({ word, color }) => (word && !color && word !== "," ? word : []));
  return [...new Set(words.map((word) => word.replace(/(?<=...)[aeimnost]+$/, "")))].join(" ");
}

export function handfulsIn(tokens: readonly Token[]): Handful[] {
  const pairs = numberPairsIn(tokens);
  const labels: Token[] = [];
  for (const pair of pairs) {
    if (pair.isPlain && !pair.labels.some((it) => labels.includes(it))) labels.push(...pair.labels);
  }
  const template = templateOf(tokens);
  return [...pairs, ...colorsIn(tokens, labels)].map(
    ({ kind, way, beans, slots, isNamed, isPlain }) => ({
      kind,
      way: `${template}|${kind} ${way}`,
      beans,
      slots,
      isNamed,
      isPlain,
    }),
  );
}

/** Each number with the next and the next but one, black first and white first, unless labels tell. */
function numberPairsIn(tokens: readonly Token[]): (Handful & { labels: Token[] })[] {
  const numbers = tokens.filter((it) => it.number !== undefined).slice(0, MOST_SLOTS);
  return numbers.flatMap((first, at) =>
    numbers.slice(at + 1, at + 3).flatMap((second, gap) => {
      const named = labelsOf(tokens, first, second);
      return COLORS.map((order) => {
        const color = (named.find(([it]) => it.color === order) ?? named[0])?.[0].color ?? order;
        const [black, white] = (color === "black" ? [first, second] : [second, first]).map(
          (it) => it.number,
        ) as [number, number];
        const isNamed = named.length > 0;
        const isPlain = (isNamed && gap === 0) || numbers.length === 2;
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
  return colors.length > 0
    ? [
        ...found,
        handful(
          "tally",
          0,
          beansOf(colors, (it) => numberAt(it, -1)),
          colors,
          isPlain,
        ),
      ]
    : [];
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
