// How a program is run. It is chosen once, by starting the program and watching how it waits.
import { endedBadly, isOutOfTime, type Transcript } from "../text/transcript.ts";
import type { Launches, Mode } from "./launches.ts";

export interface Calibration {
  readonly mode: Mode;
  readonly first: Transcript & { readonly status?: number };
}

/** The first start may be slow, a host's most of all. After it, a program answers at once. */
const SILENCE_MS = { inHost: 4000, first: 1500, quick: 100, careful: 600 };

export async function calibrate(launches: Launches): Promise<Calibration> {
  const { launch, seconds } = launches;
  const plain = {
    sharesProcess: false,
    setsClock: launch.hasSettableClock === true,
    sendsMarkers: false,
  };
  if (launch.host) {
    const silenceMs = Math.min(SILENCE_MS.inHost, (1000 * seconds) / 2);
    const hosted = await launches.converse({ ...plain, sharesProcess: true, silenceMs });
    const first = await hosted.finish();
    const sharesProcess = hosted.execution.child.isAlive && !endedBadly(first);
    const sendsMarkers = hosted.sign === "marker";
    if (sharesProcess || isOutOfTime(first))
      return { mode: { ...plain, sharesProcess, sendsMarkers }, first };
  }
  const fresh = await launches.converse({ ...plain, silenceMs: SILENCE_MS.first });
  const sendsMarkers = fresh.sign === "marker";
  let silenceMs: number | undefined;
  if (fresh.sign === "silence") {
    // Silence may be a long sleep as well. A program that was waiting answers.
    await fresh.type("20");
    const { end } = fresh.execution;
    const answered = end ? end === "exited" || end === "crashed" : fresh.outputs[1] !== "";
    if (answered && fresh.sign === "silence") silenceMs = SILENCE_MS.quick;
  }
  const first = { ...(await fresh.finish()), status: fresh.execution.status };
  return { mode: { ...plain, sendsMarkers, silenceMs }, first };
}

/** With no shortcut: each run has a fresh process, the real clock and clean files. */
export function carefulMode({ sendsMarkers, silenceMs }: Mode): Mode {
  return {
    sharesProcess: false,
    setsClock: false,
    sendsMarkers,
    silenceMs: silenceMs && SILENCE_MS.careful,
    removesFiles: true,
  };
}
