// What a behavior means, in a first-year student's words. Only a proof may speak of every game.
import type { Behavior } from "./finding.ts";

export interface Claim {
  readonly step: "move" | "turn";
  readonly proved: boolean;
  readonly isList: boolean;
  readonly isTest: boolean;
}

export function headline(behavior: Behavior, { step, proved }: Claim): string {
  if (behavior === "mixed") return "It is not constant: it can rise, and it can fall.";
  const [always, asTried] = {
    constant: [
      `It stays constant: no ${step} changes it.`,
      `It stayed constant: no ${step} that was tried changed it.`,
    ],
    "always-falls": [`It falls at every ${step}.`, `It fell at every ${step} that was tried.`],
    "always-rises": [`It rises at every ${step}.`, `It rose at every ${step} that was tried.`],
    "never-rises": [
      `It never rises: each ${step} lowers it or leaves it alone.`,
      `It never rose: each ${step} that was tried lowered it or left it alone.`,
    ],
    "never-falls": [
      `It never falls: each ${step} raises it or leaves it alone.`,
      `It never fell: each ${step} that was tried raised it or left it alone.`,
    ],
  }[behavior];
  return (proved ? always : asTried) as string;
}

export function useOf(behavior: Exclude<Behavior, "constant">, claim: Claim): string {
  const subject = claim.isList ? "each of its items" : "it";
  const ends = (goes: string, limit: string): string =>
    `${so(claim)} it can show why the game ends. Show too that ${subject} is always a whole number and ` +
    `cannot go ${limit}: then it cannot ${goes} for ever.`;
  const bounds = (side: string): string =>
    `${so(claim)} it is never ${side} where it started. It can stand still, though, so alone it does not show that the game ends.`;
  return {
    "always-falls": ends("fall", "below some limit, such as 0"),
    "always-rises": ends("rise", "above some limit"),
    "never-rises": bounds("above"),
    "never-falls": bounds("below"),
    mixed: `So it is no invariant (something that no ${claim.step} can change), and it does not count down to the end.`,
  }[behavior];
}

export function isInvariant(claim: Claim): string {
  return `${so(claim)} it is an invariant: something that no ${claim.step} can change.`;
}

/** For an expression with one `value` wherever it was looked at. */
export function saysNothing(value: string, state: "can" | "deal", claim: Claim): string {
  const always = claim.isTest ? `${value === "1"} (${value})` : value;
  return claim.proved
    ? `But it is ${always} for every ${state}, so it tells nothing about how a game ends.`
    : `But it was ${always} for every ${state} that was tried, so it tells nothing about how those games end.`;
}

export function orderOf({ isList }: Claim): string {
  if (!isList) return "";
  return (
    "Lists compare like words in a dictionary: the first item that differs decides, and the rest " +
    "do not count. So from [2, 1] to [0, 2] is a fall, because 0 is less than 2."
  );
}

export function evidence(behavior: Behavior, tried: string, { step, proved }: Claim): string {
  if (behavior === "mixed")
    return `That settles it: one ${step} that raises it and one that lowers it are enough.`;
  return proved
    ? "That is a proof, for every can: there are only these three draws, and what each does is the same whatever else the can holds."
    : `Tried on ${tried}. That is evidence, not a proof.`;
}

function so({ proved }: Claim): string {
  return proved ? "So" : "If that always holds,";
}
