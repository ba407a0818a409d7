// A lab of your own. Whatever the file leaves out is the default lab's.
import * as v from "valibot";
import { dealCandy } from "../rules/candy.ts";
import { ODDS, PASSES, rowsUnder } from "../rules/candy-rules.ts";
import { seededRandom } from "../rules/random.ts";
import { DEALT_PILE, STUDENTS } from "../text/limits.ts";
import { grouped, inRange, type Range, rangeInWords } from "../text/numbers.ts";
import { fieldWidth } from "../text/row.ts";
import { parseChoice, parsePutBack } from "../text/rules.ts";
import { RUN } from "../text/run-limits.ts";
import { listed } from "../text/words.ts";
import { BEAN_LAB, type BeanLab } from "./beans.ts";
import { BY_HAND } from "./by-hand.ts";
import { CANDY_LAB, type CandyLab } from "./candy.ts";
import { readDue } from "./due.ts";
import { LANGUAGES } from "./grading.ts";
import { fields, isObject, JsonFile, number, ONE_LINE, type Schema } from "./json-file.ts";
import type { Lab } from "./lab.ts";
import { bonusOf, pointsOf } from "./rubric.ts";

// Smaller games would hide a program's mistakes from the autograder.
const CLASS_SIZE: Range = { ...STUDENTS, low: 4 };
const SPREAD: Range = { ...DEALT_PILE, low: 4 };
/** And a game prints some lines for every bean, of which the autograder reads only so many. */
const BEANS_OF_A_COLOR: Range = { low: 2, high: 200 };
const WIDTH: Range = { low: 2, high: 20 };
const DAYS: Range = { low: 0, high: 1000 };
/** However they are escaped, a page that holds them stays within the limit for --lab. */
const LONGEST_INSTRUCTIONS = 50_000;

/** `name` is the file's, for messages. */
export function readLab(text: string, name: string): Lab {
  const file = new JsonFile(text, name, "To see a lab file, run: candycan lab candy");
  // These two come first, since they decide which other fields there are.
  file.read(v.custom(isObject, 'a lab, like {"version": 1, "game": "candy"}'));
  const { game } = file.read(v.pipe(v.any(), v.transform(headOf), v.object(HEAD)));
  return game === "candy" ? readCandyLab(file) : readBeanLab(file);
}

const HEAD = {
  version: number((number) => number === 1, "1, the only version that this candycan reads"),
  game: choice(["candy", "beans"]),
};

function headOf({ version, game }: Record<string, unknown>): object {
  return { version, game };
}

function readCandyLab(file: JsonFile): CandyLab {
  const usual = CANDY_LAB;
  const rule = {
    pass: v.optional(choice(PASSES), usual.rule.pass),
    odd: v.optional(choice(ODDS), usual.rule.odd),
  };
  const lab = readFields(file, usual, {
    students: limits(CLASS_SIZE),
    lower: limits(DEALT_PILE),
    spread: integer(SPREAD),
    width: integer(WIDTH),
    rule: fields(rule, "candy rule field"),
  });
  refuseUnmarkable(file, lab);
  return lab;
}

function readBeanLab(file: JsonFile): BeanLab {
  const putBack = parsed(
    parsePutBack,
    'three colors, like ["black", "white", "black"]: the bean put back after two black, one of each, and two white',
  );
  return readFields(file, BEAN_LAB, {
    max: integer(BEANS_OF_A_COLOR),
    rule: fields({ putBack: v.optional(putBack, BEAN_LAB.rule.putBack) }, "bean rule field"),
  });
}

/** Reads the game's own fields, and those that every lab has. */
function readFields<L extends Lab>(
  file: JsonFile,
  usual: L,
  own: { [Field in keyof L]?: Schema<L[Field]> },
): L {
  const all = {
    title: ONE_LINE,
    instructions: INSTRUCTIONS,
    ...own,
    points: pointsOf(usual),
    bonus: bonusOf(usual),
    language: choice(Object.keys(LANGUAGES)),
    files: FILES,
    late: LATE,
  };
  const optional = Object.entries(all).map(([name, schema]) => [
    name,
    v.optional(schema as Schema<unknown>),
  ]);
  const {
    version: _,
    byHand,
    ...read
  } = file.read(
    fields(
      { ...HEAD, ...Object.fromEntries(optional), byHand: v.optional(BY_HAND) },
      `${usual.game} lab field`,
    ),
  );
  const given = Object.entries(read).filter(([, value]) => value !== undefined);
  return { ...usual, ...Object.fromEntries(given), ...byHand };
}

