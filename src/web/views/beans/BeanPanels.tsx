import type { VNode } from "preact";
import { testBeanIdea } from "../../../conjecture/beans.ts";
import type { Example } from "../../../conjecture/finding.ts";
import { BEAN_TERMS } from "../../../conjecture/terms.ts";
import { type Can, countBeans, DRAWS, inWords } from "../../../rules/beans.ts";
import type { BeanStatistics } from "../../../simulate/beans.ts";
import { percent } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import { gameThatShows } from "../../model/beans.ts";
import { nameOfRule } from "../../model/link.ts";
import { beanResults } from "../../model/results.ts";
import { spoilers } from "../../spoilers.ts";
import { Histogram } from "../charts.tsx";
import { Reveal, showGame } from "../controls.tsx";
import { Experiment } from "../Experiment.tsx";
import type { PageProps } from "../Game.tsx";
import { Hints } from "../Hints.tsx";
import { Idea } from "../Idea.tsx";
import { Grid } from "../Proof.tsx";
import { Beans } from "./Bean.tsx";

const LARGEST_CAN_TESTED = 100;

export function BeanPanels({ classroom }: PageProps): VNode {
  const game = classroom.beans.current.value;
  const { rule } = game;
  const { start } = classroom.beans.own.value;
  const play = ({ before, after }: Example<Can>, idea: string): void => {
    const setup = gameThatShows(before, after, rule);
    classroom.open({ game: "beans", setup, rule, idea, example: true });
    showGame();
  };
  return (
    <>
      <Reveal game="beans" title="Test your idea" hint="Is there something that no turn changes?">
        <Idea
          game="beans"
          rule={nameOfRule(rule)}
          terms={BEAN_TERMS}
          sample="black - white"
          test={(idea) => testBeanIdea(idea, LARGEST_CAN_TESTED, rule)}
          draw={drawCan}
          play={play}
          watch={game.watch}
        />
      </Reveal>
      {spoilers && (
        <>
          <Reveal game="beans" title="Hints" hint="One at a time">
            <Hints rule={nameOfRule(rule)} hints={spoilers.beanHints(rule)} />
          </Reveal>
          <Reveal
            game="beans"
            title="Why?"
            hint="This gives the secret away"
            about={`${inWords(game.start)} ${nameOfRule(rule)}`}
          >
            <spoilers.BeanWhy game={game} />
          </Reveal>
        </>
      )}
      <Reveal
        game="beans"
        title="Experiment"
        hint="A million games. Guess first: this can give the secret away"
      >
        {countBeans(start) === 1 ? (
          <p>One bean leaves nothing to draw. Fill the can with two or more.</p>
        ) : (
          <Experiment
            game="beans"
            setup={{ ...start, rule }}
            about={`Each game starts with ${inWords(start)}, and is played out draw by draw under the rule above.`}
            inWords={beanResults}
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
