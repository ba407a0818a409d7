/** Programs run side by side, except that a time-out is tried again with the machine to itself. */
export class Turns {
  private readonly running = new Set<Promise<unknown>>();
  private solo: Promise<unknown> | undefined;

  /** Runs `job` beside any others. */
  async sideBySide<Result>(job: () => Promise<Result>): Promise<Result> {
    while (this.solo) await this.solo;
    const work = job();
    this.running.add(work);
    try {
      return await work;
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

/** Runs jobs in the order given, as many at once as `width` says at the time. */
export class Lanes {
  private readonly queue: (() => void)[] = [];
  private busy = 0;

  constructor(private readonly width: () => number) {}

  async take<Result>(job: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((go) => {
      this.queue.push(go);
      this.admit();
    });
    try {
      return await job();
    } finally {
      this.busy--;
      this.admit();
    }
  }

  private admit(): void {
    while (this.queue.length > 0 && this.busy < this.width()) {
      this.busy++;
      this.queue.shift()?.();
    }
  }
}
