// A line of a bean program as words and slots. A slot is a number or a color.
import type { Color } from "../../rules/beans.ts";
import { PICTURES, unaccented, VOCABULARIES, type Vocabulary } from "../vocabulary.ts";

export type Token = { readonly word?: string; readonly number?: number; readonly color?: Color };

/** Gives what a word or a picture stands for: nothing, one token, or a color for each letter. */
export type Dictionary = (word: string) => Token[];

export const COLORS = ["black", "white"] as const;
/** Past this a line is art, and reading it would only take time. */
const LONGEST_LINE = 300;
const NOISE = /\d+(\.\d+)? ?%|\d+\.\d+|\d+-\d+|(?<=\p{L})\(\p{L}{1,3}\)/gu;
const TOKEN = /(?<![\p{L}\d-])-\d+|\d+|[\p{L}']+|[-=>.]+|\S/gu;

/** The language that names the most colors in `text`. */
export function vocabularyOf(text: string): Vocabulary {
  const hits = ({ black, white }: Vocabulary): number =>
    unaccented(text).match(new RegExp(`\\b(${black}|${white})\\b`, "g"))?.length ?? 0;
  return VOCABULARIES.reduce((best, vocabulary) =>
    hits(vocabulary) > hits(best) ? vocabulary : best,
  );
}

/** One dictionary, or two if outlined pictures leave it open which color is which. */
export function dictionariesFor(text: string): Dictionary[] {
  const { solid, outlined } = PICTURES;
  const isDrawn = (color: Color): boolean =>
    [...outlined[color]].some((picture) => text.includes(picture));
  const turned = { black: outlined.white, white: outlined.black };
  const pictures = COLORS.every(isDrawn) ? [outlined, turned] : [{ black: "", white: "" }];
  return pictures.map(({ black, white }) =>
    dictionary(vocabularyOf(text), { black: solid.black + black, white: solid.white + white }),
  );
}

function dictionary(language: Vocabulary, pictures: Record<Color, string>): Dictionary {
  const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "u");
  const names = COLORS.map((color) =>
    whole(VOCABULARIES.map((vocabulary) => vocabulary[color]).join("|")),
  );
  const numbers = language.numbers.split(" ").map(whole);
  const filler = whole(`${language.filler}|[x×*+&'"()[\\]{}!#\\u2580-\\u259f]|\\.+`);
  const initials = whole(`[${language.black[0]}${language.white[0]}]+`);
  return (word) => {
    const color = COLORS.find((_, at) => names[at]?.test(word));
    const picture = COLORS.find((color) => pictures[color].includes(word));
    const number = /\d/.test(word)
      ? Number(word)
      : numbers.findIndex((pattern) => pattern.test(word));
    if (color) return [{ color, word }];
    if (picture) return [{ color: picture }];
    if (number >= 0 || /\d/.test(word)) return [{ number }];
    if (!initials.test(word)) return filler.test(word) ? [] : [{ word }];
    return [...word].map((letter) => ({ color: letter === language.black[0] ? "black" : "white" }));
  };
}

export function tokensIn(text: string, dictionary: Dictionary): Token[] {
  const spaced = text.slice(0, LONGEST_LINE).replace(/(?<=[a-z])(?=[A-Z][a-z])|_/g, " ");
  const words = unaccented(spaced).replace(NOISE, "").replace(/[│┃║]/g, "|").match(TOKEN) ?? [];
  const tokens: Token[] = [];
  let canJoin = false;
  for (const token of words.flatMap((word) => dictionary(word.replace(/^'|'$/g, "") || word))) {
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
