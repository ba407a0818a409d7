// What the games played so far have shown, under the rule in force.
import type { VNode } from "preact";
import { type Can, countBeans, inWords } from "../../../rules/beans.ts";
import type { BeanModel } from "../../model/beans.ts";
import type { Scorebook } from "../../model/scorebook.ts";
import { Button } from "../controls.tsx";
import { Grid } from "../Proof.tsx";
import { Bean } from "./Bean.tsx";

const ROUNDS_SHOWN = 5;
const SMALL_COUNTS = [0, 1, 2, 3, 4, 5, 6];

export function Score({ game }: { readonly game: BeanModel }): VNode {
  const { scored } = game.scorebook;
  const right = scored.filter(({ guess, last }) => guess === last).length;
  const rows = scored
    .slice(-ROUNDS_SHOWN)
    .reverse()
    .map(({ start, guess, last }) => [start.black, start.white, guess, last]);
  return (
    <div class="card score">
      <p>
        <strong>
          Right guesses: {right} of {scored.length}.
        </strong>{" "}
        {game.unscored ?? "Is there a way to be right every time?"}
      </p>
      {rows.length > 0 && (
        <>
          <Grid headings={["black", "white", "guess", "last bean"]} rows={rows} />
          <Button onClick={() => game.scorebook.clear()}>Clear the tally and the grid</Button>
        </>
      )}
    </div>
  );
}

interface SmallCansProps {
  readonly scorebook: Scorebook;
  readonly play: (can: Can) => void;
}

export function SmallCans({ scorebook, play }: SmallCansProps): VNode {
  const cell = (can: Can): VNode => {
    const endings = scorebook.endingsOf(can);
    const seen = endings.length > 0 ? `ended ${endings.join(" and ")}` : "not played yet";
    return (
      <button type="button" aria-label={`${inWords(can)}: ${seen}`} onClick={() => play(can)}>
        {endings.map((color) => (
          <Bean key={color} color={color} />
        ))}
      </button>
    );
  };
  return (
    <section class="small-cans card">
      <h2>Small cans</h2>
      <table>
        <caption>Black beans across, white beans down</caption>
        <tbody>
          <tr>
            <td />
            {SMALL_COUNTS.map((black) => (
              <th key={black} scope="col">
                {black}
              </th>
            ))}
          </tr>
          {SMALL_COUNTS.map((white) => (
            <tr key={white}>
              <th scope="row">{white}</th>
              {SMALL_COUNTS.map((black) => (
                <td key={black}>{countBeans({ black, white }) > 0 && cell({ black, white })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">Choose a can and play it, and its last bean is filled in.</p>
    </section>
  );
}
