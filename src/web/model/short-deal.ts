import { QuickGame } from "../../kernel/quick-candy.ts";
import { allEqual, dealCandy, type Piles } from "../../rules/candy.ts";
import type { CandyRule } from "../../rules/candy-rules.ts";
import type { Random } from "../../rules/random.ts";
import { finish } from "../../rules/work.ts";
import { UserError } from "../../text/error.ts";
import { count, grouped } from "../../text/numbers.ts";
import type { DealLimits } from "./setup.ts";

const RANDOM_DEALS = 200;
const CHANGES_PER_STUDENT = 100;

/**
 * An unequal deal within the limits that ends in `whistles` moves or fewer. A large class hardly
 * ever gets a short game by chance. So if chance fails, this starts from equal piles, and keeps
 * each small change after which the game still ends in time.
 */
export function findShortDeal(
  { students, low, high }: DealLimits,
  rule: CandyRule,
  whistles: number,
  random: Random,
): Piles {
  const willDo = (deal: Piles): boolean => {
    if (allEqual(deal) || deal.some((pile) => pile < low || pile > high)) return false;
    const game = new QuickGame(deal, rule);
    finish(game.playTo(whistles));
    return allEqual(game.piles);
  };
  for (let tried = 0; tried < RANDOM_DEALS; tried++) {
    const deal = dealCandy(students, low, high, random);
    if (willDo(deal)) return deal;
  }

  // Topping up fills a dip and eating wears down a bump, so leave room on that side.
  const round = rule.odd === "eat" ? Math.floor : Math.ceil;
  let deal: Piles = Array(students).fill(2 * round((low + high) / 4));
  for (let tried = 0; tried < CHANGES_PER_STUDENT * students; tried++) {
    const changed = nudge(deal, random);
    if (willDo(changed)) deal = changed;
  }
  if (!allEqual(deal)) return deal;
  throw new UserError(
    `No unequal deal of ${grouped(low)} to ${grouped(high)} was found that ends within ` +
      `${count(whistles, "whistle")}. Allow more whistles, or deal with wider limits.`,
  );
}

/** Changes three neighbors' piles by 2 at most. */
function nudge(deal: Piles, random: Random): Piles {
  const first = random(0, deal.length - 1);
  const isNear = (student: number): boolean => (student - first + deal.length) % deal.length < 3;
  return deal.map((pile, student) => (isNear(student) ? pile + 2 * random(-1, 1) : pile));
}
