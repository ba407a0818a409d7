import type { VNode } from "preact";
import { explainBeans } from "../../../explain/beans.ts";
import { USUAL_BEAN_RULE } from "../../../rules/bean-rules.ts";
import type { BeanModel } from "../../model/beans.ts";
import { LineChart, sampleSteps } from "../charts.tsx";
import { Button } from "../controls.tsx";
import { Proof } from "../Proof.tsx";

export function BeanWhy({ game }: { game: BeanModel }): VNode {
  const steps = sampleSteps(game.turn.value);
  const cans = steps.map((turn) => game.canAfter(turn));
  return (
    <Proof explanation={explainBeans(game.start, USUAL_BEAN_RULE)}>
      <LineChart
        title={`The whites stay ${game.start.white % 2 === 1 ? "odd" : "even"} as you draw`}
        unit="turn"
        steps={steps}
        lastStep={game.turns}
        lines={[
          { name: "white", values: cans.map((can) => can.white) },
          { name: "black", values: cans.map((can) => can.black) },
        ]}
      />
      {game.guess.value ? (
        <div class="buttons">
          <Button unavailable={!game.mayDraw} onClick={() => game.draw()}>
            Chart one more turn
          </Button>
          <Button unavailable={!game.mayDraw} onClick={() => game.goTo(game.turns)}>
            Chart them all
          </Button>
        </div>
      ) : (
        <p>Make your guess above, and the chart will follow each draw.</p>
      )}
    </Proof>
  );
}
