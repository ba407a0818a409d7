// What a program did with illegal answers: it must ask again, and then use the legal one.
import memoize from "memoize";
import { allEqual } from "../../rules/candy.ts";
import { atAnswer } from "../excerpt.ts";
import { SAMPLE_GAMES } from "../games.ts";
import { isPause, isSamePrompt, promptIn, questionIn, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { error, fail, type Verdict } from "../verdict.ts";
import type { CandyRun, Probe, Question } from "./evidence.ts";
import { lettersOf } from "./lists.ts";
import { isNear, same } from "./moves.ts";
import type { CandyGame } from "./rows.ts";

/** The game of a run or of a probe, if it shows one. */
export type GamesByRun = ReadonlyMap<CandyRun, CandyGame>;

export function probeFailure(
  probe: Probe,
  plain: readonly CandyRun[],
  games: GamesByRun,
): Verdict | undefined {
  const failure = failureIn(probe, plain, games);
  const { run } = probe;
  const next = run.asked.indexOf(probe.question) + 1;
  return failure && offersOtherYes(run, next, plain) && isRefusal(run, next, plain)
    ? error("ownQuestion", {}, atAnswer(run, next))
    : failure;
}

/** Whether it asks "Try again? (y/n)" or the like, after a question that takes no such yes. */
export function offersOtherYes(run: CandyRun, step: number, plain: readonly CandyRun[]): boolean {
  const prompt = promptIn(run.outputs[step]);
  const { yes } = yesNoKeysIn(prompt) ?? yesNoIn(prompt) ?? {};
  const isTakenHere = ({ asked, answers }: CandyRun): boolean =>
    initialOf(answers[asked.indexOf(run.asked[step - 1])]) === initialOf(yes);
  return !!yes && !plain.some(isTakenHere);
}

function initialOf(word = ""): string {
  return word.charAt(0).toLowerCase();
}

/** Whether an answer was typed at `step` to words that no other question has, and so to a refusal. */
function isRefusal(run: CandyRun, step: number, plain: readonly CandyRun[]): boolean {
  const prompt = promptIn(run.outputs[step]);
  const words = lettersOf(prompt);
  const hasElsewhere = (other: CandyRun): boolean =>
    promptWordsOf(other).some(
      (own, at) => own === words && other.asked[at] !== run.asked[step - 1],
    );
  return step < run.answers.length && !isPause(prompt) && !plain.some(hasElsewhere);
}

/** Each probe is compared with every run, so a run's prompts are read only once. */
const promptWordsOf = memoize(
  ({ outputs, asked }: CandyRun): string[] =>
    asked.map((_, step) => lettersOf(promptIn(outputs[step]))),
  { cache: new WeakMap() },
);

function failureIn(
  probe: Probe,
  plain: readonly CandyRun[],
  games: GamesByRun,
): Verdict | undefined {
  const { question, illegal, run, isCorrected } = probe;
  const first = run.asked.indexOf(question);
  if (first < 0 || run.end === "abandoned" || !wasAsked(question, run, plain)) return undefined;
  const values = { question, illegal, lower: run.legal.lower };
  const last =
    [...run.asked.keys()].filter((at) => run.asked[at] === question)[illegal.length - 1] ?? -1;
  const place = atAnswer(run, last < 0 ? run.answers.length - 1 : last);

  const starts =
    playsOn(run, games) || (question !== "choice" && run.gotThrough && run.end !== "waiting");
  const asksAgain = last >= 0 && isRefusal(run, last + 1, plain);
  // A line that was meant for a later question of its own may have been taken as a legal choice.
  if (!isCorrected && starts && question === "choice" && asksAgain)
    return error("ownQuestion", {}, atAnswer(run, last + 1));
  if (!isCorrected && starts) return fail("accepts", values, place);
  const readsOn =
    run.end === "waiting" || asksAgain || (last >= 0 && run.asked.slice(last + 1).some(Boolean));
  if (!readsOn) return fail("givesUp", { ...values, end: run.end }, place);
  if (!isCorrected) return undefined;

  // What also goes wrong with legal answers alone is not this question's failure.
  const isTaken = (run: CandyRun): boolean => run.gotThrough && !isLeftAtChoice(run, games);
  const alike = plain.filter((other) => other.legal.choice === run.legal.choice);
  const again = atAnswer(run, run.asked.lastIndexOf(question));
  const blame = (code: "neverRecovers" | "keepsOldAnswer"): Verdict =>
    (goesOnAsUsual(question, run, alike.filter(isTaken)) ? error : fail)(code, values, again);
  if (!isTaken(run)) return alike.every(isTaken) ? blame("neverRecovers") : undefined;
  const isOff = (run: CandyRun): boolean => ignoresAnswers(games.get(run), question);
  return isOff(run) && !alike.some(isOff) ? blame("keepsOldAnswer") : undefined;
}

/** If it checks an answer only later, the ones that we typed next may have gone to other questions. */
function goesOnAsUsual(question: Question, run: CandyRun, taken: readonly CandyRun[]): boolean {
  const replyIn = ({ outputs, asked }: CandyRun): string =>
    lettersOf(outputs[asked.indexOf(question) + 1]);
  return replyIn(run) !== "" && taken.some((other) => replyIn(other) === replyIn(run));
}

function ignoresAnswers(game: CandyGame | undefined, question: Question): boolean {
  if (!game) return false;
  const { students, lower, upper, choice } = game.run.legal;
  const [{ piles }, next, more] = game.rows;
  // If one move may be all there was, both choices print the same.
  const isQuiet =
    !!next &&
    !isNear(game.move(piles), next.piles) &&
    game.printed.every(
      (list) =>
        list.line <= game.rows[0].line || [piles, next.piles].some((row) => same(row, list.piles)),
    );
  if (question === "choice") return choice === "yes" ? isQuiet : !!more;
  // A deal that strays just past a limit does so by chance, and is a matter for deal-range.
  return piles.length !== students || piles.some((pile) => pile < lower - 2 || pile > upper + 2);
}

/** False if the answer was typed at words that this question never had where the game went on. */
export function wasAsked(question: Question, run: CandyRun, plain: readonly CandyRun[]): boolean {
  const wordsBefore = ({ outputs, asked }: CandyRun): string =>
    lettersOf(questionIn(outputs[asked.indexOf(question)]));
  const taken = plain.filter(({ gotThrough }) => gotThrough);
  return taken.length === 0 || taken.some((other) => wordsBefore(other) === wordsBefore(run));
}

/** Whether it shows no row after the choice, and waits at a prompt that follows no played game. */
export function isLeftAtChoice(run: CandyRun, games: GamesByRun): boolean {
  const choice = run.asked.indexOf("choice");
  if (run.end !== "waiting" || choice < 0 || run.wasLeft) return false;
  // An equal deal has no row to follow it.
  const deal = games.get(run)?.rows[0].piles;
  if (playsOn(run, games) || (deal && allEqual(deal))) return false;
  const played = [...games.values()].filter(({ rows }) => rows.length > 2).slice(0, SAMPLE_GAMES);
  return !played.flatMap(closingPrompts).some((output) => isSamePrompt(output, run.outputs.at(-1)));
}

/** The outputs that it waited at, from its last row on. */
function closingPrompts({ run, rows }: CandyGame): string[] {
  return run.outputs.slice(rows.at(-1)?.step, run.end === "waiting" ? undefined : -1);
}

function playsOn(run: CandyRun, games: GamesByRun): boolean {
  return (games.get(run)?.rows.length ?? 0) > 1;
}
