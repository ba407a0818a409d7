// The candy handout's six methods, found by what they do and not by what they are called.

import type { JavaMethod } from "../../text/java.ts";
import { narrowed } from "../../text/narrow.ts";
import type { Action, JavaProgram } from "./calls.ts";

export const JOBS = {
  readInteger: "read an integer",
  readEven: "read an even integer",
  deal: "deal",
  print: "print",
  pass: "pass",
  test: "test for the end",
};

export type Job = keyof typeof JOBS;

export interface Design {
  readonly main: JavaMethod;
  /** The candidates for each job, the likeliest first. */
  readonly jobs: Record<Job, readonly JavaMethod[]>;
  /** The method that puts each question, in the order of the game. */
  readonly questions: readonly JavaMethod[];
}

const NUMBER = /^(int|long|short|Integer|double)$/;
const NO_LIMIT = /^(String|boolean|char|Scanner|BufferedReader|Random|(Array)?List<.*>)$|\[\]$/;

/** The parameters that may carry limits: numbers, and objects such as a range. */
export function limitsOf({ parameters }: JavaMethod): { numbers: string[]; objects: string[] } {
  const namesOf = (test: (type: string) => boolean): string[] =>
    parameters.flatMap(({ name, type }) => (test(type) ? name : []));
  return {
    numbers: namesOf((type) => NUMBER.test(type)),
    objects: namesOf((type) => !NUMBER.test(type) && !NO_LIMIT.test(type)),
  };
}

export function takesLimits(method: JavaMethod): boolean {
  const { numbers, objects } = limitsOf(method);
  return numbers.length >= 2 || objects.length > 0;
}

export function findJobs(program: JavaProgram, main: JavaMethod): Design {
  const methods = program.reachable(main).filter((method) => method !== main);
  const doing = (...actions: Action[]): JavaMethod[] =>
    methods.filter((method) => program.does(method, ...actions));
  const not =
    (action: Action) =>
    (method: JavaMethod): boolean =>
      !program.does(method, action);
  const isAbove = (one: JavaMethod, other: JavaMethod): boolean =>
    program.reachedFrom(one).includes(other) && !program.reachedFrom(other).includes(one);
  /** A method that only calls the one that does the job is not it. */
  const innermost = (some: JavaMethod[]): JavaMethod[] =>
    some.filter((method) => !some.some((other) => isAbove(method, other)));
  const outermost = (some: JavaMethod[]): JavaMethod[] =>
    some.filter((method) => !some.some((other) => isAbove(other, method)));

  const asked = questionsFrom(main, program, [main]);
  // A name, or "Press Enter to begin", may come before the lab's questions.
  const first = asked.findIndex((method) => takesLimits(method) || program.does(method, "parses"));
  const questions = asked.slice(Math.max(first, 0));
  const ofNumbers = questions.slice(0, 3);
  const readInteger = narrowed(ofNumbers, [not("testsParity")])[0];
  // However it tests for that, the method that reads the limits is the one for even numbers.
  const evens = ofNumbers.filter(
    (method) => method !== readInteger || program.does(method, "testsParity"),
  );
  const passes = doing("halves", "usesPiles").filter(not("rolls")).filter(not("reads"));
  const printing = doing("prints", "usesPiles").filter(not("reads"));
  const tests = doing("usesPiles")
    .filter(({ returns }) => /^boolean$/i.test(returns))
    .filter(not("reads"));
  const setsWidth = (method: JavaMethod): boolean =>
    program
      .reachedFrom(method)
      .some(({ file, body }) => /%-?\d+[ds]|\b4\b/.test(file.textOf(body)));
  const jobs = {
    readInteger: readInteger ? [readInteger] : [],
    readEven: [...new Set(narrowed(evens, [(method) => method !== readInteger]))],
    deal: outermost(narrowed(doing("rolls", "usesPiles").filter(not("reads")), [takesLimits])),
    print: innermost(narrowed(printing, [setsWidth, not("halves")])),
    pass: innermost(narrowed(passes, [(method) => program.does(method, "looksAtNeighbor")])),
    test: outermost(narrowed(tests, [not("halves")])),
  };
  if (jobs.deal.length === 0) jobs.deal = innermost(doing("rolls", "usesPiles"));
  return { main, jobs, questions };
}

/** Looks through a method that only gathers the questions, or only words one. */
function questionsFrom(method: JavaMethod, program: JavaProgram, path: JavaMethod[]): JavaMethod[] {
  const readers = program
    .calledBy(method)
    .filter((each) => !path.includes(each) && program.does(each, "reads"));
  return readers.flatMap((reader) => {
    const isPlaying = program.does(reader, "rolls") || program.does(reader, "halves", "usesPiles");
    if (takesLimits(reader) && !isPlaying && reader.returns !== "void") return [reader];
    const inner = questionsFrom(reader, program, [...path, reader]);
    const isStep = reader.returns === "void" && !takesLimits(reader);
    const gathers = inner.length > 0 && (isPlaying || isStep || inner.some(takesLimits));
    return gathers ? inner : [reader];
  });
}
