import type { VNode } from "preact";
import { putBackFor } from "../../../rules/bean-rules.ts";
import { type Can, type Color, countBeans, DRAWS, drawChance } from "../../../rules/beans.ts";
import { grouped, percent } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import type { BeanModel } from "../../model/beans.ts";
import { useActs } from "../hooks.ts";
import { Bean, Beans } from "./Bean.tsx";

const ACT_MS = 700;
const MOST_TO_COUNT = 40;

/** The can and what comes out of it. In the first act two beans leave; in the second, one goes in. */
export function Table({ game }: { readonly game: BeanModel }): VNode {
  const { progress } = game;
  useActs(progress, ACT_MS);
  const [number, act] = [progress.step.value, progress.act.value];
  const turn = number > 0 ? game.turnNumber(number) : undefined;
  const inCan = { ...game.stateAfter(number) };
  if (turn && act !== "settled") inCan[turn.putBack]--;
  const settled = game.stateAfter(progress.seen.value);
  // A heap has room for the most that it will hold, so that beans keep one size.
  const most = Math.min(game.fullest, MOST_TO_COUNT);
  const across = Math.max(3, Math.ceil(Math.sqrt(most)));

  return (
    <div class="table" style={{ "--act": `${ACT_MS}ms` }}>
      <div class="can" style={{ "--across": across, "--high": Math.ceil(most / across) }}>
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
              <Bean color={putBackFor(draw, game.rule)} />
            </span>
            <span>
              {nameOfDraw(draw)}
              <span class="unseen"> puts back {putBackFor(draw, game.rule)}</span>
            </span>
            <strong>
              {countBeans(settled) > 1
                ? `${percent(drawChance(settled, draw))} next`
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
