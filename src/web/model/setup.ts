// What a game starts from, as a link or a form gives it.
import { type CandyLab, typicalDeal } from "../../labs/candy.ts";
import type { Can, Color } from "../../rules/beans.ts";
import type { Piles } from "../../rules/candy.ts";
import type { CandyRule } from "../../rules/candy-rules.ts";
import { pickSeed } from "../../rules/random.ts";
import { readPiles, splitPiles } from "../../text/deal.ts";
import { UserError } from "../../text/error.ts";
import { BEANS, DEALT_PILE, dealtPile, SEED } from "../../text/limits.ts";
import { count, grouped, inRange, type Range, readInteger } from "../../text/numbers.ts";

/** A class, and the smallest and largest pile to deal it. */
export interface DealLimits {
  readonly students: number;
  readonly low: number;
  readonly high: number;
}

type RandomDeal = DealLimits & { readonly seed: number };

export type CandySetup = RandomDeal | { readonly deal: Piles };

/** A color that is not given is filled at random. */
export interface BeanSetup extends Partial<Can> {
  readonly seed: number;
}

/** Texts by name. */
export type Fields = Readonly<Record<string, string | undefined>>;

const CLASS_SIZE: Range = { low: 2, high: 100 };

/** The lab's typical deal, for a class that the page can seat. */
export function usualLimits(lab: CandyLab): DealLimits {
  const limits = typicalDeal(lab);
  const students = Math.max(CLASS_SIZE.low, Math.min(limits.students, CLASS_SIZE.high));
  return { ...limits, students };
}

export function readRandomDeal(fields: Fields, usual: DealLimits): RandomDeal {
  const read = (name: keyof DealLimits, range: Range, where: string): number =>
    readInteger(fields[name] ?? String(usual[name]), range, where);
  const students = read("students", CLASS_SIZE, "The number of students");
  const low = read("low", DEALT_PILE, "The smallest pile");
  const high = read("high", DEALT_PILE, "The largest pile");
  if (low > high) {
    throw new UserError(
      `Smallest is ${grouped(low)} and Largest is ${grouped(high)}, but the smallest pile cannot be above the largest.`,
    );
  }
  return { students, low, high, seed: readSeed(fields) };
}

export function readOwnDeal(text: string, rule: CandyRule): CandySetup {
  const texts = splitPiles(text, "The deal");
  if (!inRange(texts.length, CLASS_SIZE)) {
    throw new UserError(
      `The deal has ${count(texts.length, "pile")}, but the page seats 2 to 100.`,
    );
  }
  return { deal: readPiles(texts, dealtPile(rule), "The deal") };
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
