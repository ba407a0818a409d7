import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { explainCandy } from "../../../explain/candy.ts";
import { measure, topUp } from "../../../rules/candy.ts";
import { finish } from "../../../rules/work.ts";
import type { CandyModel } from "../../model/candy.ts";
import { LineChart, sampleSteps } from "../charts.tsx";
import { Button } from "../controls.tsx";
import { Proof } from "../Proof.tsx";

export function CandyWhy({ game }: { readonly game: CandyModel }): VNode {
  const { progress } = game;
  const proof = useMemo(() => finish(explainCandy(game.deal, game.rule)), [game]);
  const steps = sampleSteps(progress.seen.value);
  const extremes = game.rowsAfter(steps).map(topUp).map(measure);
  const when = game.rule.odd === "add-first" ? ", once topped up," : "";
  return (
    <Proof explanation={proof}>
      <LineChart
        title={`The largest and smallest piles${when} ${"cycle" in game.outcome ? "never meet" : "close in"}`}
        unit="move"
        steps={steps}
        lastStep={progress.last}
        lines={[
          { name: "largest", values: extremes.map((row) => row.max) },
          { name: "smallest", values: extremes.map((row) => row.min) },
        ]}
      />
      <div class="buttons">
        <Button unavailable={progress.atEnd} onClick={() => progress.goTo(progress.step.value + 1)}>
          Chart one more move
        </Button>
        <Button unavailable={progress.atEnd} onClick={() => progress.goTo(Infinity)}>
          Chart them all
        </Button>
      </div>
    </Proof>
  );
}
