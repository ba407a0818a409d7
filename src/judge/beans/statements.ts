// Each printed line of a bean game, with every handful that it could show.
import { type Line, linesOf, type Transcript } from "../../text/transcript.ts";
import type { Seen } from "./counts.ts";
import { type Handful, handfulsIn } from "./handfuls.ts";
import { type Dictionary, type Token, templateOf, tokensIn } from "./tokens.ts";

export interface Statement extends Line {
  readonly line: number;
  readonly template: string;
  readonly seen: readonly Seen[];
}

/** Enough for any game. The rest of a flood adds nothing. */
const MOST_LINES = 5000;

/** A line as it reads anywhere. Most come again and again, so each is read once. */
interface Meaning {
  readonly tokens: readonly Token[];
  readonly template: string;
  readonly handfuls: readonly Handful[];
  /** Whether it has a slot, but not both colours. */
  readonly isHalf: boolean;
}

export function statementReader(dictionary: Dictionary): (run: Transcript) => Statement[] {
  const meaningOf = remembered((text: string): Meaning => {
    const tokens = tokensIn(text, dictionary);
    const colors = new Set(tokens.flatMap((it) => it.color ?? []));
    const isHalf = colors.size < 2 && tokens.some((it) => it.color || !it.word);
    return { tokens, template: templateOf(tokens), handfuls: handfulsIn(tokens), isHalf };
  });
  // Two lines may share a pair, and "black: 3" may owe its meaning to the heading above it.
  const inContext = remembered((lines: string): Handful[] => {
    const [heading, above, own] = lines.split("\n").map(meaningOf) as [Meaning, Meaning, Meaning];
    const all = [...own.handfuls, ...sharedBy(above, own)];
    const headed = all.map((it) => ({ ...it, way: `${heading.template}>${it.way}` }));
    return heading.template ? [...all, ...headed] : all;
  });

  return (run) => {
    let [heading, above] = ["", ""];
    const lines = linesOf(run).slice(0, MOST_LINES);
    return lines.map(({ text, step, typed }, line) => {
      const { template, handfuls, isHalf } = meaningOf(typed ? "" : text);
      const hasSlots = isHalf || handfuls.length > 0;
      const partner = isHalf || meaningOf(above).isHalf ? above : "";
      const isWorded = /\p{L}/u.test(template);
      const all = hasSlots ? inContext(`${isWorded ? "" : heading}\n${partner}\n${text}`) : [];
      above = hasSlots ? text : "";
      if (isWorded) heading = text;
      // Spelt out, since a spread is several times slower here.
      const seen = all.map(({ beans, way, kind, isNamed, isPlain, slots }) => ({
        beans,
        way,
        kind,
        isNamed,
        isPlain,
        slots,
        line,
        step,
      }));
      return { text, step, typed, line, template, seen };
    });
  };
}

/** The pairs with a slot in each line. */
function sharedBy(above: Meaning, below: Meaning): Handful[] {
  if (above.tokens.length === 0) return [];
  const isShared = ({ slots, kind }: Handful): boolean =>
    kind !== "tally" &&
    [above, below].every(({ tokens }) => slots.some((slot) => tokens.includes(slot)));
  const belongTogether = ({ kind, isNamed }: Handful): boolean =>
    kind === "numbers"
      ? isNamed || above.template === below.template
      : above.isHalf && below.isHalf;
  return handfulsIn([...above.tokens, { word: "|" }, ...below.tokens])
    .filter(isShared)
    .map((it) => ({
      ...it,
      way: `${above.template}/${it.way}`,
      isPlain: it.isPlain && belongTogether(it),
    }));
}

function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => known.get(key) ?? (known.set(key, compute(key)).get(key) as Value);
}