const INSTRUCTIONS = v.pipe(
  v.string('one text in quotes, with \\n for each line break, like "Work alone.\\n\\nAsk early."'),
  v.maxLength(LONGEST_INSTRUCTIONS, `a text of up to ${grouped(LONGEST_INSTRUCTIONS)} characters`),
);

const FILES = v.array(
  v.pipe(
    ONE_LINE,
    v.transform((path) => path.replaceAll("\\", "/").replace(/^\.?\//, "")),
  ),
  'a list of names, like ["Controller.java"]',
);

const DUE = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const reading = readDue(wordsOf(dataset.value).slice(0, 100));
    if ("due" in reading) return reading.due;
    addIssue({ message: reading.wanted });
    return NEVER;
  }),
);

const PERCENT = number((number) => number >= 0 && number <= 100, "a number from 0 to 100");
const LATE = fields(
  { due: DUE, percentPerDay: v.optional(PERCENT, 0), mostDays: v.optional(integer(DAYS)) },
  "lateness field",
);

function refuseUnmarkable(file: JsonFile, lab: CandyLab): void {
  if (lab.rule.pass === "both") {
    throw file.refusal(
      ["rule", "pass"],
      "but such a lab cannot be graded: with an even class most games never end. Use right or left. To explore that rule, give --pass both",
    );
  }
  const largest = lab.lower.high + lab.spread;
  if (largest > DEALT_PILE.high) {
    throw file.refusal(
      ["spread"],
      `but a pile may be ${grouped(DEALT_PILE.high)} at most, and this lab allows ${grouped(largest)}`,
    );
  }
  const width = fieldWidth([largest], lab.width);
  if (width > lab.width) {
    throw file.refusal(
      ["width"],
      `but must be ${width} or more: this lab allows piles of ${grouped(largest)}, and they would touch`,
    );
  }
  if (printsTooMuch(lab)) {
    throw file.refusal(
      ["students"],
      `but such a lab cannot be graded: a game of ${grouped(lab.students.high)} students with a spread of ${grouped(lab.spread)} can print more than the 1 MB that the autograder reads`,
    );
  }
}

/** Plays one of the lab's largest games. A quarter of the limit leaves room for longer deals, and for labels. */
function printsTooMuch({ students, lower, spread, width, rule }: CandyLab): boolean {
  const deal = dealCandy(students.high, lower.high, lower.high + spread, seededRandom(0));
  let bytes = 0;
  for (const row of rowsUnder(deal, rule)) {
    bytes += row.length * width;
    if (bytes > RUN.outputBytes / 4) return true;
  }
  return false;
}

function integer(range: Range): Schema<number> {
  return number(
    (number) => Number.isInteger(number) && inRange(number, range),
    rangeInWords(range),
  );
}

/** `[low, high]`, both within `range`. */
function limits(range: Range): Schema<Range> {
  const isPair = (value: unknown): boolean => Array.isArray(value) && value.length === 2;
  return v.pipe(
    v.custom<[unknown, unknown]>(isPair, "two numbers in brackets, the least and the most"),
    v.tuple([integer(range), integer(range)]),
    v.check(([low, high]) => low <= high, "the other way around: the smaller number first"),
    v.transform(([low, high]) => ({ ...range, low, high })),
  );
}

function choice<const Choice extends string>(choices: readonly Choice[]): Schema<Choice> {
  const wanted = listed(
    choices.map((choice) => `"${choice}"`),
    "or",
  );
  return parsed((text) => parseChoice(text, choices), wanted);
}

/** What `parse` makes of a value, unless that is nothing. */
function parsed<Output>(
  parse: (text: string) => Output | undefined,
  wanted: string,
): Schema<Output> {
  return v.pipe(
    v.unknown(),
    v.transform(wordsOf),
    v.transform(parse),
    v.custom<Output | undefined>((value) => value !== undefined, wanted),
  ) as Schema<Output>;
}

/** A text, or a list of texts joined by commas. Anything else gives none. */
function wordsOf(value: unknown): string {
  const words = [value].flat();
  return words.every((word) => typeof word === "string") ? words.join() : "";
}
