// What an experiment found, in words. It claims only the games that were played.
import type { BeanStatistics } from "../../simulate/beans.ts";
import type { CandyStatistics } from "../../simulate/candy.ts";
import type { Distribution } from "../../simulate/tally.ts";
import { count, grouped, percent } from "../../text/numbers.ts";

export function candyResults({ games, endless = 0, moves, final }: CandyStatistics): string {
  if (!moves || !final) return `None of the ${count(games, "game")} ever evens out.`;
  const spread = ({ min, max }: Distribution): string =>
    min === max ? grouped(min) : `${grouped(min)} to ${grouped(max)}`;
  const which = endless
    ? `Of ${count(games, "game")}, ${grouped(endless)} (${percent(endless / games)}) never end. The other ${grouped(games - endless)}`
    : `All ${count(games, "game")}`;
  return `${which} evened out, in ${spread(moves)} moves, with ${spread(final)} pieces each.`;
}

export function beanResults({ games, last: { black, white } }: BeanStatistics): string {
  if (black === 0 || white === 0) {
    return `All ${count(games, "game")} ended with a ${black ? "black" : "white"} bean, whatever was drawn.`;
  }
  return `The draws decide: ${percent(black / games)} of the games ended with a black bean, and ${percent(white / games)} with a white one.`;
}
