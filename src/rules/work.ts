/** A long job. It yields now and then, so that its caller can show progress or stop it. */
export type Work<Result> = Generator<number, Result>;

export function finish<Result>(work: Work<Result>): Result {
  while (true) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
