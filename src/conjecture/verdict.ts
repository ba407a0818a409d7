// What a behaviour means, in a first-year student's words.
import type { Behaviour } from "./finding.ts";

export function headline(behaviour: Behaviour, step: "move" | "turn"): string {
  return {
    constant: `It stays constant: no ${step} changes it.`,
    "always-falls": `It falls at every ${step}.`,
    "always-rises": `It rises at every ${step}.`,
    "never-rises": `It never rises: each ${step} lowers it or leaves it alone.`,
    "never-falls": `It never falls: each ${step} raises it or leaves it alone.`,
    mixed: "It is not constant: it can rise, and it can fall.",
  }[behaviour];
}

export function useOf(behaviour: Exclude<Behaviour, "constant">): string {
  const proves = (limit: string): string =>
    `That shows why the game ends, if you can also show that it moves in whole steps and has a ${limit}.`;
  const bounds = (side: string): string =>
    `So it is never ${side} where it started. It can stand still, though, so alone it does not show that the game ends.`;
  return {
    "always-falls": proves("floor"),
    "always-rises": proves("ceiling"),
    "never-rises": bounds("above"),
    "never-falls": bounds("below"),
    mixed: "So it is no invariant, and it does not count down to the end.",
  }[behaviour];
}

/** For an expression with the one `value` on every `state` there is. */
export function saysNothing(value: string, state: "can" | "deal"): string {
  const always = { "0": "false (0)", "1": "true (1)" }[value] ?? value;
  return `But it is always ${always}, for every ${state}, so it tells nothing about how a game ends.`;
}

export function evidence(tried: string): string {
  return `Tried on ${tried}. That is evidence, not a proof.`;
}
