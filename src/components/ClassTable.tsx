// The class as a table, for the desk and for the grading folder's index.html.
import type { ComponentChildren, VNode } from "preact";
import { count } from "../text/numbers.ts";
import { shareOf } from "../text/points.ts";

export interface ClassRow {
  readonly name: string;
  readonly id?: string;
  readonly submitted: string;
  readonly daysLate: number | null;
  /** What the autograder found, in a few words. */
  readonly finding: string;
  /** The names of the student's mistakes. */
  readonly failed: readonly string[];
  /** With the graders' decisions. */
  readonly score: number | null;
  readonly maxScore: number;
  readonly total: number | null;
  readonly outOf: number;
  /** Why the student still needs a grader. */
  readonly toDo: readonly string[];
}

/** The columns, each with what it sorts by. */
export const SORT_KEYS = {
  Student: (row: ClassRow): string => row.name,
  Submitted: (row: ClassRow): string => row.submitted,
  Found: (row: ClassRow): number => (row.score === null ? 99 : row.failed.length),
  Checks: (row: ClassRow): number => shareOf(row.score, row.maxScore),
  "Final grade": (row: ClassRow): number => shareOf(row.total, row.outOf),
  "To do": (row: ClassRow): string => row.toDo.join(),
};

export type Heading = keyof typeof SORT_KEYS;

export interface Order {
  readonly by: Heading;
  readonly isDescending: boolean;
}

interface TableProps {
  readonly order?: Order;
  readonly onSort?: (heading: Heading) => void;
  readonly moreHeadings?: ComponentChildren;
  /** The table's body. */
  readonly children: ComponentChildren;
}

export function ClassTable({ order, onSort, moreHeadings, children }: TableProps): VNode {
  const direction = order?.isDescending ? "descending" : "ascending";
  return (
    <div class="scroll">
      <table class="class">
        <thead>
          <tr>
            {(Object.keys(SORT_KEYS) as Heading[]).map((heading) => (
              <th
                key={heading}
                scope="col"
                aria-sort={heading === order?.by ? direction : undefined}
              >
                <button type="button" onClick={() => onSort?.(heading)}>
                  {heading}
                </button>
              </th>
            ))}
            {moreHeadings}
          </tr>
        </thead>
        {children}
      </table>
    </div>
  );
}

interface LineProps {
  readonly row: ClassRow;
  readonly href: string;
  /** Further cells. */
  readonly children?: ComponentChildren;
}

export function StudentLine({ row, href, children }: LineProps): VNode {
  const { name, id, submitted, daysLate, finding, score, maxScore, total, outOf, toDo } = row;
  return (
    <tr>
      <th scope="row">
        <a href={href}>{name}</a> {id !== name && <small>{id}</small>}
      </th>
      <td data-key={submitted}>{daysLate ? `${count(daysLate, "day")} late` : submitted}</td>
      <td data-key={SORT_KEYS.Found(row)}>{finding}</td>
      <td data-key={SORT_KEYS.Checks(row)}>
        {score !== null && `${score} of ${maxScore}`}
        {score !== null && <Bar share={shareOf(score, maxScore)} />}
      </td>
      <td data-key={SORT_KEYS["Final grade"](row)}>
        {total !== null && <b>{`${total} of ${outOf}`}</b>}
      </td>
      <td class="to-do">{toDo.join(", ") || <span class="done">✓ finished</span>}</td>
      {children}
    </tr>
  );
}

export function Bar({ share }: { readonly share: number }): VNode {
  return <i class="share" style={{ "--share": `${100 * share}%` }} />;
}
