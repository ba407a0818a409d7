// What the games played so far have shown, under the rule in force.
import type { VNode } from "preact";
import type { BeanModel } from "../../model/beans.ts";
import { Button, showGame } from "../controls.tsx";
import { Grid } from "../Proof.tsx";

const ROUNDS_SHOWN = 5;

export function Score({ game }: { readonly game: BeanModel }): VNode {
  const { scored } = game.scorebook;
  const right = scored.filter(({ guess, last }) => guess === last).length;
  const rows = scored
    .slice(-ROUNDS_SHOWN)
    .reverse()
    .map(({ start, guess, last }) => [start.black, start.white, guess, last]);
  const clear = (): void => {
    game.scorebook.clear();
    showGame();
  };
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
          <Button onClick={clear}>Clear the tally and the grid</Button>
        </>
      )}
    </div>
  );
}
