/** The checker cannot judge a submission, and that is no verdict on the student. */
export class Unjudgeable extends Error {}

/** The fault is this machine's. The same submission may be judged once that is mended. */
export class MachineTrouble extends Unjudgeable {}
