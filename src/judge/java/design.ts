// The two checks of a Java candy program's design, and the method to look at for any other check.
import type { CheckId } from "../../labs/lab.ts";
import { codeOnly, words } from "../../text/code.ts";
import type { SourceLine } from "../../text/crash.ts";
import { hasMain, type JavaClass, type JavaMethod, nodesIn } from "../../text/java.ts";
import {
  error,
  fail,
  fails,
  PASS,
  type Problem,
  passes,
  type Verdict,
  type Verdicts,
} from "../verdict.ts";
import { hasBody, type JavaProgram } from "./calls.ts";
import { type Design, JOBS, limitsOf, takesLimits } from "./jobs.ts";

const METHODS = Object.keys(JOBS).length;

export function siteOf({ name, file, line }: JavaMethod): SourceLine {
  return { method: name, file: file.path.replace(/.*\//s, ""), line };
}

/** What the parser could not read, or what is called by reflection, may be what seems missing. */
export function unlessUnclear(verdict: Verdict, { files }: JavaProgram): Verdict {
  const unclear = files.find(
    (file) => file.isUnclear || /java\.lang\.reflect|get(Declared)?Method/.test(file.text),
  );
  return unclear && fails(verdict) ? error("unclearCode", { file: unclear.path }) : verdict;
}

export function judgeStructure(program: JavaProgram): Verdict {
  const { classes } = program;
  const named = (name: string): JavaClass | undefined => classes.find((type) => type.name === name);
  const [controller, game] = [named("Controller"), named("CandyGame")];
  if (!controller || !game) {
    const missing = ["Controller", "CandyGame"].filter((name) => !named(name));
    const failure = fail("missingClass", { missing, found: classes.map((type) => type.name) });
    const isMentioned = (name: string): boolean =>
      program.files.some(({ text }) => text.includes(name));
    return missing.every(isMentioned) ? unlessUnclear(failure, program) : failure;
  }
  return unlessUnclear(judgeClasses(program, controller, game), program);
}

function judgeClasses(program: JavaProgram, controller: JavaClass, game: JavaClass): Verdict {
  const main = controller.methods.find(({ name }) => name === "main");
  if (!main || !hasMain(controller)) return fail("mainElsewhere", {});
  const reachable = program.reachable(main);
  const own = game.methods.filter(({ name, returns }) => returns !== "" && name !== "main");
  const idle = own.filter((method) => !hasBody(method) || !reachable.includes(method));
  const isNamed = words(codeOnly(controller.file.textOf(controller.node))).includes(game.name);
  if (!isNamed && idle.length === own.length) return fail("unusedClass", {});
  const methods = own.length - idle.length;
  const values = { methods, wanted: METHODS, idle: idle.map(({ name }) => name) };
  return methods < METHODS ? fail("fewMethods", values) : PASS;
}

export function judgeParameters(program: JavaProgram, { main, jobs, questions }: Design): Verdict {
  const at = (problem: Problem, method: JavaMethod): Problem => ({
    ...problem,
    site: siteOf(method),
  });
  for (const [job, action] of [
    ["readInteger", "reads"],
    ["deal", "rolls"],
  ] as const) {
    if (jobs[job].length === 0 && program.doesItself(main, action))
      return at(fail("doneInMain", { job: JOBS[job] }), main);
  }
  const limited = ["readInteger", "readEven", "deal"] as const;
  for (const methods of limited.map((job) => jobs[job])) {
    const [method] = methods;
    if (!method || methods.some(usesLimits)) continue;
    // An array of numbers may be the limits, except where it is the piles.
    const mayHoldThem =
      !jobs.deal.includes(method) && method.parameters.some(({ type }) => type.endsWith("[]"));
    return at((mayHoldThem ? error : fail)("noLimits", { method: method.name }), method);
  }
  const missing = limited.find((job) => jobs[job].length === 0);
  if (missing) return error("jobNotFound", { job: JOBS[missing] });
  const [one, other] = jobs.readEven;
  if (one && other && questions.length > 2)
    return at(fail("twoEvenReaders", { methods: [one.name, other.name] }), other);
  return PASS;
}

function usesLimits(method: JavaMethod): boolean {
  const { file, node } = method;
  const used = new Set(nodesIn(node, /^Identifier$/).map((name) => file.textOf(name)));
  const { numbers, objects } = limitsOf(method);
  const isUsed = (name: string): boolean => used.has(name);
  return takesLimits(method) && (numbers.filter(isUsed).length >= 2 || objects.some(isUsed));
}

/** Undefined unless one method alone does what the check is about. */
export function methodFor(
  id: CheckId,
  { code, values }: Problem,
  { jobs, questions }: Design,
  verdicts: Verdicts,
): JavaMethod | undefined {
  // With fewer or more calls than questions, it is open which call puts which.
  const asking = (at: number): JavaMethod[] =>
    [3, 4].includes(questions.length) ? questions.slice(at, at + 1) : [];
  const candidates: Partial<Record<CheckId, readonly JavaMethod[]>> = {
    "students-range": asking(0),
    "non-numeric": asking(0),
    "lower-range": asking(1),
    "upper-range": asking(2),
    "print-choice": asking(3),
    "deal-range": jobs.deal,
    "deal-random": jobs.deal,
    passing: code === "noChange" ? [] : jobs.pass,
    ending: "test" in values && values.test ? jobs.test : [],
    width: jobs.print,
  };
  const [method, other] = candidates[id] ?? [];
  // If it reads another answer rightly, the wrong limit may well stand where it is called.
  const isRightElsewhere =
    id !== "non-numeric" &&
    (["students-range", "lower-range", "upper-range"] as const).some(
      (each) => passes(verdicts[each]) && candidates[each]?.[0] === method,
    );
  return other || isRightElsewhere ? undefined : method;
}
