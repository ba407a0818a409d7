import type { VNode } from "preact";
import { testCandyIdea } from "../../../conjecture/candy.ts";
import type { Piles } from "../../../rules/candy.ts";
import { USUAL_CANDY_RULE } from "../../../rules/candy-rules.ts";
import type { CandyStatistics } from "../../../simulate/candy.ts";
import { bars } from "../../../simulate/tally.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { Histogram } from "../charts.tsx";
import { Button, Reveal, showGame } from "../controls.tsx";
import { Experiment } from "../Experiment.tsx";
import { Idea } from "../Idea.tsx";
import type { PageProps } from "../Page.tsx";

export function CandyPanels({ classroom, spoilers }: PageProps): VNode {
  const game = classroom.candy.value;
  const { students, low, high } = game.limits;
  const play = (deal: Piles): void => {
    classroom.open({ game: "candy", setup: { deal }, move: 0 });
    showGame();
  };
  return (
    <>
      <Reveal title="Test your idea" hint="Is there something that only ever goes one way?">
        <Idea
          test={(source) => testCandyIdea(source, USUAL_CANDY_RULE)}
          draw={drawPiles}
          play={({ before }) => play(before)}
        >
          Use <code>total</code>, <code>max</code>, <code>min</code> and <code>students</code>.{" "}
          <code>atMax</code> and <code>atMin</code> count who holds the largest and the smallest
          pile. Try <code>total</code>, or a list like <code>[max, atMax]</code>.
        </Idea>
      </Reveal>
      {spoilers && (
        <Reveal title="Why?" hint="The proof that every game ends">
          <spoilers.CandyWhy game={game} />
        </Reveal>
      )}
      <Reveal title="Experiment" hint="Play a million games">
        <Experiment<CandyStatistics & { moves: object }>
          key={`${students} ${low} ${high}`}
          setup={{ ...game.limits, rule: USUAL_CANDY_RULE }}
          about={`Each game deals ${grouped(low)} to ${grouped(high)} pieces to ${students} students.`}
          show={({ moves, final, longest }) => (
            <>
              <div class="pair">
                <Histogram
                  title={`Moves: ${moves.mean.toFixed(1)} on average`}
                  bars={bars(moves, 1, 30)}
                />
                <Histogram
                  title={`Final pile: ${final.mean.toFixed(1)} on average`}
                  bars={bars(final, 2, 30)}
                />
              </div>
              <Button onClick={() => play(longest.deal)}>
                Play the longest game ({count(longest.moves, "move")})
              </Button>
            </>
          )}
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
