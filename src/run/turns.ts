/** Programs run side by side, except that a time-out is tried again with the machine to itself. */
export class Turns {
  private readonly running = new Set<Promise<unknown>>();
  private solo: Promise<unknown> | undefined;
  private started = 0;

  /** Runs `job` beside any others. Also tells whether there were others. */
  async sideBySide<Result>(job: () => Promise<Result>): Promise<[Result, boolean]> {
    while (this.solo) await this.solo;
    const hadCompany = this.running.size > 0;
    const number = ++this.started;
    const work = job();
    this.running.add(work);
    try {
      return [await work, hadCompany || this.started > number];
    } finally {
      this.running.delete(work);
    }
  }

  /** Runs `job` once all others have ended, and starts no other until it has. */
  async alone<Result>(job: () => Promise<Result>): Promise<Result> {
    while (this.solo) await this.solo;
    const work = Promise.allSettled(this.running).then(job);
    this.solo = Promise.allSettled([work]).then(() => {
      this.solo = undefined;
    });
    return work;
  }
}
