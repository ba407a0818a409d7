// Whether each number question, and its retry, shows the range that is allowed.
import type { CandyLab } from "../../labs/candy.ts";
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
      const { low, high, even } = rangeOf(lab, question, run.legal);
      const text = run.outputs.slice(from, to + 1).join("\n");
      // "More than 6" is as good as "8 or more".
      const shows = (within: string, limit: number, outward: number): boolean =>
        [0, 1, even ? 2 : 1].some((past) =>
          new RegExp(`(?<!\\d)${limit + outward * past}(?!\\d)`).test(within),
        );
      const showsBoth = (within: string): boolean =>
        shows(within, low, -1) && shows(within, high, 1);
      if (showsBoth(text)) return PASS;
      const mayShowIt =
        showsBoth(run.errors) ||
        (question === "upper" && shows(text, lab.spread, 0)) ||
        (text.match(SPELLED) ?? []).length > 1 ||
        (!isRetry && showsBoth(run.outputs.slice(0, from).join("\n")));
      return (mayShowIt ? error : fail)(
        "noRange",
        { question, low, high, isRetry },
        atAnswer(run, to),
      );
    };
    const step = plain.asked.indexOf(question);
    const retries = probes.flatMap(({ corrected: run, ...probe }) =>
      run?.gotThrough && probe.question === question && !probe.illegal.includes(LETTERS)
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
