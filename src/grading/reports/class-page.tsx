import memoize from "memoize";
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { Bar, ClassTable, StudentLine } from "../../components/ClassTable.tsx";
import { checksOf, type Lab } from "../../labs/lab.ts";
import { count } from "../../text/numbers.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import type { Setup } from "../store/setup.ts";
import { classRowOf } from "./class-row.ts";
import { htmlDocument } from "./document.tsx";
import { type CommonMistake, commonMistakes, mistakesOf, statusAsDecided } from "./mistakes.ts";
import { obstacleOf, overviewOf } from "./wording.ts";

const SIGNS = { pass: "✓", fail: "✗", skip: "–", error: "?" };

const SORT_ON_CLICK = `
for (const button of document.querySelectorAll("th button")) button.onclick = () => {
  const heading = button.parentElement;
  const body = heading.closest("table").tBodies[0];
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const key = (row) => row.cells[heading.cellIndex].dataset.key ?? row.cells[heading.cellIndex].textContent;
  const order = (a, b) => a - b || a.localeCompare(b, "en", { numeric: true });
  body.append(...[...body.rows].sort((a, b) => sign * order(key(a), key(b))));
};`;

const ROWS_GO_HERE = "<!-- rows -->";

/** The rows are most of the page, so each is made once for each state of its student. */
const partsOf = memoize(
  ({ lab, grade }: StudentRecord) => ({
    row: Buffer.from(classRow(lab, grade)),
    failed: mistakesOf(grade),
  }),
  { cache: new WeakMap() },
);

export function classPage(
  { settings: { lab }, unmatched = [] }: Setup,
  records: readonly StudentRecord[],
): Buffer {
  const [submissions, parts] = [records.map(({ grade }) => grade), records.map(partsOf)];
  const mistakes = commonMistakes(parts.flatMap(({ failed }) => failed));
  const byHand = submissions.filter((grade) => statusAsDecided(grade) === "error");
  const checkHeadings = checksOf(lab).map(([id]) => (
    <th key={id} scope="col" class="sign">
      <button type="button">{id}</button>
    </th>
  ));
  const [before = "", after = ""] = htmlDocument(
    `${lab.title}: the class`,
    <>
      <h1>{lab.title}: the class</h1>
      <p class="lead">{overviewOf(submissions)}</p>
      <Mistakes mistakes={mistakes} classSize={submissions.length} />
      <List
        title="Needs manual grading"
        items={byHand.map(
          (grade) =>
            `${grade.name}: ${obstacleOf(grade) ?? "A check that is not required kept others from being tried."}`,
        )}
      />
      <List title="Unmatched files" items={unmatched} />
      <h2>Students</h2>
      <p>✓ pass, ✗ fail, – not tried, ? needs manual grading. Choose a heading to sort by it.</p>
      <ClassTable moreHeadings={checkHeadings}>
        <tbody dangerouslySetInnerHTML={{ __html: ROWS_GO_HERE }} />
      </ClassTable>
    </>,
    SORT_ON_CLICK,
  ).split(ROWS_GO_HERE);
  return Buffer.concat([Buffer.from(before), ...parts.map(({ row }) => row), Buffer.from(after)]);
}

function Mistakes(props: { mistakes: readonly CommonMistake[]; classSize: number }): VNode | null {
  const { mistakes, classSize } = props;
  if (mistakes.length === 0) return null;
  return (
    <>
      <h2>Most common mistakes</h2>
      <table class="worded">
        <thead>
          <tr>
            <th>Mistake</th>
            <th>Made by</th>
          </tr>
        </thead>
        <tbody>
          {mistakes.map(({ name, students }) => (
            <tr key={name}>
              <td>{name}</td>
              <td class="tally">
                {count(students, "student")}
                <Bar share={students / classSize} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function List({ title, items }: { title: string; items: readonly string[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </>
  );
}

function classRow(lab: Lab, grade: FiledGrade): string {
  return render(
    <StudentLine row={classRowOf(grade)} href={encodeURI(grade.page)}>
      {checksOf(lab).map(([id]) => {
        const status = grade.checks.find((check) => check.id === id)?.status;
        return (
          <td key={id} class={`sign ${status ?? ""}`}>
            {status && SIGNS[status]}
          </td>
        );
      })}
    </StudentLine>,
  );
}
