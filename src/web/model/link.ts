// A game as the part of an address after "#". People keep links: every form here must stay readable.
import type { BeanLab } from "../../labs/beans.ts";
import type { CandyLab } from "../../labs/candy.ts";
import { DEFAULT_LABS, type Game } from "../../labs/lab.ts";
import type { BeanRule } from "../../rules/bean-rules.ts";
import type { Color } from "../../rules/beans.ts";
import type { CandyRule } from "../../rules/candy-rules.ts";
import { quote, UserError } from "../../text/error.ts";
import { DEALT_PILE, MOVES } from "../../text/limits.ts";
import { type Range, readInteger } from "../../text/numbers.ts";
import { readOdd, readPass, readPutBack } from "../../text/rules.ts";
import type { Labs } from "../labs.ts";
import {
  type BeanSetup,
  type CandySetup,
  type Fields,
  readBeanSetup,
  readOwnDeal,
  readRandomDeal,
  usualLimits,
} from "./setup.ts";

interface Study {
  /** An expression whose value is shown at each step. */
  readonly idea?: string;
  /** A game that a panel picked. It is a detour from the visitor's own, and is never scored. */
  readonly example?: boolean;
}

export interface CandyLink extends Study {
  readonly game: "candy";
  readonly setup: CandySetup;
  readonly rule: CandyRule;
  readonly predict?: number;
  readonly move?: number;
}

export interface BeanLink extends Study {
  readonly game: "beans";
  readonly setup: BeanSetup;
  readonly rule: BeanRule;
  readonly guess?: Color;
  readonly turn?: number;
}

export type Link = CandyLink | BeanLink;

export const PREDICTION: Range = { low: 1, high: DEALT_PILE.high };

const SETTINGS = {
  candy: ["deal", "students", "low", "high", "seed", "pass", "odd", "predict", "move"],
  beans: ["black", "white", "seed", "putBack", "guess", "turn"],
};

/** What a link leaves out is as the lab has it. */
export function readLink(hash: string, labs: Labs): Link {
  const { path, settings: fields } = splitAddress(hash);
  const game = readGame(path || "candy");
  refuseUnknown(fields, [...SETTINGS[game], "idea", "example"]);
  return {
    ...(game === "candy" ? readCandyLink(fields, labs.candy) : readBeanLink(fields, labs.beans)),
    idea: fields.idea,
    example: readSwitch(fields.example, "The setting example"),
  };
}

/** The rule goes without saying only where it is both the usual one and the lab's. */
export function writeLink(
  { game, setup, rule, idea, example, ...position }: Link,
  labs: Labs,
): string {
  const isImplied = [labs, DEFAULT_LABS].every(
    (set) => nameOfRule(set[game].rule) === nameOfRule(rule),
  );
  const study = { idea: idea && encodeURIComponent(idea), example: example && 1 };
  const given = Object.entries({ ...position, ...study }).filter(([, value]) => value);
  return joinAddress(game, { ...setup, ...(!isImplied && rule), ...Object.fromEntries(given) });
}

/** Tells one rule from another. */
export function nameOfRule(rule: CandyRule | BeanRule): string {
  return "putBack" in rule ? rule.putBack.join() : `${rule.pass},${rule.odd}`;
}

export function splitAddress(address: string): { path: string; settings: Fields } {
  const [, path = "", query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(address) ?? [];
  return { path: path.toLowerCase(), settings: Object.fromEntries(new URLSearchParams(query)) };
}

/** A setting that is undefined stays out. */
export function joinAddress(path: string, settings: object): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const query = given.map(([name, value]) => `${name}=${value}`).join("&");
  return `#/${path}${query && `?${query}`}`;
}

export function refuseUnknown(settings: Fields, known: readonly string[]): void {
  const unknown = Object.keys(settings).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UserError(`${quote(unknown)} is no setting. There are: ${known.join(", ")}.`);
  }
}

export function readGame(name: string): Game {
  if (name === "candy" || name === "beans") return name;
  throw new UserError(`The game is ${quote(name)}, but must be candy or beans.`);
}

export function readSwitch(text: string | undefined, where: string): boolean {
  return readInteger(text ?? "0", { low: 0, high: 1 }, where) === 1;
}

export function readCandyRule(fields: Fields, lab: CandyLab): CandyRule {
  const { pass = lab.rule.pass, odd = lab.rule.odd } = fields;
  return { pass: readPass(pass, "The setting pass"), odd: readOdd(odd, "The setting odd") };
}

export function readBeanRule(fields: Fields, lab: BeanLab): BeanRule {
  const { putBack = lab.rule.putBack.join() } = fields;
  return { putBack: readPutBack(putBack, "The setting putBack") };
}

function readCandyLink(fields: Fields, lab: CandyLab): CandyLink {
  const { deal, predict, move = "0" } = fields;
  const rule = readCandyRule(fields, lab);
  return {
    game: "candy",
    setup: deal === undefined ? readRandomDeal(fields, usualLimits(lab)) : readOwnDeal(deal, rule),
    rule,
    predict: predict === undefined ? undefined : readInteger(predict, PREDICTION, "The prediction"),
    move: readInteger(move, MOVES, "The move"),
  };
}

function readBeanLink(fields: Fields, lab: BeanLab): BeanLink {
  const { guess, turn = "0" } = fields;
  if (guess !== undefined && guess !== "black" && guess !== "white") {
    throw new UserError(`The guess is ${quote(guess)}, but must be black or white.`);
  }
  return {
    game: "beans",
    setup: readBeanSetup(fields),
    rule: readBeanRule(fields, lab),
    guess,
    turn: readInteger(turn, MOVES, "The turn"),
  };
}
