import type { VNode } from "preact";
import { testBeanIdea } from "../../../conjecture/beans.ts";
import type { Example } from "../../../conjecture/finding.ts";
import { explainBeans } from "../../../explain/beans.ts";
import { type Can, DRAWS, inWords } from "../../../rules/beans.ts";
import type { BeanStatistics } from "../../../simulate/beans.ts";
import { percent } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import { type BeanModel, gameThatShows } from "../../model/beans.ts";
import type { Classroom } from "../../model/classroom.ts";
import { Histogram, LineChart, sampleSteps } from "../charts.tsx";
import { Button, Reveal, showGame } from "../controls.tsx";
import { Experiment } from "../Experiment.tsx";
import { Idea } from "../Idea.tsx";
import { Grid, Proof } from "../Proof.tsx";
import { Beans } from "./Bean.tsx";

const LARGEST_CAN_TESTED = 100;

export function BeanPanels({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.beans.value;
  const play = ({ before, after }: Example<Can>): void => {
    classroom.open({ game: "beans", setup: gameThatShows(before, after), turn: 0 });
    showGame();
  };
  return (
    <>
      <Reveal title="Test your idea" hint="Is there something that no turn can change?">
        <Idea
          test={(source) => testBeanIdea(source, LARGEST_CAN_TESTED)}
          draw={drawCan}
          play={play}
        >
          Use <code>black</code>, <code>white</code> and <code>total</code>. Try{" "}
          <code>black - white</code>.
        </Idea>
      </Reveal>
      <Reveal title="Why?" hint="This gives the secret away">
        <Why game={game} />
      </Reveal>
      <Reveal title="Experiment" hint="Play a million games">
        {game.turns === 0 ? (
          <p>One bean leaves nothing to draw. Fill the can with two or more.</p>
        ) : (
          <Experiment
            key={inWords(game.start)}
            setup={game.start}
            about={`Each game starts with ${inWords(game.start)}, and is played out draw by draw.`}
            show={showStatistics}
          />
        )}
      </Reveal>
    </>
  );
}

function drawCan(can: Can): VNode {
  return (
    <span class="handful" role="img" aria-label={inWords(can)}>
      <Beans {...can} />
    </span>
  );
}

function Why({ game }: { game: BeanModel }): VNode {
  const steps = sampleSteps(game.turn.value);
  const cans = steps.map((turn) => game.canAfter(turn));
  return (
    <Proof explanation={explainBeans(game.start)}>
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

function showStatistics({ games, last, firstDraw }: BeanStatistics): VNode {
  const rows = Object.entries(DRAWS).map(([key, draw]) => {
    const { seen, exact } = firstDraw[key as keyof typeof DRAWS];
    return [nameOfDraw(draw), percent(seen / games), percent(exact)];
  });
  return (
    <div class="pair">
      <Histogram
        title="The last bean"
        bars={Object.entries(last).map(([label, games]) => ({ label, games }))}
      />
      <div>
        <Grid headings={["first draw", "seen", "exact odds"]} rows={rows} />
      </div>
    </div>
  );
}
