import type { VNode } from "preact";
import {
  beanToPutBack,
  type Can,
  type Color,
  countBeans,
  DRAWS,
  drawChance,
} from "../../../rules/beans.ts";
import { grouped, percent } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import type { BeanModel } from "../../model/beans.ts";
import { useAct } from "../hooks.ts";
import { Bean, Beans } from "./Bean.tsx";

const ACT_MS = 700;
const MOST_TO_COUNT = 40;

/** The can and what comes out of it. In the first act two beans leave; in the second, one goes in. */
export function Table({ game }: { readonly game: BeanModel }): VNode {
  const number = game.turn.value;
  const act = useAct(number, game.stepped.value, ACT_MS);
  const turn = number > 0 ? game.turnNumber(number) : undefined;
  const inCan = { ...game.can };
  if (turn && act !== "settled") inCan[turn.putBack]--;
  // Two whites can become a black, so this is the most of a colour that the can may come to hold.
  const most = Math.max(game.start.white, game.start.black + Math.floor(game.start.white / 2));

  return (
    <div class="table" style={{ "--act": `${ACT_MS}ms` }}>
      <div class="can" style={{ "--across": most <= 12 ? 3 : most <= 24 ? 4 : 5 }}>
        <Heap color="black" can={inCan} />
        <Heap color="white" can={inCan} />
      </div>
      <div key={number} class={`tray ${act}`}>
        <h2>Drawn</h2>
        <div class="slot drawn">{turn && <Beans {...turn.draw} />}</div>
        <p>{turn ? nameOfDraw(turn.draw) : "two at random"}</p>
        <h2>Put back</h2>
        <div class="slot back">
          {turn && act !== "first" && <Bean color={turn.putBack} />}
          {turn && act === "second" && <Bean color={turn.putBack} />}
        </div>
        <p>{turn && act !== "first" ? `one ${turn.putBack}` : "one, by the rule"}</p>
      </div>
      <ul class="odds" aria-label="The rule, and the odds of the next draw">
        {Object.values(DRAWS).map((draw) => (
          <li key={draw.white}>
            <span class="rule">
              <Beans {...draw} /> <span aria-hidden="true">→</span>{" "}
              <Bean color={beanToPutBack(draw)} />
            </span>
            <span>
              {nameOfDraw(draw)}
              <span class="unseen"> puts back {beanToPutBack(draw)}</span>
            </span>
            <strong>
              {countBeans(game.can) > 1
                ? `${percent(drawChance(game.can, draw))} next`
                : "no draw left"}
            </strong>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Heap({ color, can }: { color: Color; can: Can }): VNode {
  const most = Math.max(can.black, can.white);
  const countable = most <= MOST_TO_COUNT;
  const howMany = grouped(can[color]);
  return (
    <div class="heap">
      <div class={countable ? "beans" : "beans many"}>
        {countable ? (
          <Beans black={0} white={0} {...{ [color]: can[color] }} />
        ) : (
          <>
            <Bean color={color} />
            <span aria-hidden="true" style={{ "--digits": grouped(most).length }}>
              ×{howMany}
            </span>
          </>
        )}
      </div>
      <strong>
        {howMany} {color}
      </strong>
    </div>
  );
}
