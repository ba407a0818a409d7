import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, RUN } from "../text/run-limits.ts";
import {
  type Dialogue,
  type Playable,
  type Run,
  type Transcript,
  wasStopped,
} from "../text/transcript.ts";
import { Child } from "./child.ts";
import { Conversation, clean } from "./conversation.ts";
import type { Command } from "./sandbox.ts";
import type { Workspace } from "./workspace.ts";

const SILENCE_MS = { first: 1500, quick: 100, slow: 600 };

/** Runs one built program again and again. */
export class Runner implements Playable {
  readonly sharesProcess = false;
  runs = 0;
  onRun: ((runs: number) => Promise<void>) | undefined;
  /** Set if nothing but silence shows when this program waits. */
  private silenceMs: number | undefined;
  private mustRunAlone = false;
  private isEndless = false;
  private slowestSeconds = 0;

  constructor(
    private readonly command: Command,
    private readonly workspace: Workspace,
    private readonly seconds: number,
  ) {}

  /** Starts the program once to learn how it shows that it waits. Gives its exit status, if any. */
  async meet(): Promise<number | null> {
    const [status] = await this.workspace.machine.turns.sideBySide(async () => {
      const child = this.start(this.seconds);
      const conversation = new Conversation(child, this.second(), SILENCE_MS.first);
      await conversation.listen();
      if (conversation.sign === "silence") {
        // Silence may be an endless loop as well. A program that was waiting answers.
        await conversation.type("20");
        const answered = conversation.outputs[1] !== "" || !conversation.waiting;
        if (answered && conversation.sign === "silence") this.silenceMs = SILENCE_MS.quick;
      }
      await conversation.finish();
      return child.status;
    });
    return status;
  }

  readonly nextSecond = (): Promise<void> => sleep(1010 - (this.workspace.machine.now() % 1000));

  /** Waits longer from now on. False if that could change nothing. */
  slowDown(): boolean {
    if (this.silenceMs !== SILENCE_MS.quick) return false;
    this.silenceMs = SILENCE_MS.slow;
    return true;
  }

  readonly run: Run = async (play) => {
    if (this.isEndless) {
      // One endless run has made the point. The questions can still be tested, with less patience.
      const seconds = Math.min(this.seconds, 1 + 3 * this.slowestSeconds);
      const [result] = await this.workspace.machine.turns.sideBySide(() =>
        this.once(play, seconds),
      );
      return isOutOfTime(result) ? { ...result, end: "abandoned" } : result;
    }
    if (!this.mustRunAlone) {
      const [result, hadCompany] = await this.workspace.machine.turns.sideBySide(() =>
        this.once(play, this.seconds),
      );
      this.isEndless = result.end === "flood";
      if (!isOutOfTime(result)) return result;
      this.isEndless = !hadCompany && (loadavg()[0] ?? 0) <= availableParallelism();
      if (this.isEndless) return result;
      // For good, so that a program that hangs in only some games is still caught.
      this.mustRunAlone = true;
    }
    const result = await this.workspace.machine.turns.alone(() => this.once(play, this.seconds));
    this.isEndless = isOutOfTime(result) || result.end === "flood";
    return result;
  };

  private async once<Notes>(
    play: (dialogue: Dialogue) => Promise<Notes>,
    seconds: number,
  ): Promise<Notes & Transcript> {
    const start = performance.now();
    const conversation = new Conversation(this.start(seconds), this.second(), this.silenceMs);
    await conversation.listen();
    const notes = await play(conversation);
    const transcript = await conversation.finish();
    if (!wasStopped(transcript)) {
      this.slowestSeconds = Math.max(this.slowestSeconds, (performance.now() - start) / 1000);
    }
    await this.onRun?.(this.runs);
    return { ...notes, ...transcript, errors: this.workspace.withoutPaths(transcript.errors) };
  }

  private second(): number {
    return Math.floor(this.workspace.machine.now() / 1000);
  }

  private start(seconds: number): Child {
    this.runs++;
    return new Child(this.command, this.workspace, { seconds, memoryMB: RUN.memoryMB });
  }
}

/** Runs a compiler. Gives what it complained of, or undefined if all went well. */
export async function compile(command: Command, workspace: Workspace): Promise<string | undefined> {
  const { turns } = workspace.machine;
  const attempt = async (): Promise<Child> => {
    const child = new Child(command, workspace, BUILD);
    child.closeInput();
    await child.gone;
    return child;
  };
  let [child, hadCompany] = await turns.sideBySide(attempt);
  if (hadCompany && isOutOfTime(child)) child = await turns.alone(attempt);
  if (child.end === "exited" && child.status === 0) return undefined;
  if (isOutOfTime(child))
    return `The compiler did not finish in ${BUILD.seconds} seconds, the limit.`;
  return (
    workspace.withoutPaths(clean(child.stdout + child.stderr)) ||
    "The compiler passed a limit, and was stopped."
  );
}

function isOutOfTime({ end }: { readonly end?: string }): boolean {
  return end === "timeout" || end === "slow";
}
