// Bad ends that sharing a process, or a busy machine, could have caused. They count only once a
// fresh process shows them too.
import { type Dialogue, shapeOf, type Transcript } from "../text/transcript.ts";

export type Play = (dialogue: Dialogue) => Promise<unknown>;

/** Plays in a fresh process, with its clock at `clockMs` if that is given. */
type Retry = (play: Play, doubted: Transcript, clockMs?: number) => Promise<Transcript>;

/** An end that comes once in n runs is missed in 14n more less than once in a million. */
const TRIES_PER_GAP = 14;
const MOST_TRIES = 1500;
const FEW_TRIES = 10;
const PATIENCE_MS = 90_000;

interface Doubt {
  readonly run: Transcript;
  readonly play: Play;
  readonly clockMs: number;
  times: number;
}

export class Doubts {
  private readonly open = new Map<string, Doubt>();
  private readonly dismissed = new Set<string>();

  /** `play` and `clockMs` are what led to `run`. */
  raise(run: Transcript, play: Play, clockMs: number): void {
    const doubt = this.open.get(kindOf(run)) ?? { run, play, clockMs, times: 0 };
    doubt.times++;
    this.open.set(kindOf(run), doubt);
  }

  /** Whether fresh processes have failed to show an end like this. */
  isDismissed(run: Transcript): boolean {
    return this.dismissed.has(kindOf(run));
  }

  /** Tries each doubt, which arose among `runs`. True if any was dismissed. */
  async settle(runs: number, crashCounts: boolean, retry: Retry): Promise<boolean> {
    const before = this.dismissed.size;
    for (const [kind, doubt] of this.open) {
      // A fault may need a rare deal, so the rarer it was, the more often it is tried.
      const { end } = doubt.run;
      const most = end === "disk" || (end === "crashed" && !crashCounts) ? FEW_TRIES : MOST_TRIES;
      const tries = Math.min(most, (TRIES_PER_GAP * runs) / doubt.times);
      if (!(await comesAgain(doubt, tries, retry))) this.dismissed.add(kind);
    }
    this.open.clear();
    return this.dismissed.size > before;
  }
}

async function comesAgain(
  { run, play, clockMs }: Doubt,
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

export function endedBadly({ end }: Transcript): boolean {
  return end !== "exited" && end !== "waiting" && end !== "abandoned";
}

export function isOutOfTime({ end }: { readonly end?: string }): boolean {
  return end === "timeout" || end === "slow";
}
