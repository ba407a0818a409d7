// Why a decision is stale: what has changed between its basis then, and its basis now.
// A field that older decisions have no record of counts only where `then` has it.
import type { Basis, Decision } from "./decisions.ts";
import { CHECK_LABELS, type Check } from "./result.ts";

type Why = string | undefined;

/** In words. Undefined if nothing has changed. */
export function whatChanged({ kind, value, basis: then }: Decision, now: Basis): Why {
  if (then.earlier) return "it may have been decided for another attempt, check, lab or due date";
  if (Object.keys({ ...then, ...now }).every((field) => then[field] === now[field]))
    return undefined;
  switch (kind) {
    case "check":
      return changeInCheck(then, now);
    case "byHand":
    case "items":
      return changeInPart(then, now);
    case "attempt":
      return changeInAttempts(then, now);
    case "deduction":
      return changeInDemands(then, now, value);
    case "itemPoints":
      if (!now.inLab) return "it is no longer in the lab file";
      return now.inLab === `${value}` ? undefined : `the lab now gives it ${now.inLab}`;
    default:
      return changeInTimes(then, now) ?? "it was decided for another attempt";
  }
}

function changeInCheck(then: Basis, now: Basis): Why {
  if (then.status !== now.status || then.cause !== now.cause)
    return `the finding was ${findingIn(then)}, and is now ${findingIn(now)}`;
  if (then.fixed && !now.fixed) return "the fix has been undone";
  if (then.rules && then.rules !== now.rules) return "the lab's rules have changed";
  // With no cause to go by, only the same source or the same message shows the same mistake.
  const isSame = then.source === now.source || (now.message && then.message === now.message);
  return isSame ? undefined : "the program has changed";
}

function findingIn({ status, cause }: Basis): string {
  const label = CHECK_LABELS[status as Check["status"]];
  return cause ? `"${label}: ${cause}"` : `"${label}"`;
}

function changeInPart(then: Basis, now: Basis): Why {
  if (then.document === now.document) return "the source has changed";
  return now.document ? "the document has changed" : "its document is not in this attempt";
}

function changeInAttempts(then: Basis, now: Basis): Why {
  if (then.latest !== now.latest) return "a newer attempt has come in";
  if (then.daysLate && then.daysLate !== now.daysLate) {
    const isAsMany = then.daysLate.split(",").length === now.daysLate?.split(",").length;
    return isAsMany ? "the days late have changed" : "another attempt has come in";
  }
  return then.penalty && then.penalty !== now.penalty ? "the late penalty has changed" : undefined;
}

function changeInDemands(then: Basis, now: Basis, deduction: Decision["value"]): Why {
  if (then.unmet !== now.unmet && now.unmet) return "what is missing has changed";
  if (deduction === 0) return undefined;
  if (then.unmet !== now.unmet) return "the fixed copy meets the lab's demands";
  if (!then.outOf || then.outOf === now.outOf) return undefined;
  return `the lab was out of ${then.outOf}, and is now out of ${now.outOf}`;
}

function changeInTimes(then: Basis, now: Basis): Why {
  if (then.due !== now.due)
    return `the due date was ${then.due ?? "not set"}, and is now ${now.due ?? "not set"}`;
  if (then.submitted === now.submitted) return undefined;
  return `it was submitted ${then.submitted}, and now ${now.submitted}`;
}
