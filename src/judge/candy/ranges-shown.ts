// Whether each number question, and its retry, shows the range that is allowed.
import type { CandyLab } from "../../labs/candy.ts";
import type { Range } from "../../text/numbers.ts";
import { atAnswer } from "../excerpt.ts";
import { error, fail, fails, PASS, passes, type Verdict, type Verdicts } from "../verdict.ts";
import {
  type CandyEvidence,
  type CandyRun,
  LETTERS,
  NUMBER_QUESTIONS,
  rangeOf,
} from "./evidence.ts";

const SPELLED = /teen\b|\b(four|six|eight|ten|twelve|twenty|thirty|forty|fifty|sixty)\b/gi;

/** `questions` are the verdicts on the ranges. A retry can be judged only where there is one. */
export function judgePrompts(
  lab: CandyLab,
  { runs: [plain], probes }: CandyEvidence,
  questions: Verdicts,
): Verdict | undefined {
  const verdicts = NUMBER_QUESTIONS.flatMap((question) => {
    if (!passes(questions[`${question}-range`])) return [undefined];
    const judge = (run: CandyRun, from: number, to: number, isRetry: boolean): Verdict => {
      const range = rangeOf(lab, question, run.legal);
      const text = run.outputs.slice(from, to + 1).join("\n");
      if (showsRange(text, range)) return PASS;
      const mayShowIt =
        showsRange(run.errors, range) ||
        (question === "upper" && showsAnyOf(text, [lab.spread])) ||
        (text.match(SPELLED) ?? []).length > 1 ||
        (!isRetry && showsRange(run.outputs.slice(0, from).join("\n"), range));
      return (mayShowIt ? error : fail)(
        "noRange",
        { question, low: range.low, high: range.high, isRetry },
        atAnswer(run, to),
      );
    };
    const step = plain.asked.indexOf(question);
    const retries = probes.flatMap(({ run, isCorrected, ...probe }) =>
      isCorrected &&
      run.gotThrough &&
      probe.question === question &&
      !probe.illegal.includes(LETTERS)
        ? judge(run, run.asked.indexOf(question) + 1, run.asked.lastIndexOf(question), true)
        : [],
    );
    const sinceLast = plain.asked.slice(0, step).findLastIndex(Boolean) + 1;
    return [judge(plain, sinceLast, step, false), ...(retries.length > 0 ? retries : [undefined])];
  });
  return (
    verdicts.find(fails) ??
    (verdicts.every(passes) ? PASS : verdicts.find((each) => each?.status === "error"))
  );
}

/** "More than 6" is as good as "8 or more". */
export function showsRange(text: string, { low, high, even }: Range): boolean {
  const step = even ? 2 : 1;
  return (
    showsAnyOf(text, [low, low - 1, low - step]) && showsAnyOf(text, [high, high + 1, high + step])
  );
}

function showsAnyOf(text: string, numbers: readonly number[]): boolean {
  return new RegExp(`(?<!\\d)(${numbers.join("|")})(?!\\d)`).test(text);
}
