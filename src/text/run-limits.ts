export const MB = 2 ** 20;

export const SUBMISSION = { bytes: 100 * MB, files: 10_000, zipDepth: 3 };

/** For one run of a student's program. */
export const RUN = {
  seconds: 10,
  outputBytes: MB,
  memoryMB: 512,
  processes: 128,
  diskBytes: 2 * SUBMISSION.bytes,
};

export const BUILD = { seconds: 60, memoryMB: 2048 };
