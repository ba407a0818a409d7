// The words for each verdict on a bean program. wording.ts applies them.
import { type BeanRule, isDefaultBeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, type Color, type Draw, inWords } from "../../rules/beans.ts";
import { quote } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { nameOfDraw } from "../../text/words.ts";

const MISCOUNTS = {
  swapped: "the two counts are printed the wrong way around",
  unchanged: "the counts are printed before they change, or do not change",
  notAdded: "the bean put back is not added to the can",
  otherColor: "the bean put back is added to the other color's count",
  notTaken: "a bean that was drawn is not taken from the can",
};

const BIASES = {
  threeKinds: "the three kinds of draw are equally likely, as with rand(3)",
  coinToss: "each bean's color is a coin toss, whatever the can holds",
  withReplacement: "the second bean is drawn as if the first were still in the can",
};

const VERDICT_FLAWS = {
  constant: "the guess is never really compared, or still has its line ending",
  reversed: "the comparison is the wrong way around",
};

export type Miscount = keyof typeof MISCOUNTS;
export type Bias = keyof typeof BIASES;

export const BEAN_SENTENCES = {
  hiddenStart: () => ({
    message: "It does not show the starting counts before the guess.",
    note: "the counts belong here",
  }),
  fixedStart: ({
    can,
    fixed,
    hasColorLabels,
  }: {
    can: Can;
    fixed: Color[];
    hasColorLabels: boolean;
  }) => ({
    message: `The can starts with ${fixed.map((color) => `${can[color]} ${hasColorLabels ? color : "of one color"}`).join(" and ")} every time.`,
    note: "the same in every game",
    cause:
      fixed.length === 2
        ? "the counts are fixed, or the random numbers have a fixed seed"
        : "one count is not random",
  }),
  equalCounts: () => ({
    message:
      "The can started with as many black beans as white ones in every game. See whether one random number is used for both.",
    note: "expected two random counts",
  }),
  overfilled: ({ most, max }: { most: number; max: number }) => ({
    message: `The can starts with ${most} beans of one color, but this lab has at most ${max}.`,
    note: "too many",
  }),
  underfilled: ({ most, max }: { most: number; max: number }) => ({
    message: `The can never starts with more than ${most} beans of a color, but this lab has up to ${max}.`,
    note: "the fullest can",
  }),
  fewGames: () => ({
    message: "Too few different games came up to tell how the can is filled. Play it by hand.",
  }),

  noGuess: ({ readsNothing }: { readsNothing: boolean }) => ({
    message: readsNothing
      ? "It reads no input at all: it waits neither for a guess nor for Enter."
      : "It does not ask for a guess before it draws.",
    note: "no guess was read by here",
  }),
  noPause: () => ({
    message: "It does not wait for Enter at each turn.",
    note: "no pause since the last turn",
  }),
  swallowedPause: () => ({
    message: "It asks for Enter before the first draw, but does not wait.",
    note: "a draw follows with no pause",
    cause: "the line ending after the guess is left unread",
  }),

  impossibleDraw: ({ can, draw }: { can: Can; draw: Draw }) => ({
    message: `It drew ${inWords(draw)} from a can of ${inWords(can)}.`,
    note: "not two beans that the can holds",
  }),
  sameDraws: ({ can, times }: { can: Can; times: number }) => ({
    message: `The same can always gives the same draw. It drew alike from ${inWords(can)} in all ${times} games that came to it.`,
    note: "always this",
    cause: "the draw is not picked at random",
  }),
  biasedDraws: ({ games, bias }: { games: number; bias?: Bias }) => ({
    message: `The draws do not follow the can's proportions: ${count(games, "game")} show it beyond chance.`,
    cause: bias && BIASES[bias],
  }),
  wrongPutBack: ({ draw, putBack, rule }: { draw: Draw; putBack: Color; rule: BeanRule }) => ({
    message: `After ${nameOfDraw(draw)} it puts back a ${putBack} bean, but ${isDefaultBeanRule(rule) ? "the rule" : "this lab"} puts back a ${putBackFor(draw, rule)} one.`,
    note: `expected a ${putBackFor(draw, rule)} bean`,
  }),
  wrongBeanAdded: ({ can, shown }: { can: Can; shown: Can }) => ({
    message: `Whatever was drawn, the wrong bean went into the can: it goes from ${inWords(can)} to ${inWords(shown)}.`,
    note: "the rule never leads to these counts",
  }),
  strayColor: () => ({
    message:
      "The counts show the right bean put back, but this turn names only the other color. Play it by hand.",
    note: "is this the bean put back?",
  }),
  wrongCounts: (turn: {
    can: Can;
    draw: Draw;
    putBack: Color;
    expected: Can;
    shown: Can;
    miscount?: Miscount;
  }) => ({
    message: `From ${inWords(turn.can)}, drawing ${nameOfDraw(turn.draw)} and putting back ${turn.putBack} leaves ${inWords(turn.expected)}, not ${inWords(turn.shown)}.`,
    note: `expected ${inWords(turn.expected)}`,
    cause: turn.miscount && MISCOUNTS[turn.miscount],
  }),
  noSuchTurn: ({ can, shown }: { can: Can; shown: Can }) => ({
    message: `No turn leads from ${inWords(can)} to ${inWords(shown)}.`,
    note: "not one turn on",
  }),
  contradicted: () => ({
    message:
      "The counts show a correct game, but this turn's words do not fit them. Play it by hand.",
    note: "expected words that fit the counts",
  }),
  asksForCounts: () => ({
    message: "It asks how many beans there are, but the can must be filled at random.",
    note: "pick this at random",
  }),
  mayPauseOtherwise: () => ({
    message:
      "It does not wait between draws, but it might after another answer here. Play it by hand.",
    note: "does this answer turn the pauses off?",
  }),
  otherCounts: () => ({
    message:
      "The draws make a correct game, but these numbers do not fit it. If they are meant as the counts, they are wrong.",
    note: "expected the beans that are left",
  }),
  noCounts: () => ({
    message: "No counts could be read after a turn, so none were checked. Play it by hand.",
    note: "expected the new counts in this turn",
  }),

  noDraws: () => ({
    message:
      "No colors could be read for the two beans drawn, so no draw was checked. Play it by hand.",
    note: "expected the two beans drawn in this turn",
  }),

  noTurns: () => ({ message: "It ends without playing a turn.", note: "it ends here" }),
  drawsFromOne: () => ({
    message: "It draws again when only one bean is left.",
    note: "the game was over",
    cause: "the loop runs once too often",
  }),
  stopsWithBeans: ({
    left,
    atTwo,
    atOneColor,
  }: {
    left: Can;
    atTwo: boolean;
    atOneColor: boolean;
  }) => ({
    message: `It stops with ${inWords(left)} still in the can.`,
    note: "it should play on",
    cause: atTwo
      ? "the loop ends one turn too soon"
      : atOneColor && "the loop ends when one color runs out",
  }),
  wrongLastBean: ({ last }: { last: Color }) => ({
    message: `The last bean is ${last}, but it names the other color.`,
    note: `expected ${last}`,
  }),
  deniedColor: ({ last }: { last: Color }) => ({
    message: "Its ending seems to say which color the last bean is not. Read whether it is right.",
    note: `the last bean is ${last}`,
  }),
  otherGuess: () => ({
    message:
      "It seems to repeat the guess as the other color. Are the guess and the last bean swapped in its ending?",
    note: "this is not the guess that was typed",
  }),
  unnamedLastBean: ({ last }: { last: Color }) => ({
    message: "Its ending does not tell whether the last bean is black or white.",
    note: `it should say ${last}`,
  }),

  wrongVerdict: ({
    guess,
    last,
    flaw,
  }: {
    guess: Color;
    last: Color;
    flaw?: keyof typeof VERDICT_FLAWS;
  }) => ({
    message: `The guess was ${guess} and the last bean ${last}, but it ends as for a ${guess === last ? "wrong" : "right"} guess.`,
    note: `expected: you ${guess === last ? "won" : "lost"}`,
    cause: flaw && VERDICT_FLAWS[flaw],
  }),
  noVerdict: () => ({
    message:
      "It does not tell a win from a loss: this right guess ends in words that a wrong one gets too.",
    note: "expected: you won",
  }),
  otherSpelling: ({ spelling }: { spelling: string }) => ({
    message: `It seems to ignore the guess as it was first typed, and may want one like ${quote(spelling)}. Play it by hand, as its prompt says.`,
  }),
  asksAgain: ({ typed }: { typed: string }) => ({
    message: `After the guess ${quote(typed)}, it only asks again and again. Play it by hand.`,
    note: "expected the game to start after this",
  }),
  unsureGuess: ({ typed }: { typed: string }) => ({
    message: `The game did not go as it should after ${quote(typed)} was typed for a guess of black, but it may have asked for something else. Play it by hand, as its prompt says.`,
    note: "meant as a guess of black",
  }),
  eitherColor: ({ black, white }: Record<Color, string>) => ({
    message: `Its verdict is right if ${quote(black)} is a guess of black and ${quote(white)} one of white, and wrong if it is the other way around. Read its question to see which.`,
    note: "taken for a guess of black",
  }),
  unknownVerdict: (endings: { right: string; wrong: string }) => ({
    endings,
    message:
      "It ends differently for a right and a wrong guess, but the autograder cannot tell from the words which is the win. Play it by hand.",
    note: "this guess was right",
  }),
};
