// Settling between programs that are all as likely to be the one that was meant.
import type { Findings } from "../../judge/judge.ts";
import type { CheckId } from "../../labs/lab.ts";

interface Tried {
  readonly verdicts: Findings;
}

/** These can pass for a file that is no game at all. */
const SAY_LITTLE: readonly CheckId[] = ["runs", "structure"];

export function checksThat({ verdicts }: Tried, ...statuses: readonly string[]): CheckId[] {
  return (Object.keys(verdicts) as CheckId[]).filter((id) =>
    statuses.includes(verdicts[id]?.status ?? ""),
  );
}

export function plays(one: Tried): boolean {
  return checksThat(one, "pass").some((id) => !SAY_LITTLE.includes(id));
}

/** The best of those that play the game, and fail no check that another might pass. */
export function fairest<Each extends Tried>(tried: readonly Each[]): Each | undefined {
  const isShared = (id: CheckId): boolean =>
    tried.every((other) => !checksThat(other, "pass", "error").includes(id));
  return tried
    .filter((one) => plays(one) && checksThat(one, "fail").every(isShared))
    .sort((a, b) => checksThat(b, "pass").length - checksThat(a, "pass").length)[0];
}
