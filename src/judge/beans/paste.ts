// The bean checks that a pasted game can show.
import type { BeanLab } from "../../labs/beans.ts";
import type { Color } from "../../rules/beans.ts";
import { linesOf, type Transcript } from "../../text/transcript.ts";
import { atEnd } from "../excerpt.ts";
import { answerIn } from "../prompts.ts";
import { certainClaimOf } from "../rules-of-evidence.ts";
import type { Pasted } from "../verdict.ts";
import { fail, fails, passes, passIf, type Verdict } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import { firstLawfulReading } from "./best-reading.ts";
import { winLossClaims } from "./closing.ts";
import { contradictionIn, labelsItsCans } from "./judge.ts";
import type { Replay } from "./replay.ts";
import { COLORS, type Token } from "./tokens.ts";
import { judgeTurns } from "./turn-checks.ts";
import { firstMentionOf, type ShownTurn } from "./turns.ts";
import { saysRightly } from "./winner.ts";

/** One turn can be read into almost any lines that name the colors. */
const FEWEST_TURNS = 2;

export function judgePastedBeans(lab: BeanLab, pieces: readonly Transcript[]): Pasted {
  const read = firstLawfulReading(lab, pieces).replays.filter(({ turns }) => turns.length > 0);
  const replays = read.map((game) => ({ ...game, run: { ...game.run, guess: guessIn(game) } }));
  const [first] = replays;
  const cans = replays.flatMap(({ start, turns }) => [start, ...turns.map((turn) => turn.after)]);
  const turns = replays.flatMap((game) => game.turns).length;
  const found = judgeTurns(replays);
  const isSound = passes(found.ending) && !fails(found.counts);
  const each = isSound ? replays.map(verdictOf) : [];
  const verdicts = { ...found, verdict: each.find(fails) ?? each.find(passes) };
  // A game or two may fit numbers that mean something else, so only counts with colors can accuse.
  const canAccuse = (): boolean =>
    turns >= FEWEST_TURNS &&
    labelsItsCans(read) &&
    !read.some(mayStartAnew) &&
    !contradictionIn(lab, read, read);
  return {
    games: replays.length,
    steps: turns + cans.filter(Boolean).length - read.length,
    span: first
      ? [firstLineOf(first), firstMentionOf(first.turns.at(-1) as ShownTurn).line]
      : [Infinity, 0],
    verdicts: Object.values(verdicts).some(fails) && !canAccuse() ? {} : verdicts,
  };
}

/** Counts that follow from no draw, in a game that shows its draws, may be the start after an example. */
function mayStartAnew({ turns, failures }: Replay): boolean {
  return (
    turns.some(({ draw }) => draw) &&
    turns.some(({ draw, putBack, after }) => after && !draw && !putBack) &&
    Object.values(failures).some(({ code }) => code === "noSuchTurn" || code === "wrongBeanAdded")
  );
}

/** The first line of the first turn. A draw may take two. */
function firstLineOf({ seen, turns: [first] }: Replay): number {
  const { line, slots } = firstMentionOf(first as ShownTurn);
  return seen.some(
    (mention) => mention.line === line - 1 && mention.slots.includes(slots[0] as Token),
  )
    ? line - 1
    : line;
}

/** The color that stands alone, or after a prompt, between the start and the first turn. */
function guessIn(game: Replay): Color | undefined {
  const {
    run,
    start,
    turns: [first],
  } = game;
  const lines = linesOf(run).slice((start?.line ?? 0) + 1, firstLineOf(game));
  const named = lines.flatMap(({ text }, at) => {
    // Right above the draw, a color with a label may be one of its beans.
    const mayBeDrawn = at === lines.length - 1 && /\S\s+\S/.test(text);
    const word = mayBeDrawn || /\d/.test(text) ? "" : unaccented(answerIn(text) ?? "");
    return COLORS.filter((color) => anyWordFor(color).test(word));
  });
  // Both colors may be a menu, or a guess that was refused.
  return new Set(named).size === 1 && first?.draw ? named[0] : undefined;
}

function verdictOf({ run, left, closing }: Replay): Verdict | undefined {
  const last = left?.white === 1 ? "white" : "black";
  const { guess } = run;
  const words = closing.map(({ text }) => text).join("\n");
  const truth = guess === last ? 1 : -1;
  if (!guess || !left) return undefined;
  if (certainClaimOf(words) === -truth && !saysRightly(run, last))
    return fail("wrongVerdict", { guess, last }, atEnd(run));
  const claims = winLossClaims(words);
  return passIf(claims.length > 0 && claims.every((claim) => claim === truth));
}
