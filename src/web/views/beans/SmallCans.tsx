// A grid of the last bean of each small can that has been played.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Can, countBeans, inWords } from "../../../rules/beans.ts";
import type { Scorebook } from "../../model/scorebook.ts";
import { Bean } from "./Bean.tsx";

const COUNTS = [0, 1, 2, 3, 4, 5, 6];
const ARROWS: Readonly<Record<string, Can>> = {
  ArrowLeft: { black: -1, white: 0 },
  ArrowRight: { black: 1, white: 0 },
  ArrowUp: { black: 0, white: -1 },
  ArrowDown: { black: 0, white: 1 },
};

interface SmallCansProps {
  readonly scorebook: Scorebook;
  readonly inPlay: Can;
  readonly play: (can: Can) => void;
}

const idOf = ({ black, white }: Can): string => `can-${black}-${white}`;

/** The grid is one Tab stop, and the arrow keys move within it. */
export function SmallCans({ scorebook, inPlay, play }: SmallCansProps): VNode {
  const [focused, setFocused] = useState<Can>({ black: 1, white: 0 });
  const move = (from: Can, event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = { black: from.black + step.black, white: from.white + step.white };
    document.getElementById(idOf(next))?.focus();
  };
  const cell = (can: Can): VNode => {
    const endings = scorebook.endingsOf(can);
    const seen = endings.length > 0 ? `ended ${endings.join(" and ")}` : "not played yet";
    return (
      <button
        type="button"
        id={idOf(can)}
        aria-label={`${inWords(can)}: ${seen}`}
        aria-current={idOf(can) === idOf(inPlay)}
        tabIndex={idOf(can) === idOf(focused) ? 0 : -1}
        onFocus={() => setFocused(can)}
        onKeyDown={(event) => move(can, event)}
        onClick={() => play(can)}
      >
        {endings.map((color) => (
          <Bean key={color} color={color} />
        ))}
      </button>
    );
  };
  return (
    <section class="small-cans card">
      <h2>Small cans</h2>
      <p class="hint">Black across, white down</p>
      <table aria-label="The last bean of each small can">
        <tbody>
          <tr>
            <td />
            {COUNTS.map((black) => (
              <th key={black} scope="col">
                {black}
              </th>
            ))}
          </tr>
          {COUNTS.map((white) => (
            <tr key={white}>
              <th scope="row">{white}</th>
              {COUNTS.map((black) => (
                <td key={black}>{countBeans({ black, white }) > 0 && cell({ black, white })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
