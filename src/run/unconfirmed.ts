// Crashes and passed limits that a shared process, or a busy machine, could have caused. They count
// only once a fresh process shows them too.
import { endedBadly, type Play, shapeOf, type Transcript } from "../text/transcript.ts";

/** Plays in a fresh process, with its clock at `clockMs` if that is given. */
type Retry = (play: Play, failed: Transcript, clockMs?: number) => Promise<Transcript>;

/** An end that comes once in n runs is missed in 14n more less than once in a million. */
const TRIES_PER_GAP = 14;
/** These bound the time spent on one failure. A few tries do where no rare deal is needed. */
const MOST_TRIES = 1500;
const FEW_TRIES = 10;
const PATIENCE_MS = 90_000;

interface Failure {
  readonly run: Transcript;
  readonly play: Play;
  readonly clockMs: number;
  times: number;
}

export class UnconfirmedFailures {
  private readonly byKind = new Map<string, Failure>();

  /** `play` and `clockMs` are what led to `run`. */
  add(run: Transcript, play: Play, clockMs: number): void {
    const failure = this.byKind.get(kindOf(run)) ?? { run, play, clockMs, times: 0 };
    failure.times++;
    this.byKind.set(kindOf(run), failure);
  }

  /** Whether each kind of failure, which arose among `runs`, happens again. */
  async allRecur(runs: number, crashCounts: boolean, retry: Retry): Promise<boolean> {
    for (const failure of this.byKind.values()) {
      // A bug may need a rare deal, so the rarer it was, the more often it is tried.
      const { end } = failure.run;
      const most = end === "disk" || (end === "crashed" && !crashCounts) ? FEW_TRIES : MOST_TRIES;
      const tries = Math.min(most, (TRIES_PER_GAP * runs) / failure.times);
      if (!(await recurs(failure, tries, retry))) return false;
    }
    return true;
  }
}

async function recurs(
  { run, play, clockMs }: Failure,
  tries: number,
  retry: Retry,
): Promise<boolean> {
  const until = performance.now() + PATIENCE_MS;
  for (let tried = 0; tried < tries && performance.now() < until; tried++) {
    const again = await retry(play, run, tried === 0 ? clockMs : undefined);
    // An endless loop meets one limit or another, by how fast it runs.
    if (endedBadly(again) && (again.end === "crashed") === (run.end === "crashed")) return true;
  }
  return false;
}

function kindOf({ end, errors }: Transcript): string {
  return end === "crashed" ? shapeOf(errors.slice(0, 300)).slice(0, 200) : end;
}
