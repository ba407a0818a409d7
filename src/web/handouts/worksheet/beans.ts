import { type BeanRule, turnsUnder } from "../../../rules/bean-rules.ts";
import { type Can, DRAWS, type Draw, inWords, type Turn } from "../../../rules/beans.ts";
import { seededRandom } from "../../../rules/random.ts";
import { beanRuleInWords } from "../../../text/rules.ts";
import { nameOfDraw } from "../../../text/words.ts";
import { type FillIn, firstThat, type Sheet } from "./sheet.ts";

const BEANS = 7;
/** The counts of each color in the grid of small cans. */
const SMALL = [0, 1, 2, 3];

export type BeanQuestion = "play" | "grid" | "draws" | "lead" | "invariant" | "large" | "whatIf";

export interface BeanGames {
  readonly rule: BeanRule;
  /** Puts back the other color after two white. */
  readonly whatIf: BeanRule;
  readonly can: Can;
  /** Two games from `can`. They end differently if the rule allows it. */
  readonly games: readonly (readonly Turn[])[];
  /** Too large to play by hand. */
  readonly large: Can;
}

export function pickBeanGames(seed: number, rule: BeanRule): BeanGames {
  const random = seededRandom(seed);
  const playTwice = (): { can: Can; games: [Turn[], Turn[]] } => {
    const black = random(3, 4);
    const can = { black, white: BEANS - black };
    return { can, games: [[...turnsUnder(can, random, rule)], [...turnsUnder(can, random, rule)]] };
  };
  const { can, games } = firstThat(playTwice, ({ games: [one, other] }) => {
    const startApart = one[0]?.draw.white !== other[0]?.draw.white;
    const endApart = one.at(-1)?.putBack !== other.at(-1)?.putBack;
    return [one, other].every(hasEveryDraw) && startApart && (endApart || !mayEndApart(rule));
  });
  const [twoBlack, mixed, twoWhite] = rule.putBack;
  return {
    rule,
    whatIf: { putBack: [twoBlack, mixed, twoWhite === "black" ? "white" : "black"] },
    can,
    games,
    large: { black: random(20, 99), white: random(20, 99) },
  };
}

function hasEveryDraw(turns: readonly Turn[]): boolean {
  return new Set(turns.map(({ draw }) => draw.white)).size === 3;
}

function mayEndApart({ putBack: [twoBlack, , twoWhite] }: BeanRule): boolean {
  return twoBlack === "white" && twoWhite === "black";
}

/** Says where to look, but not what is there: the page without spoilers has these too. */
function leadingQuestion(rule: BeanRule): string {
  const [twoBlack, mixed, twoWhite] = rule.putBack;
  if (mayEndApart(rule)) {
    return "Both games start from the same can. Compare how they end. What does that tell you about the guess?";
  }
  if (twoBlack !== twoWhite) {
    return "For each color: can a turn take its only bean out of the can for good? Can a turn bring it back once it is gone?";
  }
  return mixed === twoBlack
    ? "Which color is sure to be in the can just after a turn? Could the other color be the last bean?"
    : "Look down the columns of black beans and of white beans in both games. What do all the numbers for one of the colors have in common?";
}

export function beanSheet(picked: BeanGames): Sheet<BeanQuestion> {
  const { rule, whatIf, large } = picked;
  return {
    title: "The Bean Can",
    rule: [
      "A can holds black and white beans, and there are spare beans beside it. Each turn goes like this.",
      ...beanRuleInWords(rule),
    ],
    questions: {
      play: {
        text: "Guess the color of the last bean. Then play the same can twice, with the draws given. Write what goes back, and what the can then holds.",
        tables: gameTables(picked, () => ["", "", ""]),
        lines: 1,
      },
      grid: {
        text: "For each small can, write B if the last bean must be black, W if it must be white, and ? if it can be either. Start with the smallest: a turn always leads to a can with one bean fewer.",
        tables: [gridOfCans(() => "")],
        lines: 0,
      },
      draws: {
        text: "How does a whole turn change the counts? Write +1, 0, −1 or −2. Why must every game end?",
        tables: [drawTable(() => ["", "", ""])],
        lines: 1,
      },
      lead: { text: leadingQuestion(rule), lines: 2 },
      invariant: {
        text: "An invariant is a fact that no turn can change. Is there one that tells you the last bean? Check it against all three draws, or show that there can be none.",
        lines: 4,
      },
      large: {
        text: `A can holds ${inWords(large)} beans. How many turns will the game take? What can you say of the last bean, without playing?`,
        lines: 2,
      },
      whatIf: {
        text: `What if two white put back a ${whatIf.putBack[2]} bean, and the rest of the rule stayed? Fill in the small cans again. How would you guess now?`,
        tables: [gridOfCans(() => "")],
        lines: 3,
      },
    },
  };
}

type Cells = readonly (string | number)[];

export function gameTables({ can, games }: BeanGames, fill: (turn: Turn) => Cells): FillIn[] {
  return games.map((turns, game) => ({
    caption: `Game ${game + 1}`,
    headings: ["drawn", "put back", "black beans", "white beans"],
    rows: [
      ["at the start", "–", can.black, can.white],
      ...turns.map((turn) => [nameOfDraw(turn.draw), ...fill(turn)]),
    ],
  }));
}

export function gridOfCans(fill: (can: Can) => string): FillIn {
  const cell = (can: Can): string => (can.black + can.white === 0 ? "–" : fill(can));
  return {
    caption: "The last bean",
    headings: ["the can", ...SMALL.map((black) => `${black} black`)],
    rows: SMALL.map((white) => [`${white} white`, ...SMALL.map((black) => cell({ black, white }))]),
  };
}

export function drawTable(fill: (draw: Draw) => Cells): FillIn {
  return {
    caption: "The change in one turn",
    headings: ["drawn", "black beans", "white beans", "all beans"],
    rows: Object.values(DRAWS).map((draw) => [nameOfDraw(draw), ...fill(draw)]),
  };
}
