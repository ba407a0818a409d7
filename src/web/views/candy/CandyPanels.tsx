import type { VNode } from "preact";
import { testCandyIdea } from "../../../conjecture/candy.ts";
import { CANDY_TERMS } from "../../../conjecture/terms.ts";
import type { Piles } from "../../../rules/candy.ts";
import type { CandyStatistics } from "../../../simulate/candy.ts";
import { bars } from "../../../simulate/tally.ts";
import { pileStep } from "../../../text/limits.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { nameOfRule } from "../../model/link.ts";
import { candyResults } from "../../model/results.ts";
import { spoilers } from "../../spoilers.ts";
import { Histogram } from "../charts.tsx";
import { Button, Reveal, showGame } from "../controls.tsx";
import { Experiment } from "../Experiment.tsx";
import type { PageProps } from "../Game.tsx";
import { Hints } from "../Hints.tsx";
import { Idea } from "../Idea.tsx";

const MOST_BARS = 30;

export function CandyPanels({ classroom }: PageProps): VNode {
  const game = classroom.candy.current.value;
  const { rule } = game;
  const { limits } = classroom.candy.own.value;
  const play = (deal: Piles, idea?: string): void => {
    classroom.open({ game: "candy", setup: { deal }, rule, idea, example: true });
    showGame();
  };
  const showStatistics = ({ moves, final, longest }: CandyStatistics): VNode | null =>
    moves &&
    final &&
    longest && (
      <>
        <div class="pair">
          <Histogram
            title={`Moves: ${moves.mean.toFixed(1)} on average`}
            bars={bars(moves, 1, MOST_BARS)}
          />
          <Histogram
            title={`Final pile: ${final.mean.toFixed(1)} on average`}
            bars={bars(final, pileStep(rule), MOST_BARS)}
          />
        </div>
        <Button onClick={() => play(longest.deal)}>
          Play the longest game ({count(longest.moves, "move")})
        </Button>
      </>
    );

  return (
    <>
      <Reveal game="candy" title="Test your idea" hint="Is there something that only goes one way?">
        <Idea
          game="candy"
          rule={nameOfRule(rule)}
          terms={CANDY_TERMS}
          sample="total"
          test={(idea) => testCandyIdea(idea, rule)}
          draw={drawPiles}
          play={({ before }, idea) => play(before, idea)}
          watch={game.watch}
        />
      </Reveal>
      {spoilers && (
        <>
          <Reveal game="candy" title="Hints" hint="One at a time">
            <Hints rule={nameOfRule(rule)} hints={spoilers.candyHints(rule)} />
          </Reveal>
          <Reveal
            game="candy"
            title="Why?"
            hint="This gives the secret away"
            about={`${game.deal} ${nameOfRule(rule)}`}
          >
            <spoilers.CandyWhy game={game} />
          </Reveal>
        </>
      )}
      <Reveal game="candy" title="Experiment" hint="Play a million games">
        <Experiment
          game="candy"
          setup={{ ...limits, rule }}
          about={`Each game deals ${grouped(limits.low)} to ${grouped(limits.high)} pieces to ${limits.students} students, and follows the rule above.`}
          inWords={candyResults}
          show={showStatistics}
        />
      </Reveal>
    </>
  );
}

function drawPiles(piles: Piles): VNode {
  return (
    <span class="piles">
      {piles.map((pile, student) => (
        <span key={student}>{pile} </span>
      ))}
    </span>
  );
}
