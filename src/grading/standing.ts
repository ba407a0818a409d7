// Which of a student's decisions stand, and which a person must look at again.
import { whatChanged } from "./basis.ts";
import {
  type Basis,
  basisKey,
  type Decision,
  type Kind,
  latestOf,
  type Subject,
  subjectKey,
} from "./decisions.ts";

/** A decision for a grader to keep or drop. Only a `review` leaves the total standing. */
export interface OpenDecision {
  readonly kind: "stale" | "conflict" | "unread" | "review";
  readonly decision: Decision;
  readonly why: string;
}

/** Subjects are settled one by one, since one's basis may depend on what was decided for another. */
export class Standing {
  readonly latest: readonly Decision[];
  /** The decision that each subject so far goes by. It may be stale. */
  readonly decisions: Decision[] = [];
  readonly questions: OpenDecision[] = [];
  readonly bases: Record<string, Basis> = {};

  constructor(all: readonly Decision[]) {
    this.latest = latestOf(all);
    for (const decision of this.latest)
      if (decision.kind === "cell") this.ask("unread", decision, decision.value);
  }

  /** The decision on `subject`, whose basis today is `basis`. Of two that conflict, neither. */
  settle<const Of extends Kind>(subject: Subject<Of>, basis: Basis = {}): Decision<Of> | undefined {
    this.bases[basisKey(subject)] = basis;
    const candidates = this.latest.filter((each) => subjectKey(each) === subjectKey(subject));
    if (new Set(candidates.map(({ value }) => value)).size > 1) {
      for (const each of candidates)
        this.ask("conflict", each, "it conflicts with another decision");
      return undefined;
    }
    const decision = candidates.findLast((each) => !whatChanged(each, basis)) ?? candidates.at(-1);
    if (!decision || decision.value === null) return undefined;
    const change = whatChanged(decision, basis);
    if (change) this.ask("stale", decision, change);
    this.decisions.push(decision);
    return decision as Decision<Of>;
  }

  /** One question about a decision is enough. */
  ask(kind: OpenDecision["kind"], decision: Decision, why: string): void {
    if (!this.isInQuestion(decision)) this.questions.push({ kind, decision, why });
  }

  isInQuestion(decision: Decision): boolean {
    return this.questions.some((question) => question.decision === decision);
  }
}
