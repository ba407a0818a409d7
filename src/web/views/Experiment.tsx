import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pickSeed } from "../../rules/random.ts";
import { grouped } from "../../text/numbers.ts";
import Simulator from "../worker.ts?worker&inline";
import { Button, Problem } from "./controls.tsx";

const GAMES = 1_000_000;

interface ExperimentProps<Statistics> {
  /** The class and its limits, or the can. */
  readonly setup: object;
  readonly about: string;
  readonly show: (statistics: Statistics) => VNode;
}

export function Experiment<Statistics extends { readonly games: number }>(
  props: ExperimentProps<Statistics>,
): VNode {
  const [running, setRunning] = useState(false);
  const [statistics, setStatistics] = useState<Statistics>();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    if (!running) return undefined;
    setStatistics(undefined);
    setProblem("");
    const worker = new Simulator();
    worker.onmessage = ({ data }: MessageEvent<Statistics | string>) => {
      if (typeof data === "string") setProblem(`The experiment could not run here: ${data}`);
      else setStatistics(data);
      if (typeof data === "string" || data.games === GAMES) setRunning(false);
    };
    worker.postMessage({ ...props.setup, games: GAMES, seed: pickSeed() });
    return () => worker.terminate();
  }, [running]);

  const games = statistics?.games ?? 0;
  return (
    <>
      <p>{props.about}</p>
      <div class="run">
        <Button onClick={() => setRunning(!running)}>
          {running ? "Cancel" : "Run a million games"}
        </Button>
        <progress aria-label="Games played" max={GAMES} value={games} />
        <span aria-live={running ? "off" : "polite"}>{grouped(games)} games played</span>
      </div>
      <Problem text={problem} />
      {statistics && props.show(statistics)}
    </>
  );
}
