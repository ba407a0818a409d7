// The first step in reading a bean program: each place where it names a colour.
import type { Color } from "../../rules/beans.ts";
import type { Line } from "../../text/transcript.ts";

/** What the words nearby say that a colour is. */
export type Cue = "draw" | "put" | "count" | "last" | "guess";

export interface Mention {
  readonly color: Color;
  readonly count?: number;
  readonly cue?: Cue;
  /** Whether the cue is its own, and not shared with the colour before. */
  readonly leads: boolean;
  readonly line: number;
  readonly step: number;
  readonly sentence: number;
  /** The line with its numbers and colours blanked, which is the same whenever one statement prints. */
  readonly template: string;
}

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const OTHER_NUMBERS = new Map(Object.entries({ no: 0, none: 0, both: 2, pair: 2, double: 2 }));

const CUES: readonly [Cue, RegExp][] = [
  ["guess", /^(guess(ed)?|predict(ed|ion)|said|bet|called)$/],
  ["last", /^(last|final|survivor|surviving|answer|winning|lone|only|ended)$/],
  [
    "put",
    /^(put(s|ting)?|back|return(s|ed|ing)?|add(s|ed|ing)?|replac\w+|drop(s|ped|ping)?|insert\w*|toss\w*|goes|into|stash|in:|plac(e|ed|ing))$/,
  ],
  [
    "draw",
    /^(dr[ae]w(s|n|ing)?|grab\w*|pick(s|ed)?|pull(s|ed)?|took|tak(es?|en)|remov\w+|chose|selected|scoop\w*|out:?|got|hand)$/,
  ],
  ["count", /^(left|remain\w*|now|contains?|holds?|has|leaves|leaving|can:|still)$/],
];

const FILLER = /^(x|×|\*|of?|the|more|new|are|were)$/;
const LONGEST_LINE = 400;

export function mentionsIn(lines: readonly Line[]): Mention[] {
  return withHeadings(lines).flatMap(({ text, step, typed }, line) => {
    if (typed) return [];
    const plain = normalize(text.slice(0, LONGEST_LINE));
    const template = templateOf(plain);
    return sentencesOf(plain).flatMap((sentence, index) =>
      mentionsInSentence(sentence).map((mention) => ({
        ...mention,
        line,
        step,
        sentence: index,
        template,
      })),
    );
  });
}

/** Gives each cell of a table the heading of its column, so that a row reads like any other line. */
function withHeadings(lines: readonly Line[]): Line[] {
  const cellsOf = (text: string): string[] =>
    text
      .trim()
      .split(/\s*\|\s*|\s{2,}|\t/)
      .filter(Boolean);
  let headings: string[] = [];
  return lines.map((line) => {
    const cells = cellsOf(line.text.slice(0, LONGEST_LINE));
    const names = (color: RegExp): boolean => cells.some((cell) => color.test(cell));
    if (
      names(/^blacks?\b\D*$/i) &&
      names(/^whites?\b\D*$/i) &&
      !names(/^-?\d+$/) &&
      names(/^(?!black|white)/i)
    ) {
      headings = cells;
      return { ...line, text: "" };
    }
    if (cells.length !== headings.length || !names(/^-?\d+$/)) return line;
    return {
      ...line,
      text: cells
        .map((cell, at) =>
          /turn|round|#/i.test(headings[at] ?? "") ? "" : `${headings[at]}: ${cell},`,
        )
        .join(" "),
    };
  });
}

/** Lower case, with the many ways to write a colour made one, and without turn numbers. */
export function normalize(text: string): string {
  return text
    .replace(/\b([BW])([BW])\b/g, "$1 $2")
    .replace(/(?<![A-Za-z])[BW](?![A-Za-z])|(?<=\d)[bw]\b|\b[bw](?= ?[=:] ?-?\d)/g, (letter) =>
      /b/i.test(letter) ? " black " : " white ",
    )
    .replace(/⚫/g, " black ")
    .replace(/⚪/g, " white ")
    .toLowerCase()
    .replace(/\bblk\b/g, "black")
    .replace(/\bwht\b/g, "white")
    .replace(/\d+ *(?:-+>|=>|→) *(?=-?\d+(?! *(?:black|white)))/g, "")
    .replace(/(?<=[a-z)]) *(?:[._-] ?){2,} *(?=-?\d)| - (?=\d+(?! *(?:black|white)))/g, ": ")
    .replace(/(?<!\S)[[(]?\d[\]).] *(?=black|white)/g, "")
    .replace(/(?<![a-z])n?(black|white)(?:s|_?beans?)?(?![a-z])/g, " $1 ")
    .replace(
      /\bone of (each|both)\b(?!.*\b(black|white)\b.*\b(black|white)\b)/,
      "1 black and 1 white",
    )
    .replace(
      /\b(turn|round|step|move|game)\s*(number|no\.|#)?\s*\d+|\bdraw\s*#?\d+\s*[:.)-]|#\d+|\bbean [12]\b(?!\d)|\(s\)/g,
      " ",
    );
}

