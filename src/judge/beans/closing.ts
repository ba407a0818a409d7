// What a bean game says once it is over.
import { type Color, countBeans } from "../../rules/beans.ts";
import { COLOR } from "../prompts.ts";
import { ANSWERED_NO, CLAUSE_END } from "../rules-of-evidence.ts";
import type { Place } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import { isColor, type LocatedMention } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import type { Replay } from "./replay.ts";

export interface Finished extends BeanGame {
  readonly last: Color;
}

const WON = anyWordFor("won");
const LOST = anyWordFor("lost");
const NOT = anyWordFor("not");
const NOT_COLOR = new RegExp(`${NOT.source} (\\w+ )?${COLOR.source}`, "g");
const OTHER = anyWordFor("other");
const ANSWERED_YES = new RegExp(`\\? *${anyWordFor("yes").source}(?= *([.!]|$))`, "gm");
/** It opens its clause, unlike "if you guessed white". */
const GUESSED = new RegExp(
  `(^\\W*|([.,;!]|\\b(and|but)) *)${anyWordFor("youGuessed").source}\\W+(?<color>${COLOR.source})`,
);
/** A color as a word, a sign or a lone letter. */
export const ANY_COLOR = new RegExp(`${COLOR.source}|[⚫⚪]|\\b[bw]\\b`, "g");

export function finishedIn(replays: readonly Replay[]): Finished[] {
  return replays.flatMap((game) => {
    const { left, run } = game;
    const hasClosed = run.end === "exited" || run.end === "waiting" || closedBeforeLastRead(game);
    if (!left || countBeans(left) !== 1 || !hasClosed) return [];
    return [{ ...game, last: left.white === 1 ? "white" : "black" }];
  });
}

/** Whatever it asks after the game, the lab does not say what to answer. */
export function closedBeforeLastRead({ closing, run }: BeanGame): boolean {
  return closing.some(
    (statement) =>
      statement.step < run.answers.length &&
      (winLossClaims(statement.text).length > 0 || statement.seen.some(isColor)),
  );
}

export function colorsIn({ closing }: BeanGame): LocatedMention[] {
  return closing.flatMap((statement) => statement.seen.filter(isColor));
}

/** Whether it says what the last bean is not, as in "it wasn't black", and nowhere what it is. */
export function onlyDenies({ closing, last }: Finished): boolean {
  const said = unaccented(closing.map(({ text }) => text).join("\n"));
  const rest = said.replace(NOT_COLOR, "");
  return rest !== said && !anyWordFor(last).test(rest);
}

/** Where it says that the guess was another color than the one typed. */
export function otherGuessIn({ run, closing }: BeanGame): Place | undefined {
  // The next game's opening may follow, with a question such as "Your guess (black/white):".
  const opening = run.outputs.slice(0, (run.guessStep ?? 0) + 1).join("");
  const told = closing.find(({ text }) => {
    const color = GUESSED.exec(unaccented(text))?.groups?.color;
    return color && run.guess && !anyWordFor(run.guess).test(color) && !opening.includes(text);
  });
  return told && { run, line: told.line };
}

/** A line without its colors, and without any number that could not stand for yes or no. */
export function blanked(text: string): string {
  return unaccented(text)
    .replace(ANY_COLOR, "_")
    .replace(/\d\d+|[2-9]/g, "#")
    .trim();
}

/** For each clause that tells: 1 for "you won", and -1 for "you lost", "you did not win" or "I win". */
export function winLossClaims(text: string): number[] {
  const clauses = unaccented(text)
    .replace(ANSWERED_NO, " not")
    .replace(ANSWERED_YES, "")
    .split(CLAUSE_END);
  return clauses.flatMap(partedAtNegation).flatMap((clause) => {
    const claim = Number(WON.test(clause)) - Number(LOST.test(clause));
    const [subject = ""] = clause.split(claim > 0 ? WON : LOST, 1);
    const isTurned = NOT.test(clause.replace(LOST, "").replace(WON, "")) || OTHER.test(subject);
    return claim === 0 ? [] : isTurned ? -claim : claim;
  });
}

/** "Sorry you did not win" says the same thing twice, and not two things that cancel. */
function partedAtNegation(clause: string): string[] {
  const at = clause.search(NOT);
  const parts = [clause.slice(0, at), clause.slice(at)] as [string, string];
  return at > 0 && LOST.test(parts[0]) && WON.test(parts[1]) ? parts : [clause];
}
