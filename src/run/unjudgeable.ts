/** The checker cannot judge a submission, and that is no verdict on the student. */
export class Unjudgeable extends Error {}

/** This machine lacks something. The same submission may be judged once that is installed. */
export class MissingTool extends Unjudgeable {}
