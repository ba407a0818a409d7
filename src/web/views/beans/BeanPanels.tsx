import type { VNode } from "preact";
import { testBeanIdea } from "../../../conjecture/beans.ts";
import type { Example } from "../../../conjecture/finding.ts";
import { USUAL_BEAN_RULE } from "../../../rules/bean-rules.ts";
import { type Can, DRAWS, inWords } from "../../../rules/beans.ts";
import type { BeanStatistics } from "../../../simulate/beans.ts";
import { percent } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import { gameThatShows } from "../../model/beans.ts";
import { Histogram } from "../charts.tsx";
import { Reveal, showGame } from "../controls.tsx";
import { Experiment } from "../Experiment.tsx";
import { Idea } from "../Idea.tsx";
import type { PageProps } from "../Page.tsx";
import { Grid } from "../Proof.tsx";
import { Beans } from "./Bean.tsx";

const LARGEST_CAN_TESTED = 100;

export function BeanPanels({ classroom, spoilers }: PageProps): VNode {
  const game = classroom.beans.value;
  const play = ({ before, after }: Example<Can>): void => {
    classroom.open({ game: "beans", setup: gameThatShows(before, after), turn: 0 });
    showGame();
  };
  return (
    <>
      <Reveal title="Test your idea" hint="Is there something that no turn can change?">
        <Idea
          test={(source) => testBeanIdea(source, LARGEST_CAN_TESTED, USUAL_BEAN_RULE)}
          draw={drawCan}
          play={play}
        >
          Use <code>black</code>, <code>white</code> and <code>total</code>. Try{" "}
          <code>black - white</code>.
        </Idea>
      </Reveal>
      {spoilers && (
        <Reveal title="Why?" hint="This gives the secret away">
          <spoilers.BeanWhy game={game} />
        </Reveal>
      )}
      <Reveal title="Experiment" hint="Play a million games">
        {game.turns === 0 ? (
          <p>One bean leaves nothing to draw. Fill the can with two or more.</p>
        ) : (
          <Experiment
            key={inWords(game.start)}
            setup={{ ...game.start, rule: USUAL_BEAN_RULE }}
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
