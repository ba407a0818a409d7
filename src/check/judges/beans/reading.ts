// The last step: facts in a row become a start, turns and an ending.
import { type Can, type Color, countBeans } from "../../../rules/beans.ts";
import { type Line, linesOf, type Transcript } from "../../transcript.ts";
import { type Fact, factsIn, tellDrawsFromCounts, twoBeans } from "./facts.ts";
import { mentionsIn, normalize, sentencesOf } from "./mentions.ts";
import { withoutPictures } from "./pictures.ts";

export interface BeanRun extends Transcript {
  readonly guess: Color;
  /** Which answer was the guess, if the program waited for one. */
  readonly guessStep?: number;
}

export interface Shown<Value> {
  readonly value: Value;
  readonly line: number;
  readonly step: number;
}

export interface ShownTurn {
  readonly draw: Shown<Can>;
  putBack?: Shown<Color>;
  can?: Shown<Can>;
}

export interface Reading {
  readonly run: BeanRun;
  readonly start?: Shown<Can>;
  readonly turns: readonly ShownTurn[];
  /** The colour that it gives for the last bean. */
  readonly named?: Shown<Color>;
  /** The sentences after the last turn. */
  readonly closing: readonly string[];
  /** False if counts changed, or a bean went back, with no draw that could be read. */
  readonly isClear: boolean;
}

/** Reads all of a program's games together. */
export function readGames(runs: readonly BeanRun[]): Reading[] {
  const lines = runs.map(linesOf);
  const found = withoutPictures(lines.map(mentionsIn)).map(factsIn);
  const facts = tellDrawsFromCounts(withoutBoilerplate(found, lines));
  return runs.map((run, game) => readGame(run, lines[game] as Line[], facts[game] as Fact[]));
}

/** The counts in a program's opening words, as far as one game can tell. */
export function countsIn(outputs: readonly string[]): Can | undefined {
  const facts = factsIn(mentionsIn(linesOf({ outputs, answers: [] })));
  const cans = facts.flatMap((fact) => (fact.kind === "counts" ? [fact.beans] : []));
  return cans.at(-1);
}

/** A statement that names the same colours in every game explains the rules, or asks for the guess. */
function withoutBoilerplate(games: readonly Fact[][], lines: readonly Line[][]): Fact[][] {
  const texts = new Map<string, Set<string>>();
  const isOpening = (fact: Fact): boolean => fact.step === 0;
  const all = games.flatMap((facts, game) =>
    facts.map((fact) => ({ fact, text: lines[game]?.[fact.line]?.text ?? "" })),
  );
  for (const { fact, text } of all)
    texts.set(fact.statement, (texts.get(fact.statement) ?? new Set()).add(text));
  const varies = (fact: Fact): boolean => (texts.get(fact.statement)?.size ?? 0) > 1;
  const startVaries = all.some(
    ({ fact }) => fact.kind === "counts" && isOpening(fact) && varies(fact),
  );
  return games.map((facts) =>
    facts.filter(
      (fact) => !isOpening(fact) || varies(fact) || (fact.kind === "counts" && !startVaries),
    ),
  );
}

function readGame(run: BeanRun, lines: readonly Line[], facts: readonly Fact[]): Reading {
  const shown = <Value>({ line, step }: Fact, value: Value): Shown<Value> => ({
    value,
    line,
    step,
  });
  const turns: ShownTurn[] = [];
  let start: Shown<Can> | undefined;
  let loose: (Fact & { kind: "bean" })[] = []; // Single beans since the last fact that was placed.
  let isClear = true;
  let lastLine = -1;

  const begin = (draw: Shown<Can>): void => {
    const turn = turns.at(-1);
    const isOpen = turn && !turn.putBack && !turn.can && turn.draw.step === draw.step;
    // "One of each, so black and white give white" says the draw twice.
    if (!isOpen || turn.draw.value.white !== draw.value.white) turns.push({ draw });
    loose = [];
  };

  for (const fact of facts) {
    const turn = turns.at(-1);
    const isBeforeGuess = fact.step <= (run.guessStep ?? -1);
    // What follows the last bean is a recap, or the start of another game.
    if (hasOneBean(turn) && loose.some((bean) => bean.cue === "last")) break;
    if (hasOneBean(turn) && fact.kind === "counts") continue;
    if (fact.kind === "counts") {
      const can = shown(fact, fact.beans);
      if (turn) {
        const isLate =
          turn.can &&
          turn.can.step < fact.step &&
          countBeans(turn.can.value) !== countBeans(can.value);
        if (isLate && turn.putBack && turn.putBack.line < (turn.can?.line ?? 0)) isClear = false;
        turn.can = can;
      } else if (isBeforeGuess || !start) start = can;
      else if (countBeans(can.value) !== countBeans(start.value)) isClear = false;
      loose = loose.filter((bean) => bean.cue === "last");
    } else if (isBeforeGuess) {
      continue;
    } else if (fact.kind !== "bean") {
      begin(shown(fact, fact.beans));
    } else if (fact.cue === "put") {
      if (!turn || (turn.putBack && turn.can)) isClear = false;
      else Object.assign(turn, { putBack: shown(fact, fact.color), can: undefined });
    } else if (
      turn &&
      !turn.putBack &&
      !turn.can &&
      turn.draw.step === fact.step &&
      !isAboutTheEnd(fact)
    ) {
      turn.putBack = shown(fact, fact.color);
    } else {
      // "First bean: black" and "Second bean: white" are a draw on two lines.
      const first = loose.at(-1);
      const isSecond =
        first?.line === fact.line - 1 &&
        first.step === fact.step &&
        !isAboutTheEnd(first) &&
        !isAboutTheEnd(fact);
      if (first && isSecond && !hasOneBean(turn))
        begin(shown(first, twoBeans(first.color, fact.color)));
      else loose.push(fact);
      continue;
    }
    lastLine = fact.line;
  }

  const closing = lines
    .slice(Math.max(lastLine, 0))
    .filter((line) => !line.typed)
    .slice(0, 20);
  const candidates = loose.filter((bean) => bean.line >= lastLine && bean.cue !== "guess");
  const last = candidates.find((bean) => bean.cue === "last") ?? candidates.at(-1);
  return {
    run,
    start,
    turns,
    isClear,
    named: last && shown(last, last.color),
    closing: closing
      .flatMap((line) => sentencesOf(normalize(line.text)))
      .filter((it) => /\p{L}/u.test(it)),
  };
}

function isAboutTheEnd({ cue }: Fact): boolean {
  return cue === "last" || cue === "guess";
}

function hasOneBean(turn: ShownTurn | undefined): boolean {
  return turn?.can !== undefined && countBeans(turn.can.value) === 1;
}
