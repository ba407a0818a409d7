import { shapeOf } from "../../text/transcript.ts";
import { excerpt } from "../excerpt.ts";
import { fail, firstFault, pass, type Verdict } from "../verdict.ts";
import type { Reading } from "./reading.ts";

export function judgePauses(games: readonly Reading[]): Verdict {
  const fault = firstFault(games, ({ run, turns }) => {
    const [first] = turns;
    if (!first) return undefined;
    if (run.guessStep === undefined) {
      return fail(
        "It does not wait for a guess.",
        excerpt(run, { line: first.draw.line, note: "it draws before any guess" }),
      );
    }
    // The pause may come before each draw or after it, but two draws may not share one.
    const hurried = turns.find((turn, at) => turn.draw.step === turns[at - 1]?.draw.step);
    if (!hurried) return undefined;
    return fail(
      "It does not wait for Enter at each turn.",
      excerpt(run, { line: hurried.draw.line, note: "no pause before this draw" }),
      "the loop reads no line",
    );
  });
  return (
    fault ?? judgeFirstPause(games) ?? pass("It waits for the guess, and for Enter at each turn.")
  );
}

/** A guess read as a word leaves its line ending behind, and the first pause swallows that. */
function judgeFirstPause(games: readonly Reading[]): Verdict | undefined {
  return firstFault(games, ({ run, turns: [first, second] }) => {
    if (!first || !second || first.draw.step !== (run.guessStep ?? 0) + 1) return undefined;
    const [output = "", next = ""] = [run.outputs[first.draw.step], run.outputs[second.draw.step]];
    const promptOf = (text: string): string => shapeOf(text.trimEnd().split("\n").at(-1) ?? "");
    const prompt = promptOf(output);
    const times = (text: string): number => shapeOf(text).split(prompt).length - 1;
    const isSwallowed =
      /enter|return/i.test(prompt) && prompt === promptOf(next) && times(output) > times(next);
    if (!isSwallowed) return undefined;
    return fail(
      "It asks for Enter before the first draw, but does not wait.",
      excerpt(run, { line: first.draw.line, note: "no pause before this draw" }),
      "the line ending after the guess is left unread",
    );
  });
}
