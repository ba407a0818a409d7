import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { explainBeans } from "../../../explain/beans.ts";
import { secretOf } from "../../../rules/bean-secrets.ts";
import type { BeanModel } from "../../model/beans.ts";
import { LineChart, sampleSteps } from "../charts.tsx";
import { Button } from "../controls.tsx";
import { Proof } from "../Proof.tsx";

export function BeanWhy({ game }: { readonly game: BeanModel }): VNode {
  const { progress } = game;
  const proof = useMemo(() => explainBeans(game.start, game.rule), [game]);
  const steps = sampleSteps(progress.seen.value);
  const cans = steps.map((turn) => game.stateAfter(turn));
  return (
    <Proof explanation={proof}>
      <LineChart
        title={`${whatToSee(game)} as you draw`}
        unit="turn"
        steps={steps}
        lastStep={progress.last}
        lines={[
          { name: "white", values: cans.map((can) => can.white) },
          { name: "black", values: cans.map((can) => can.black) },
        ]}
      />
      {game.hasBegun ? (
        <div class="buttons">
          <Button unavailable={game.isOver} onClick={() => game.jumpTo(progress.step.value + 1)}>
            Chart one more turn
          </Button>
          <Button unavailable={game.isOver} onClick={() => game.jumpTo(Infinity)}>
            Chart them all
          </Button>
        </div>
      ) : (
        <p>Make your guess above, and the chart will follow each draw.</p>
      )}
    </Proof>
  );
}

function whatToSee({ start, rule }: BeanModel): string {
  const secret = secretOf(rule);
  if (secret.kind === "parity") {
    return `The ${secret.color}s stay ${start[secret.color] % 2 === 1 ? "odd" : "even"}`;
  }
  if (secret.kind === "any" && start[secret.color] > 0) return `The ${secret.color}s never run out`;
  return "The beans in the can";
}
