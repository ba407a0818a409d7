// Programs run side by side, except that a time-out is tried again with the machine to itself.

const running = new Set<Promise<unknown>>();
let solo: Promise<unknown> | undefined;
let started = 0;

/** Runs `job` beside any others. Also tells whether there were others. */
export async function sideBySide<Result>(job: () => Promise<Result>): Promise<[Result, boolean]> {
  while (solo) await solo;
  const hadCompany = running.size > 0;
  const number = ++started;
  const work = job();
  running.add(work);
  try {
    return [await work, hadCompany || started > number];
  } finally {
    running.delete(work);
  }
}

/** Runs `job` once all others have ended, and starts no other until it has. */
export async function alone<Result>(job: () => Promise<Result>): Promise<Result> {
  while (solo) await solo;
  const work = Promise.allSettled(running).then(job);
  solo = Promise.allSettled([work]).then(() => {
    solo = undefined;
  });
  return work;
}
