// A game as the part of an address after "#". People keep links: every form here must stay readable.
import type { Can, Color } from "../../rules/beans.ts";
import type { Piles } from "../../rules/candy.ts";
import { pickSeed } from "../../rules/random.ts";
import { readDeal } from "../../text/deal.ts";
import { quote, UserError } from "../../text/error.ts";
import { BEANS, DEALT_PILE, MOVES, SEED } from "../../text/limits.ts";
import { inRange, type Range, readInteger } from "../../text/numbers.ts";

export interface RandomDeal {
  readonly students: number;
  readonly low: number;
  readonly high: number;
  readonly seed: number;
}

export type CandySetup = RandomDeal | { readonly deal: Piles };

/** A colour that is not given is filled at random. */
export interface BeanSetup extends Partial<Can> {
  readonly seed: number;
}

export type Link =
  | { readonly game: "candy"; readonly setup: CandySetup; readonly move: number }
  | {
      readonly game: "beans";
      readonly setup: BeanSetup;
      readonly guess?: Color;
      readonly turn: number;
    };

/** Texts by name, from a link or a form. */
type Fields = Readonly<Record<string, string | undefined>>;

const CLASS_SIZE: Range = { low: 2, high: 100 };
const SETTINGS = {
  candy: ["deal", "students", "low", "high", "seed", "move"],
  beans: ["black", "white", "seed", "guess", "turn"],
};

export function readLink(hash: string): Link {
  const [, path = "", query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const game = path.toLowerCase() || "candy";
  if (game !== "candy" && game !== "beans") {
    throw new UserError(`The game is ${quote(path)}, but must be candy or beans.`);
  }
  const fields = Object.fromEntries(new URLSearchParams(query));
  const unknown = Object.keys(fields).find((name) => !SETTINGS[game].includes(name));
  if (unknown !== undefined) {
    throw new UserError(
      `${quote(unknown)} is no setting. There are: ${SETTINGS[game].join(", ")}.`,
    );
  }
  if (game === "candy") {
    return {
      game,
      setup: readCandySetup(fields),
      move: readInteger(fields.move ?? "0", MOVES, "The move"),
    };
  }
  const { guess, turn = "0" } = fields;
  if (guess !== undefined && guess !== "black" && guess !== "white") {
    throw new UserError(`The guess is ${quote(guess)}, but must be black or white.`);
  }
  return { game, setup: readBeanSetup(fields), guess, turn: readInteger(turn, MOVES, "The turn") };
}

export function writeLink({ game, setup, ...position }: Link): string {
  const settings = [
    ...Object.entries(setup).filter(([, value]) => value !== undefined),
    ...Object.entries(position).filter(([, value]) => value),
  ];
  return `#/${game}?${settings.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

export function readCandySetup(fields: Fields): CandySetup {
  if (fields.deal !== undefined) {
    const deal = readDeal(fields.deal, DEALT_PILE, "The deal");
    if (inRange(deal.length, CLASS_SIZE)) return { deal };
    throw new UserError(`The deal is for a class of ${deal.length}, but the page seats 2 to 100.`);
  }
  const students = readInteger(fields.students ?? "16", CLASS_SIZE, "The number of students");
  const low = readInteger(fields.low ?? "6", DEALT_PILE, "The smallest pile");
  const high = readInteger(fields.high ?? "24", { ...DEALT_PILE, low }, "The largest pile");
  return { students, low, high, seed: readSeed(fields) };
}

export function readBeanSetup(fields: Fields): BeanSetup {
  const read = (color: Color): number | undefined => {
    const text = fields[color];
    return text === undefined
      ? undefined
      : readInteger(text, BEANS, `The number of ${color} beans`);
  };
  const [black, white] = [read("black"), read("white")];
  if (black === 0 && white === 0)
    throw new UserError("The can is empty, but needs a bean or more.");
  return { black, white, seed: readSeed(fields) };
}

function readSeed({ seed }: Fields): number {
  return seed === undefined ? pickSeed() : readInteger(seed, SEED, "The seed");
}
