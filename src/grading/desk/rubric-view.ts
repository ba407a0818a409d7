// What the desk's page is told of the rubric, and of a decision that is in question.
import type { Snapshot } from "../decisions.ts";
import { changeInWords } from "../reports/decisions.ts";
import type { Rubric, RubricItem } from "../rubric.ts";
import { type OpenDecision, topicOf } from "../standing.ts";
import { canKeep } from "./deciding.ts";

/** Who decided something, when, and where if not at the desk. */
export interface Signature {
  readonly author: string;
  readonly at: string;
  readonly from?: string;
}

export interface QuestionView extends Signature, Pick<OpenDecision, "kind" | "why"> {
  readonly id: string;
  /** The same for decisions that conflict with each other. */
  readonly topic: string;
  readonly decided: string;
  readonly canKeep: boolean;
}

export interface ItemView extends RubricItem {
  /** Who changed it last, if it is not as the lab has it. */
  readonly changed?: Signature;
}

export interface RubricView {
  readonly items: readonly ItemView[];
  readonly questions: readonly QuestionView[];
  readonly seen: Snapshot;
}

export function rubricView(rubric: Rubric): RubricView {
  const { decisions, questions, seen } = rubric;
  const items = rubric.items
    .filter(({ text }) => text)
    .map((item) => {
      const last = decisions.findLast((each) => "name" in each && each.name === item.id);
      return { ...item, changed: last && signatureOf(last) };
    });
  return { items, seen, questions: questions.map((each) => questionView(each, rubric, rubric)) };
}

export function questionView(
  question: OpenDecision,
  record: Parameters<typeof canKeep>[1],
  rubric: Rubric,
): QuestionView {
  const { kind, why, decision } = question;
  return {
    ...{ kind, why, id: decision.id, topic: topicOf(question), ...signatureOf(decision) },
    decided: changeInWords(decision, rubric.items),
    canKeep: canKeep(question, record, rubric),
  };
}

export function signatureOf({ author, at, from }: Signature): Signature {
  return { author, at, from };
}
