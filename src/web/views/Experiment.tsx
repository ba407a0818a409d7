import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pickSeed } from "../../rules/random.ts";
import { grouped } from "../../text/numbers.ts";
import Simulator from "../worker.ts?worker&inline";
import { Button, Problem } from "./controls.tsx";
import { useKept } from "./hooks.ts";

const GAMES = 1_000_000;

interface ExperimentProps<Statistics> {
  readonly game: string;
  /** The rule, with the class and its limits or with the can. */
  readonly setup: object;
  readonly about: string;
  readonly inWords: (statistics: Statistics) => string;
  readonly show: (statistics: Statistics) => VNode | null;
}

/** The latest results are kept, and show whenever their setup does. */
export function Experiment<Statistics extends { readonly games: number }>(
  props: ExperimentProps<Statistics>,
): VNode {
  const setup = JSON.stringify(props.setup);
  const latest = useKept<{ setup?: string; statistics?: Statistics }>(
    `${props.game} experiment`,
    {},
  );
  const [isRunning, setRunning] = useState(false);
  const [problem, setProblem] = useState("");

  useEffect(() => () => setRunning(false), [setup]);
  useEffect(() => {
    if (!isRunning) return undefined;
    latest.value = {};
    setProblem("");
    const worker = new Simulator();
    worker.onmessage = ({ data }: MessageEvent<Statistics | string>) => {
      if (typeof data === "string") setProblem(`The experiment could not run here: ${data}`);
      else latest.value = { setup, statistics: data };
      if (typeof data === "string" || data.games === GAMES) setRunning(false);
    };
    worker.postMessage({ ...props.setup, games: GAMES, seed: pickSeed() });
    return () => worker.terminate();
  }, [isRunning]);

  const statistics = latest.value.setup === setup ? latest.value.statistics : undefined;
  const games = statistics?.games ?? 0;
  return (
    <>
      <p>{props.about}</p>
      <div class="run">
        <Button onClick={() => setRunning(!isRunning)}>
          {isRunning ? "Cancel" : "Run a million games"}
        </Button>
        <progress aria-label="Games played" max={GAMES} value={games} />
        <span>{grouped(games)} games played</span>
      </div>
      <Problem text={problem} />
      <p class="result" aria-live={isRunning ? "off" : "polite"}>
        {statistics && props.inWords(statistics)}
      </p>
      {statistics && props.show(statistics)}
    </>
  );
}