export function templateOf(plain: string): string {
  return tokensOf(plain)
    .map((word) =>
      numberOf(word) !== undefined || isColor(word) || /^(an?|is|are)$/.test(word)
        ? "_"
        : word.replace(/s$/, ""),
    )
    .join(" ");
}

export function sentencesOf(plain: string): string[] {
  return plain.split(/[.!?;]+(?:\s|$)/);
}

function tokensOf(text: string): string[] {
  return (
    text
      .match(/(?<![\w-])-\d+|\d+|\b(?:in|out|can) ?:|\p{L}+|[-=]+>|[:=,|(×*]/gu)
      ?.map((word) => word.replace(" ", "")) ?? []
  );
}

function mentionsInSentence(
  sentence: string,
): Pick<Mention, "color" | "count" | "cue" | "leads">[] {
  const words = tokensOf(sentence);
  const places = [...words.keys()].filter((at) => isColor(words[at]));
  let taken = -1; // Where the number is that the colour before has claimed.
  let shared: Cue | undefined;
  return places.map((at, index) => {
    const before = numberBefore(words, at);
    const after = numberAfter(words, at);
    const place = before !== undefined && before > taken ? before : after;
    taken = place ?? taken;

    const own =
      lastCue(words.slice((places[index - 1] ?? -1) + 1, at)) ??
      trailingCue(words.slice(at + 1, places[index + 1]), index === places.length - 1);
    const cue = own ?? shared;
    shared = cue === "guess" ? undefined : cue;
    const count = place === undefined ? undefined : numberOf(words[place]);
    return { color: words[at] as Color, count, cue, leads: own !== undefined };
  });
}

/** "3 black", "two x white", "both beans are black". */
function numberBefore(words: readonly string[], color: number): number | undefined {
  let at = color - 1;
  while (
    FILLER.test(words[at] ?? "") ||
    (/^beans?$/.test(words[at] ?? "") && FILLER.test(words[at + 1] ?? ""))
  )
    at--;
  return numberOf(words[at]) === undefined ? undefined : at;
}

/** "black 3", "black beans left: 3". Not the 3 of "black: 3 white, 2 black", which the next colour needs. */
function numberAfter(words: readonly string[], color: number): number | undefined {
  const rest = words.slice(color + 1, color + 8);
  const sign = rest.findIndex(
    (word) => /[:=,|]|^x$|×/.test(word) || isColor(word) || numberOf(word) !== undefined,
  );
  const hasSign = /[:=]$|^x$|×/.test(rest[sign] ?? "");
  const at = color + 1 + sign + (hasSign ? 1 : 0);
  const isClose =
    hasSign ||
    (/\d/.test(words[at] ?? "") &&
      rest.slice(0, sign).every((word) => /^(beans?|\(|left|count|is)$/.test(word)));
  if (sign < 0 || !isClose || numberOf(words[at]) === undefined) return undefined;
  return isColor(words[at + 1]) && numberAfter(words, at + 1) === undefined ? undefined : at;
}

/** The cue nearest to the colour that follows. "Guess" and "last" say more than the verbs around them. */
function lastCue(words: readonly string[]): Cue | undefined {
  const clause = words.slice(words.findLastIndex((word) => /^(,|\||and|but|so)$/.test(word)) + 1);
  const cues = clause.map(cueOf).filter((cue) => cue !== undefined);
  if (/\byour (pick|choice|answer|call)\b/.test(clause.join(" "))) return "guess";
  return cues.findLast((cue) => cue === "guess" || cue === "last") ?? cues.at(-1);
}

/** "A black bean goes back", "2 white left". It must not belong to the next colour. */
function trailingCue(words: readonly string[], isLast: boolean): Cue | undefined {
  const end = words.findIndex((word) => /^(,|\||and|but|so|then|[-=]+>)$/.test(word));
  if (end < 0 && !isLast) return undefined;
  const clause = words.slice(0, end < 0 ? undefined : end);
  return clause.map(cueOf).find(Boolean) ?? (clause.at(-1) === "in" ? "put" : undefined);
}

function cueOf(word: string): Cue | undefined {
  return CUES.find(([, pattern]) => pattern.test(word))?.[0];
}

function isColor(word: string | undefined): boolean {
  return word === "black" || word === "white";
}

function numberOf(word = ""): number | undefined {
  if (/^-?\d+$/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : OTHER_NUMBERS.get(word);
}
