import type { Signal } from "@preact/signals";
import type { BeanRule } from "../../rules/bean-rules.ts";
import type { Can, Color } from "../../rules/beans.ts";
import { nameOfRule } from "./link.ts";
import type { Memory } from "./memory.ts";

/** One bean game, as this tab first played it. */
export interface Round {
  readonly start: Can;
  readonly seed: number;
  /** Made here, with a button, before the end was seen. No other guess is the visitor's own. */
  readonly guess?: Color;
  readonly last?: Color;
  /** A cleared round is kept out of sight, so that it cannot be guessed again. */
  readonly isCleared?: boolean;
}

/** The bean games played under one rule, oldest first. A round that has ended keeps its guess. */
export class Scorebook {
  private readonly rounds: Signal<readonly Round[]>;

  constructor(rule: BeanRule, memory: Memory) {
    this.rounds = memory.keep<readonly Round[]>(`rounds ${nameOfRule(rule)}`, []);
  }

  /** The rounds that count: guessed, and played to the end. */
  get scored(): Required<Round>[] {
    return this.shown.filter((round): round is Required<Round> =>
      Boolean(round.guess && round.last),
    );
  }

  /** The colors that games from this can have ended with. */
  endingsOf(can: Can): Color[] {
    const played = this.shown.filter(({ start }) => isSameCan(start, can));
    return (["black", "white"] as const).filter((color) =>
      played.some((round) => round.last === color),
    );
  }

  find({ start, seed }: Round): Round | undefined {
    return this.rounds.value.find((round) => round.seed === seed && isSameCan(round.start, start));
  }

  note(round: Round): void {
    const known = this.find(round);
    if (known?.last) return;
    this.rounds.value = [
      ...this.rounds.value.filter((round) => round !== known),
      { ...known, ...round },
    ];
  }

  /** A game that is still being played keeps its guess. */
  clear(): void {
    this.rounds.value = this.rounds.value.map((round) =>
      round.last ? { ...round, isCleared: true } : round,
    );
  }

  private get shown(): Round[] {
    return this.rounds.value.filter(({ isCleared }) => !isCleared);
  }
}

function isSameCan(a: Can, b: Can): boolean {
  return a.black === b.black && a.white === b.white;
}
