import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { explainCandy } from "../../../explain/candy.ts";
import { USUAL_CANDY_RULE } from "../../../rules/candy-rules.ts";
import { finish } from "../../../rules/work.ts";
import type { CandyModel } from "../../model/candy.ts";
import { LineChart, sampleSteps } from "../charts.tsx";
import { Button } from "../controls.tsx";
import { Proof } from "../Proof.tsx";

export function CandyWhy({ game }: { game: CandyModel }): VNode {
  const { moves } = game.result;
  const proof = useMemo(() => finish(explainCandy(game.deal, USUAL_CANDY_RULE)), [game, moves]);
  const steps = sampleSteps(game.move.value);
  const extremes = game.extremesAt(steps);
  return (
    <Proof explanation={proof}>
      <LineChart
        title="The largest and smallest piles close in"
        unit="move"
        steps={steps}
        lastStep={moves}
        lines={[
          { name: "largest", values: extremes.map((it) => it.max) },
          { name: "smallest", values: extremes.map((it) => it.min) },
        ]}
      />
      <div class="buttons">
        <Button unavailable={game.isOver} onClick={() => game.whistle()}>
          Chart one more move
        </Button>
        <Button unavailable={game.isOver} onClick={() => game.goTo(moves)}>
          Chart them all
        </Button>
      </div>
    </Proof>
  );
}
