// The words for each verdict on a candy program's game. wording.ts applies them.
import type { Piles } from "../../rules/candy.ts";
import { type CandyRule, makeMove } from "../../rules/candy-rules.ts";
import { count } from "../../text/numbers.ts";

const AT_ONCE =
  "received candy before passing theirs on, but all must pass at the same moment, from a real copy of the old piles";

const MISTAKES = {
  inPlace: AT_ONCE,
  inPlaceBackwards: AT_ONCE,
  lateWrap:
    "the candy that goes around the end of the row is half of a new pile, not of the old one",
  noWrap: "the candy at one end of the row never reaches the other end",
  keepsAll: "students receive half but never give their own half away",
  staysOdd: "odd piles are still odd when the row is printed",
};

const ODDS: Record<CandyRule["odd"], string> = {
  add: "tops up an odd pile after passing",
  eat: "takes a piece from an odd pile",
  "add-first": "tops up an odd pile before passing",
};

const END_TESTS = {
  forgetsLast: "the end test forgets the last student",
  forgetsFirst: "the end test forgets the first student",
  anyPair: "the end test is true as soon as any two neighbors are equal",
  anyLikeFirst: "the end test is true as soon as any pile equals the first",
  firstPair: "the end test compares only the first two piles",
  lastPair: "the end test is decided by the last two piles alone",
  firstAndLast: "the end test is decided by the first and the last pile alone",
  reversed: "the end test is the wrong way around, or the loop is missing",
};

export type Mistake = keyof typeof MISTAKES;
export type EndTest = keyof typeof END_TESTS;

export const CANDY_SENTENCES = {
  noDeal: () => ({ message: "It ends without dealing or playing.", note: "it ends here" }),
  dealSize: ({
    students,
    size,
    isFixed,
  }: {
    students: number;
    size: number;
    isFixed: boolean;
  }) => ({
    message: `For ${students} students, the deal shows ${size} piles.`,
    note: `expected ${students} piles`,
    cause: isFixed
      ? "the answer is not used as the size of the array"
      : Math.abs(size - students) === 1 && "a loop or an array is off by one",
  }),
  dealRange: (facts: { student: number; pile: number; lower: number; upper: number }) => ({
    message: `Student ${facts.student} was dealt ${facts.pile}, but a pile must be even${facts.upper < Infinity ? ` and from ${facts.lower} to ${facts.upper}` : ""}.`,
    note: `student ${facts.student}`,
    cause: causeOfIllegalPile(facts.pile),
  }),
  otherLists: () => ({
    message:
      "A correct game stands in the output, but so do lists that are no part of it. Play it by hand.",
    note: "expected the piles after the next move",
  }),
  onePile: () => ({
    message: "Every student is dealt the same pile.",
    note: "all alike",
    cause: "one random number is used for everyone",
  }),
  sameDeal: () => ({
    message: "The same answers gave the same deal every time.",
    note: "always this deal",
    cause: "the random numbers have a fixed seed, or are not used",
  }),
  fixedPile: ({ student, pile }: { student: number; pile: number }) => ({
    message: `With the same limits, student ${student} is always dealt the same pile: here ${pile}.`,
    note: `student ${student}`,
    cause: "that student's pile is not picked at random",
  }),
  missedLimit: (facts: {
    lower: number;
    upper: number;
    end: "lower" | "upper";
    piles: number;
  }) => ({
    message: `With limits ${facts.lower} and ${facts.upper}, not one of ${facts.piles} piles was ${facts[facts.end]}.`,
    note: `never a ${facts[facts.end]}`,
    cause: `the range of the random number leaves out the ${facts.end} limit`,
  }),

  wrongPile: (facts: {
    from: Piles;
    seat: number;
    has: number;
    rule: CandyRule;
    mistake?: Mistake;
    follows?: CandyRule;
  }) => {
    const { from, seat, rule, mistake, follows } = facts;
    const giver = (seat + (rule.pass === "left" ? 1 : from.length - 1)) % from.length;
    const odd = {
      add: "and one more if that is odd",
      eat: "less one if that is odd",
      "add-first": "each made even first",
    }[rule.odd];
    const [second, first] =
      rule.pass === "left" ? ["the last but one", "the last student"] : ["student 2", "student 1"];
    const who: Partial<Record<Mistake, string>> = {
      inPlace: `${second} `,
      inPlaceBackwards: `${first} `,
    };
    return {
      message:
        `After a move, student ${seat + 1} has ${facts.has} but should have ${makeMove(from, rule)[seat]}: ` +
        `half of their own ${from[seat]} and half of student ${giver + 1}'s ${from[giver]}, ${odd}.`,
      note: `student ${seat + 1}`,
      cause: mistake
        ? (who[mistake] ?? "") + MISTAKES[mistake]
        : follows && differences(follows, rule),
    };
  },
  rowSize: ({ from, to }: { from: number; to: number }) => ({
    message: `A row of ${from} piles is followed by a row of ${to}.`,
  }),
  noChange: () => ({
    message: "A move changes nothing.",
    note: "unchanged",
    cause: "the new piles are not kept, or the move is never made",
  }),

  missingMoves: () => ({
    message: "Moves are missing, although every move was asked for.",
    note: "rows are missing above",
  }),
  stopsEarly: ({
    test,
    isOneShort,
    cap,
  }: {
    test?: EndTest;
    isOneShort: boolean;
    cap?: number;
  }) => ({
    message: "It stops before it has printed an equal row.",
    note: "not equal yet",
    cause:
      (test && END_TESTS[test]) ??
      (isOneShort
        ? "the final row is not printed"
        : !!cap && `it never plays more than ${count(cap, "move")}`),
  }),
  playsAgain: () => ({
    message:
      "After the game and one more answer, it starts another. Play it by hand, to see whether it can be ended.",
    note: "a new game",
  }),
  doesNotEnd: ({ startsOver }: { startsOver: boolean }) => ({
    message: "All piles are equal, but it does not end.",
    note: "it should stop here",
    cause: startsOver
      ? "it starts another game unasked"
      : "the end test is never true, or its result is not used",
  }),
  notQuiet: () => ({
    message: "After no, it still prints moves.",
    note: "only the final row belongs here",
  }),
  reversedChoice: () => ({
    message: "It prints every move after no, and not after yes.",
    note: "only the final row belongs here",
    cause: "the answer is tested the wrong way around",
  }),
  noFinalRow: () => ({ message: "After no, the final row is missing.", note: "it ends here" }),
  wrongFinalRow: () => ({ message: "After no, the final row is wrong.", note: "the final row" }),
  width: ({ width, isOneLine }: { width: number; isOneLine: boolean }) => ({
    message: isOneLine
      ? `A row is not in fields of width ${width}, as the format %${width}d prints them.`
      : "A row does not have one line of its own.",
    note: "this row",
  }),
};

function differences(its: CandyRule, labs: CandyRule): string {
  const pass =
    its.pass !== labs.pass &&
    `it passes to the ${its.pass}, but this lab passes to the ${labs.pass}`;
  // To top up before passing gives the same rows as to print each row before its top-up.
  const odd =
    its.odd === "add-first" && labs.odd === "add"
      ? "it tops up an odd pile too late, when the row has already been printed"
      : its.odd !== labs.odd && `it ${ODDS[its.odd]}, but this lab ${ODDS[labs.odd]}`;
  return [pass, odd].filter(Boolean).join(", and ");
}

function causeOfIllegalPile(pile: number): string | undefined {
  // It may never have been dealt.
  if (pile === 0) return undefined;
  return pile % 2 === 0
    ? "the random number has the wrong range"
    : "the random number is not made even";
}
