// What one program does when its input ends, learned as its runs go by.
import type { Play } from "../text/transcript.ts";
import type { Conversation } from "./conversation.ts";

const EXITING_MS = { hosted: 200, fresh: 1000 };
/** After so many runs that did not exit, no more are waited for. */
const TRIES = 3;

export class EofBehavior {
  private heeded = 0;
  private ignored = 0;
  private printsUnasked: boolean | undefined;

  /** Each run may take `seconds`. `start` begins one in a fresh process. */
  constructor(
    private readonly seconds: number,
    private readonly start: () => Promise<Conversation>,
  ) {}

  /** How long to wait for it to exit. `slowestSeconds` shows how slow the machine is just now. */
  exitingMs(isHosted: boolean, slowestSeconds: number): number {
    if (this.heeded === 0 && this.ignored >= TRIES) return 0;
    if (this.heeded > 0 && this.ignored === 0) return 500 * this.seconds;
    return EXITING_MS[isHosted ? "hosted" : "fresh"] + 2000 * slowestSeconds;
  }

  /** Notes what followed the end of input. True if too much output followed that is the program's own. */
  async note({ afterEof }: Conversation, play: Play): Promise<boolean> {
    if (afterEof === "tooMuchOutput") {
      this.printsUnasked ??= !(await this.isAsking(play));
      if (this.printsUnasked) return true;
    }
    if (afterEof === "exit") this.heeded++;
    else if (afterEof) this.ignored++;
    return false;
  }

  /** A program that answers a typed line was asking something, and printed on only for want of one. */
  private async isAsking(play: Play): Promise<boolean> {
    const conversation = await this.start();
    let answers = true;
    conversation.hangUp = async () => {
      if (!conversation.waiting) return;
      await conversation.type("x");
      const { end } = conversation.execution;
      answers = end ? end !== "tooMuchOutput" : conversation.outputs.at(-1) !== "";
    };
    await play(conversation);
    await conversation.finish();
    return answers;
  }
}
