import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pickSeed } from "../../rules/random.ts";
import { grouped } from "../../text/numbers.ts";
import Simulator from "../worker.ts?worker&inline";
import { Button, Problem } from "./controls.tsx";
import { useKept } from "./hooks.ts";

const GAMES = 1_000_000;

interface ExperimentProps<Statistics> {
  /** The rule, with the class and its limits or with the can. */
  readonly setup: object;
  readonly about: string;
  readonly inWords: (statistics: Statistics) => string;
  readonly show: (statistics: Statistics) => VNode | null;
}

/** Each setup keeps its own results, so they are still there after a look at another. */
export function Experiment<Statistics extends { readonly games: number }>(
  props: ExperimentProps<Statistics>,
): VNode {
  const name = `experiment ${JSON.stringify(props.setup)}`;
  const results = useKept<Statistics | undefined>(name, undefined);
  const [isRunning, setRunning] = useState(false);
  const [problem, setProblem] = useState("");

  useEffect(() => () => setRunning(false), [name]);
  useEffect(() => {
    if (!isRunning) return undefined;
    results.value = undefined;
    setProblem("");
    const worker = new Simulator();
    worker.onmessage = ({ data }: MessageEvent<Statistics | string>) => {
      if (typeof data === "string") setProblem(`The experiment could not run here: ${data}`);
      else results.value = data;
      if (typeof data === "string" || data.games === GAMES) setRunning(false);
    };
    worker.postMessage({ ...props.setup, games: GAMES, seed: pickSeed() });
    return () => worker.terminate();
  }, [isRunning]);

  const statistics = results.value;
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
