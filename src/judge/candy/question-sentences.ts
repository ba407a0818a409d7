// The words for each verdict on a candy program's questions. wording.ts applies them.
import type { Range } from "../../text/numbers.ts";
import type { End } from "../../text/transcript.ts";
import { LETTERS, type Question } from "./evidence.ts";

const QUESTIONS: Record<Question, string> = {
  students: "the number of students",
  lower: "the lower limit",
  upper: "the upper limit",
  choice: "the choice to print every move",
};

const LIMITS = {
  random: "its limit is not the same in every run",
  tight: "its limit is one step too tight, as with < for <=",
};

interface Asked {
  readonly question: Question;
  /** The lower limit in that run. */
  readonly lower: number;
}

interface Probed extends Asked {
  readonly illegal: readonly string[];
}

const asked = ({ question, lower }: Asked): string =>
  QUESTIONS[question] + (question === "upper" ? ` (the lower limit was ${lower})` : "");
const probed = (probe: Probed): string => `${probe.illegal.join(" and then ")} for ${asked(probe)}`;

function whyAccepted({ question, illegal }: Probed): string {
  // Each answer alone is tried first, so two in a row get here only if each was refused.
  if (illegal.length > 1) return "the second answer is not checked as fully as the first";
  if (question === "choice") return "answers other than yes and no are not all refused";
  return question !== "students" && Number(illegal[0]) % 2 === 1
    ? "odd numbers are not refused"
    : "that end of the range is not tested, or is the wrong number";
}

export const QUESTION_SENTENCES = {
  neverAsks: ({ question }: { question: Question }) => ({
    message: `It never reads an answer for ${QUESTIONS[question]}.`,
    note: "it had not by here",
  }),
  asksTwice: ({ question }: { question: Question }) => ({
    message: `It asks for ${QUESTIONS[question]} twice, although the first answer is legal.`,
    note: "the same answer again",
  }),
  refusesAll: ({ question }: { question: Question }) => ({
    message: `It asks again after every legal answer for ${QUESTIONS[question]}. See what it asks for, and how it gets out of the loop that asks.`,
    note: "this is legal",
  }),
  refuses: (facts: Asked & { typed: string; range: Range; limit?: keyof typeof LIMITS }) => ({
    message: `It refused ${facts.typed} for ${asked(facts)}, but this lab takes ${facts.range.low} to ${facts.range.high}.`,
    note: "this should be accepted",
    cause: facts.limit && LIMITS[facts.limit],
  }),
  noRange: (facts: { question: Question; low: number; high: number; isRetry: boolean }) => ({
    message: `${facts.isRetry ? "After a wrong answer for" : "When it asks for"} ${QUESTIONS[facts.question]}, it does not show the numbers ${facts.low} and ${facts.high}.`,
    note: "the range should stand before this",
  }),
  refusesChoice: ({ typed }: { typed: string }) => ({
    message: `It refused ${typed} for ${QUESTIONS.choice}.`,
    note: "this should be accepted",
  }),
  unsureChoice: () => ({
    message: `The autograder took this for ${QUESTIONS.choice}, but it may be another question. Play it by hand.`,
    note: "expected every move after one answer, and only the last row after the other",
  }),
  ownQuestion: () => ({
    message:
      "It asks a question of its own here, which the autograder did not answer. Play it by hand.",
    note: "expected one of the lab's questions, or the game",
  }),
  mayBeReversed: ({ typed }: { typed: string }) => ({
    message: `It prints every move after ${typed}, but its question does not seem to offer that answer for every move.`,
    note: "is this the answer for every move?",
  }),
  accepts: (probe: Probed) => ({
    message:
      probe.illegal.length > 1
        ? `It refused ${probe.illegal[0]} for ${asked(probe)}, but then accepted ${probe.illegal[1]}.`
        : `It accepted ${probed(probe)}.`,
    note: "this should be asked again",
    cause: whyAccepted(probe),
  }),
  givesUp: (probe: Probed & { end: End }) => ({
    message: `After ${probed(probe)}, it ${{ crashed: "crashed", exited: "ended" }[probe.end as string] ?? "ran on without end"} instead of asking again.`,
    note: "this should be asked again",
    cause:
      probe.illegal.includes(LETTERS) &&
      probe.end !== "exited" &&
      "the answer is read as a number before it is checked",
  }),
  neverRecovers: (probe: Probed) => ({
    message: `After ${probed(probe)}, legal answers no longer start the game.`,
    note: "this should be accepted",
  }),
  keepsOldAnswer: (probe: Probed) => ({
    message: `After ${probed(probe)}, it asks again, but the game does not follow the new answer.`,
    note: "this answer is not used",
    cause: "the result of asking again is not returned or stored",
  }),
};
