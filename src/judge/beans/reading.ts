// The last step: facts in a row become a start, turns and an ending.
import { type Can, type Color, countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { type Line, linesOf, type Transcript } from "../../text/transcript.ts";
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
  const isOpening = (fact: Fact): boolean => fact.step === 0;
  const all = games.flatMap((facts, game) =>
    facts.map((fact) => ({ fact, text: lines[game]?.[fact.line]?.text ?? "" })),
  );
  const varying = new Set(
    groupBy(all, ({ fact }) => fact.statement)
      .filter((alike) => alike.some(({ text }) => text !== alike[0].text))
      .map(([{ fact }]) => fact.statement),
  );
  const varies = (fact: Fact): boolean => varying.has(fact.statement);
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
  const reader = new GameReader(run.guessStep ?? -1);
  for (const fact of facts) reader.take(fact);
  const { start, turns, isClear, named, lastLine } = reader;
  const closing = lines
    .slice(lastLine)
    .filter((line) => !line.typed)
    .slice(0, 20)
    .flatMap((line) => sentencesOf(normalize(line.text)))
    .filter((sentence) => /\p{L}/u.test(sentence));
  return { run, start, turns, isClear, named, closing };
}

type Bean = Fact & { kind: "bean" };

/** Takes one game's facts in order, and gives each its place. */
class GameReader {
  start: Shown<Can> | undefined;
  readonly turns: ShownTurn[] = [];
  isClear = true;
  /** The line of the last fact that found a place. */
  lastLine = 0;
  /** Single beans that have found none yet. */
  private loose: Bean[] = [];

  constructor(private readonly guessStep: number) {}

  get named(): Shown<Color> | undefined {
    const beans = this.loose.filter((bean) => bean.line >= this.lastLine && bean.cue !== "guess");
    const last = beans.find((bean) => bean.cue === "last") ?? beans.at(-1);
    return last && shown(last, last.color);
  }

  take(fact: Fact): void {
    // What follows the last bean is a recap, or the start of another game.
    const isNamed = this.loose.some((bean) => bean.cue === "last");
    if (hasOneBean(this.turns.at(-1)) && (isNamed || fact.kind === "counts")) return;
    if (fact.kind !== "counts" && fact.step <= this.guessStep) return;

    if (fact.kind === "bean" && !this.isPutBack(fact)) {
      this.takeLooseBean(fact);
      return;
    }
    if (fact.kind === "bean") this.takePutBack(shown(fact, fact.color));
    else if (fact.kind === "draw") this.takeDraw(shown(fact, fact.beans));
    else this.takeCounts(shown(fact, fact.beans));
    this.lastLine = fact.line;
  }

  private takeCounts(can: Shown<Can>): void {
    const turn = this.turns.at(-1);
    const differs = (earlier: Shown<Can>): boolean =>
      countBeans(earlier.value) !== countBeans(can.value);
    if (turn) {
      const isLate = turn.can && turn.can.step < can.step && differs(turn.can);
      if (isLate && turn.putBack && turn.putBack.line < (turn.can?.line ?? 0)) this.isClear = false;
      turn.can = can;
    } else if (!this.start || can.step <= this.guessStep) this.start = can;
    else if (differs(this.start)) this.isClear = false;
    this.loose = this.loose.filter((bean) => bean.cue === "last");
  }

  private takeDraw(draw: Shown<Can>): void {
    // "One of each, so black and white give white" says the draw twice.
    const isRepeat = this.openTurn(draw.step)?.draw.value.white === draw.value.white;
    if (!isRepeat) this.turns.push({ draw });
    this.loose = [];
  }

  private isPutBack(bean: Bean): boolean {
    return bean.cue === "put" || (this.openTurn(bean.step) !== undefined && !isAboutTheEnd(bean));
  }

  private takePutBack(putBack: Shown<Color>): void {
    const turn = this.turns.at(-1);
    if (!turn || (turn.putBack && turn.can)) this.isClear = false;
    else Object.assign(turn, { putBack, can: undefined });
  }

  /** "First bean: black" and "Second bean: white" are a draw on two lines. */
  private takeLooseBean(bean: Bean): void {
    const first = this.loose.at(-1);
    const isSecond =
      first?.line === bean.line - 1 &&
      first.step === bean.step &&
      ![first, bean].some(isAboutTheEnd) &&
      !hasOneBean(this.turns.at(-1));
    if (isSecond) this.takeDraw(shown(first, twoBeans(first.color, bean.color)));
    else this.loose.push(bean);
  }

  /** The last turn, if only its draw has been shown, and with no pause since. */
  private openTurn(step: number): ShownTurn | undefined {
    const turn = this.turns.at(-1);
    return turn?.draw.step === step && !turn.putBack && !turn.can ? turn : undefined;
  }
}

function shown<Value>({ line, step }: Fact, value: Value): Shown<Value> {
  return { value, line, step };
}

function isAboutTheEnd({ cue }: Fact): boolean {
  return cue === "last" || cue === "guess";
}

function hasOneBean(turn: ShownTurn | undefined): boolean {
  return turn?.can !== undefined && countBeans(turn.can.value) === 1;
}
