/** The autograder cannot judge a submission, and that is no verdict on the student. */
export class NeedsManualGrading extends Error {}

/** The cause lies in this machine. The same submission may be judged once that is fixed. */
export class EnvironmentError extends NeedsManualGrading {}

/** A later version of the compiler or interpreter may run the program. */
export class ToolTooOld extends EnvironmentError {}
