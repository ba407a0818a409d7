// Judging what a student has copied from a console, with the same judges.
import { type CheckId, checksOf, type Lab } from "../labs/lab.ts";
import { CRASH_REPORT, crashSite } from "../text/crash.ts";
import { UserError } from "../text/error.ts";
import { groupBy } from "../text/group.ts";
import { RUN } from "../text/run-limits.ts";
import { shapeOf, type Transcript } from "../text/transcript.ts";
import { judgePastedBeans } from "./beans/paste.ts";
import { judgePastedCandy } from "./candy/paste.ts";
import { LONGEST_PROMPT } from "./prompts.ts";
import { clearBeforeAccusing, kindestOf } from "./rules-of-evidence.ts";
import { fail, fails, type Pasted, passes, type Verdict } from "./verdict.ts";
import { type Findings, inFindings } from "./wording.ts";

/** More than any introduction has. */
const OPENING_LINES = 40;
/** With more lines than this like code, it is the program and not its output. */
const SOURCE_SHARE = 1 / 4;
const CODE =
  /^\s*(import |package |#include|def |class |public |private |require |(for|while|if) ?\(.*\)|(puts|print|printf|System\.out\.print\w*|console\.log)\b\s*["'(]|end$|[{}];?$)|\);\s*$/;
/** Python and Ruby report Ctrl-C just as they report a crash. */
const INTERRUPT = /^KeyboardInterrupt|: Interrupt\b/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's color codes start with one
const COLOR_CODES = /\x1b\[[\d;]*[A-Za-z]/g;

/** `unseen` are the checks that this paste cannot show either way. */
export function judgePaste(
  lab: Lab,
  text: string,
): { games: number; findings: Findings; unseen: CheckId[] } {
  const lines = linesIn(text);
  const judge = (starts: readonly number[]): Pasted => {
    const pieces = starts.map((start, game) => asTranscript(lines.slice(start, starts[game + 1])));
    const read =
      lab.game === "candy" ? judgePastedCandy(lab, pieces) : judgePastedBeans(lab, pieces);
    return { ...read, verdicts: clearBeforeAccusing(read.verdicts, read) };
  };
  // A cut may fall inside a game, and seem to end it early. Only the paste's own end is no cut.
  const judgeParted = (starts: readonly number[]): Pasted[] => {
    const parted = judge([0, ...starts]);
    const { ending } = parted.verdicts;
    const isShort = fails(ending) && ["stopsEarly", "stopsWithBeans"].includes(ending.code);
    return isShort && !fails(judge(starts.slice(-1)).verdicts.ending) ? [] : [parted];
  };
  // Where the next game begins is a reading like any other.
  const whole = judge([0]);
  const isLikely = ([start = 0]: number[]): boolean =>
    start > whole.span[1] || Object.values(whole.verdicts).some(fails);
  const parted = waysToPart(lines, whole.span[0])
    .filter(isLikely)
    .flatMap(judgeParted)
    .filter(({ verdicts }) => Object.values(verdicts).some(passes));
  const { games, verdicts } = kindestOf([whole, ...parted]);
  const decided = Object.entries(verdicts).filter(
    ([, verdict]) => passes(verdict) || fails(verdict),
  );
  const crash = indexOfCrash(lines);
  if (crash >= 0) {
    const site = crashSite(lines.slice(crash).join("\n"));
    decided.push(["runs", fail("crashed", { site }, { run: asTranscript(lines), line: crash })]);
  }
  if (decided.length === 0) {
    const sign = lab.game === "candy" ? "row of piles" : "turn with its counts of beans";
    throw new UserError(
      `No ${sign} could be found, or its words do not fit its numbers. Paste all that the console shows of a whole game.`,
    );
  }
  // The first wrong place comes first.
  const placeOf = (verdict?: Verdict): number =>
    verdict?.status === "fail" ? (verdict.place?.line ?? 0) : Infinity;
  const findings = inFindings(
    lab,
    Object.fromEntries(decided.sort(([, a], [, b]) => placeOf(a) - placeOf(b) || 0)),
  );
  return { games, findings, unseen: checksOf(lab).flatMap(([id]) => (findings[id] ? [] : id)) };
}

function linesIn(text: string): string[] {
  if (text.length > RUN.outputBytes) {
    throw new UserError(
      "The paste is longer than 1 MB, the limit. Paste one game, or its start if it never ends.",
    );
  }
  const lines = text
    .replace(COLOR_CODES, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/);
  const written = lines.filter((line) => line.trim() !== "");
  if (written.length === 0)
    throw new UserError(
      "Nothing is pasted yet. Run your program, and paste what the console shows.",
    );
  if (written.filter((line) => CODE.test(line)).length > written.length * SOURCE_SHARE) {
    throw new UserError(
      "This looks like source code. Run your program, and paste what the console shows.",
    );
  }
  return lines;
}

/** The lines at which further games may start: wherever one of the opening's lines comes again. */
function waysToPart(lines: readonly string[], firstLine: number): number[][] {
  const shapes = lines.map((line) => {
    const prompt = line.slice(0, LONGEST_PROMPT).replace(/(?<=[:?>)])\s*\w+\s*$/, "");
    return /\p{L}/u.test(prompt) ? shapeOf(prompt).replace(/s\b/g, "") : "";
  });
  const opening = [...new Set(shapes.slice(0, firstLine).filter(Boolean))].slice(0, OPENING_LINES);
  const returns = opening.map((shape) =>
    [...shapes.keys()].filter((at) => shapes[at] === shape).slice(1),
  );
  // Lines that come equally often mark the same games, and the first of them starts each.
  return groupBy(returns, (starts) => String(starts.length)).map(([starts]) => starts);
}

function indexOfCrash(lines: readonly string[]): number {
  const at = lines.findIndex((line) => CRASH_REPORT.test(line));
  return at >= 0 && lines.slice(at).some((line) => INTERRUPT.test(line)) ? -1 : at;
}

/** A paste does not show which lines were typed. */
function asTranscript(lines: readonly string[]): Transcript {
  const wasInterrupted = lines.some((line) => line.includes("^C") || INTERRUPT.test(line));
  return {
    outputs: [lines.join("\n").trimEnd()],
    answers: [],
    end: indexOfCrash(lines) >= 0 ? "crashed" : wasInterrupted ? "abandoned" : "exited",
    errors: "",
    second: 0,
    seconds: 0,
  };
}
