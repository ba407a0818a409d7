// Sharing a class among graders, and how each of them is doing.
import { UserError } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { mean } from "../../text/numbers.ts";
import { toHundredths } from "../../text/points.ts";
import { isSameGrader } from "../../text/words.ts";
import type { GradedPart } from "../grade.ts";
import type { StudentRecord } from "../record.ts";

export interface GraderSummary {
  /** None for the whole class. */
  readonly name?: string;
  readonly assigned: number;
  readonly finished: number;
  /** For each part that is graded by hand: the mean of the grades that this grader gave. */
  readonly parts: readonly { name: string; points: number; graded: number; mean?: number }[];
}

/** The students who get another grader. Whoever has begun with a student keeps them. */
export function splitEvenly(
  records: readonly StudentRecord[],
  names: readonly string[],
): Map<StudentRecord, string> {
  const team = groupBy(names, (name) => name.toLowerCase()).map(([name]) => ({ name, load: 0 }));
  if (team.length === 0) throw new UserError("Name the graders, with commas between them.");
  const share = Math.floor(records.length / team.length);
  const isBegun = ({ grade }: StudentRecord): boolean =>
    grade.byHand.some(({ decided }) => decided);
  const moving = [...records.filter(isBegun), ...records.filter((each) => !isBegun(each))].filter(
    (record) => {
      const present = team.find(({ name }) => isSameGrader(name, record.grade.grader));
      const stays = present && (isBegun(record) || present.load < share);
      if (stays) present.load++;
      return !stays;
    },
  );
  const moves = new Map<StudentRecord, string>();
  for (const record of moving) {
    const freest = team.reduce((least, other) => (other.load < least.load ? other : least));
    freest.load++;
    if (freest.name !== record.grade.grader) moves.set(record, freest.name);
  }
  return moves;
}

/** A line for each grader, and then one for the class. */
export function summaryOfTeam(records: readonly StudentRecord[]): GraderSummary[] {
  const given = records.flatMap((record) =>
    record.grade.byHand.flatMap((part) =>
      part.decided ? { part, by: graderOf(part, record) } : [],
    ),
  );
  const named = [...records.map(({ grade }) => grade.grader), ...given.map(({ by }) => by)];
  const names = groupBy(
    named.flatMap((name) => name ?? []),
    (name) => name.toLowerCase(),
  ).map(([name]) => name);
  return [...names.sort(), undefined].map((name) => {
    const isTheirs = (grader?: string): boolean => !name || isSameGrader(name, grader);
    const assigned = records.filter(({ grade }) => isTheirs(grade.grader));
    const parts = Object.entries(records[0]?.lab.byHand ?? {}).map(([part, points]) => {
      const earned = given.flatMap((each) =>
        each.part.name === part && isTheirs(each.by) ? (each.part.earned ?? []) : [],
      );
      const average = earned.length > 0 ? toHundredths(mean(earned)) : undefined;
      return { name: part, points, graded: earned.length, mean: average };
    });
    const finished = assigned.filter(({ grade }) => grade.total !== null).length;
    return { name, assigned: assigned.length, finished, parts };
  });
}

/** A spreadsheet does not say who typed into it, so that is taken to be the student's grader. */
function graderOf(
  { name, items }: GradedPart,
  { inForce, grade }: StudentRecord,
): string | undefined {
  const decision = inForce.find(
    (each) => each.kind === (items ? "items" : "byHand") && each.name === name,
  );
  return decision?.from ? (grade.grader ?? decision.author) : decision?.author;
}
