import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { measure, type Piles } from "../../../rules/candy.ts";
import { grouped } from "../../../text/numbers.ts";
import type { CandyModel } from "../../model/candy.ts";
import { TableHead } from "../controls.tsx";

/** Enough for a lab-sized game, and few enough to draw at every move. */
const MOST_PILES = 6000;
const MOST_ROWS = 400;

/** The deal and a row for each move, shaded by pile. A very long game keeps its latest moves. */
export function CandyHistory({ game }: { readonly game: CandyModel }): VNode {
  const { deal, watch, outcome } = game;
  const now = game.progress.seen.value;
  const shown = Math.min(now, MOST_ROWS, Math.floor(MOST_PILES / deal.length));
  const moves = [0, ...Array.from({ length: shown }, (_, row) => now - shown + 1 + row)];
  const rows = useMemo(() => game.rowsAfter(moves), [game, now]);
  const cycle = game.progress.showsEnd && "cycle" in outcome ? outcome.cycle : undefined;

  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [game, now]);

  const seats = deal.map((_, student) => student + 1);
  const digits = String(Math.max(deal.length, ...deal) + 1).length;
  return (
    <div class="history card">
      <h2>History{shown < now && `: the deal and the last ${shown} moves`}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section ref={box} class="rows" tabIndex={0} aria-label="Each student's pile after each move">
        <table style={{ "--letters": deal.length * (digits + 0.5) + (watch.source ? 20 : 8) }}>
          <TableHead headings={["seat", ...seats, ...(watch.source ? ["your idea"] : [])]} />
          <tbody>
            {moves.map((move, row) => (
              <Row
                key={move}
                game={game}
                move={move}
                piles={rows[row] as Piles}
                repeats={move === cycle?.start || (cycle !== undefined && move === now)}
              />
            ))}
          </tbody>
        </table>
      </section>
      <p class="hint">
        The stronger the color, the larger the pile.
        {cycle && " The two outlined rows are the same, so the game goes around for ever."}
      </p>
    </div>
  );
}

interface RowProps {
  readonly game: CandyModel;
  readonly move: number;
  readonly piles: Piles;
  readonly repeats: boolean;
}

function Row({ game, move, piles, repeats }: RowProps): VNode {
  const cells = useMemo(() => {
    const { min, max } = measure(game.deal);
    const shade = (pile: number): number => Math.min((pile - min) / (max - min || 1), 1);
    return piles.map((pile, student) => (
      <td key={student} style={{ "--shade": `${Math.round(100 * shade(pile))}%` }}>
        {pile}
      </td>
    ));
  }, [game, move]);
  return (
    <tr class={repeats ? "repeats" : undefined}>
      <th scope="row">{move === 0 ? "deal" : `move ${grouped(move)}`}</th>
      {cells}
      {game.watch.source && <td class="value">{game.watch.valueAt(piles)}</td>}
    </tr>
  );
}
