// Which of a student's decisions stand, and which a person must look at again.
import { groupBy } from "../text/group.ts";
import {
  type Basis,
  basisKey,
  columnOf,
  type Decision,
  type Kind,
  latestFor,
  latestOf,
  type Snapshot,
  type Subject,
  subjectKey,
} from "./decisions.ts";
import { whatChanged } from "./stale.ts";

/** A decision for a grader to keep or drop. Only a `review` leaves the total standing. */
export interface OpenDecision {
  readonly kind: "stale" | "conflict" | "unread" | "review";
  readonly decision: Decision;
  readonly why: string;
}

/** The same for questions about one thing. A part's number and its items conflict as one. */
export function topicOf({ kind, decision }: OpenDecision): string {
  const isRivalOfNumber = kind === "conflict" && decision.kind === "items";
  return subjectKey(isRivalOfNumber ? { kind: "byHand", name: decision.name } : decision);
}

/** The questions about a part's number or its items. */
export function questionsOn(part: string, questions: readonly OpenDecision[]): OpenDecision[] {
  return questions.filter(({ decision }) => "name" in decision && decision.name === part);
}

/** Subjects are settled one by one, since one's basis may depend on what was decided for another. */
export class Standing {
  readonly latest: readonly Decision[];
  /** The decision that each subject so far goes by. It may be stale. */
  decisions: Decision[] = [];
  questions: OpenDecision[] = [];
  readonly bases: Record<string, Basis> = {};

  constructor(readonly all: readonly Decision[]) {
    this.latest = latestOf(all);
    for (const decision of this.latest)
      if (decision.kind === "cell") this.ask("unread", decision, decision.value);
  }

  /**
   * The decision on `subject`, whose basis today is `basis`. Of two that conflict, neither.
   * Values that differ are no conflict if they have the same `effect`.
   */
  settle<const Of extends Kind>(
    subject: Subject<Of>,
    basis: Basis = {},
    effect: (decision: Decision) => unknown = ({ value }) => value,
  ): Decision<Of> | undefined {
    this.bases[basisKey(subject)] = basis;
    const candidates = this.on(subject);
    if (new Set(candidates.map(effect)).size > 1) {
      this.conflict(candidates);
      return undefined;
    }
    const decision = candidates.findLast((each) => !whatChanged(each, basis)) ?? candidates.at(-1);
    if (!decision || decision.value === null) return undefined;
    const change = whatChanged(decision, basis);
    if (change) this.ask("stale", decision, change);
    if (this.repeatsWithdrawn(decision))
      this.ask("stale", decision, "it may repeat a decision that has been undone or dropped");
    this.decisions.push(decision);
    return decision;
  }

  /** The same for a subject that must be shown somehow, even while it is in conflict. */
  settleForNow<const Of extends Kind>(
    subject: Subject<Of>,
    basis?: Basis,
  ): Decision<Of> | undefined {
    return this.settle(subject, basis) ?? this.on(subject).at(-1);
  }

  /** When an attempt counts again, asks about its decisions that were dropped or replaced meanwhile. */
  askAboutSetAside(attempt: string): void {
    const given = latestFor(attempt, this.all).filter(({ value }) => value !== null);
    const typed = given.filter(({ kind }) => kind === "byHand").map(columnOf);
    for (const own of given) {
      // What has no basis, such as a comment or an extension, is about the student.
      const isAboutWork = Object.keys(this.bases[basisKey(own)] ?? {}).length > 0;
      const isTypedOver = own.kind === "items" && typed.includes(columnOf(own));
      if (!isAboutWork || own.kind === "attempt" || isTypedOver) continue;
      const now = this.latest.filter((each) => columnOf(each) === columnOf(own));
      if (now.some((each) => each === own || each.attempt === attempt)) continue;
      const other = now.find(({ value }) => value !== null);
      if (!other) this.ask("stale", own, "it was set aside while another attempt counted");
      else if (other.value !== own.value)
        this.ask("review", other, "this attempt had been given something else");
    }
  }

  /** The latest decisions on a subject. */
  on<const Of extends Kind>(subject: Subject<Of>): Decision<Of>[] {
    return this.latest.filter(
      (each): each is Decision<Of> => subjectKey(each) === subjectKey(subject),
    );
  }

  /** None of these counts until a person keeps one. */
  conflict(rivals: readonly Decision[]): void {
    this.decisions = this.decisions.filter((decision) => !rivals.includes(decision));
    this.questions = this.questions.filter(({ decision }) => !rivals.includes(decision));
    for (const each of rivals) this.ask("conflict", each, "it conflicts with another decision");
  }

  /** With those that were set aside and are asked about, so that the answer replaces them. */
  latestIds(): Snapshot["latest"] {
    const asked = this.questions.map(({ decision }) => decision);
    const bySubject = groupBy([...new Set([...this.latest, ...asked])], subjectKey);
    return Object.fromEntries(
      bySubject.map((alike) => [subjectKey(alike[0]), alike.map(({ id }) => id)]),
    );
  }

  /** One question about a decision is enough, but a review must not hide one that holds the total. */
  ask(kind: OpenDecision["kind"], decision: Decision, why: string): void {
    if (kind !== "review")
      this.questions = this.questions.filter(
        (question) => question.decision !== decision || question.kind !== "review",
      );
    if (!this.isInQuestion(decision)) this.questions.push({ kind, decision, why });
  }

  isInQuestion(decision: Decision): boolean {
    return this.questions.some((question) => question.decision === decision);
  }

  /** An undo names the decision that it takes back, and so misses a spreadsheet's copy of that. */
  private repeatsWithdrawn(copy: Decision): boolean {
    if (!copy.isCopied) return false;
    const rivals = this.all.filter((each) => columnOf(each) === columnOf(copy));
    if (rivals.some((each) => !each.isCopied && this.latest.includes(each))) return false;
    const mayBeOriginal = (each: Decision): boolean =>
      each.kind === "items"
        ? !each.saw?.includes(copy.id)
        : each.value === copy.value && !each.replaces.includes(copy.id);
    return rivals.some((each) => !this.latest.includes(each) && mayBeOriginal(each));
  }
}
