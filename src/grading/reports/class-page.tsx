import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { checksOf, type Lab } from "../../labs/lab.ts";
import { count } from "../../text/numbers.ts";
import { shareOf } from "../../text/points.ts";
import type { Report } from "../grade.ts";
import type { Result } from "../result.ts";
import type { FiledGrade } from "../store/work.ts";
import { htmlDocument } from "./document.tsx";
import {
  CHECK_LABELS,
  commonMistakes,
  findingOf,
  obstacleOf,
  overviewOf,
  scoreAsDecided,
} from "./wording.ts";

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

export function classPage(lab: Lab, { submissions, unmatched = [] }: Report<FiledGrade>): string {
  const ids = checksOf(lab).map(([id]) => id);
  const byHand = submissions.filter((result) => result.status === "error");
  const heading = (text: string, kind?: string): VNode => (
    <th key={text} scope="col" class={kind}>
      <button type="button">{text}</button>
    </th>
  );
  return htmlDocument(
    `${lab.title}: the class`,
    <>
      <h1>{lab.title}: the class</h1>
      <p class="lead">{overviewOf(submissions)}</p>
      <Mistakes results={submissions} />
      <List
        title="To look at by hand"
        items={byHand.map(
          (it) =>
            `${it.name}: ${obstacleOf(it) ?? "A check that is not required kept others from being tried."}`,
        )}
      />
      <List title="Entries that fit nobody" items={unmatched} />
      <h2>Students</h2>
      <p>✓ pass, ✗ fail, – not tried, ? not judged. Choose a heading to sort by it.</p>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {["Name", "Id", "Handed in", "Found", "Score", "Final mark", "To do"].map((text) =>
                heading(text),
              )}
              {ids.map((id) => heading(id, "mark"))}
            </tr>
          </thead>
          <tbody>
            {submissions.map((mark) => (
              <Row key={mark.page} lab={lab} mark={mark} />
            ))}
          </tbody>
        </table>
      </div>
    </>,
    SORT_ON_CLICK,
  );
}

function Mistakes({ results }: { results: readonly Result[] }): VNode | null {
  const mistakes = commonMistakes(results);
  if (mistakes.length === 0) return null;
  return (
    <>
      <h2>Commonest mistakes</h2>
      <table class="worded">
        <thead>
          <tr>
            <th>Check</th>
            <th>Failed by</th>
            <th>Likely causes</th>
          </tr>
        </thead>
        <tbody>
          {mistakes.map(({ id, students, causes }) => (
            <tr key={id}>
              <th scope="row">{id}</th>
              <td class="tally">
                <span class="bar" style={{ width: `${(8 * students) / results.length}rem` }} />
                {count(students, "student")}
              </td>
              <td>{causes}</td>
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

/** A student's row, exactly as it stands in the page. */
export function classRow(lab: Lab, mark: FiledGrade): string {
  return render(<Row lab={lab} mark={mark} />);
}

function Row({ lab, mark }: { lab: Lab; mark: FiledGrade }): VNode {
  const share = (points: number | null, outOf: number): VNode => (
    <td data-key={shareOf(points, outOf)}>{points !== null && `${points}/${outOf}`}</td>
  );
  return (
    <tr>
      <th scope="row">
        <a href={encodeURI(mark.page)}>{mark.name}</a>
      </th>
      <td>{mark.id}</td>
      <td>{mark.submitted ?? (mark.late && "late")}</td>
      <td class="tally">{findingOf(mark)}</td>
      {share(scoreAsDecided(mark), mark.maxScore)}
      {share(mark.total, mark.outOf)}
      <td>{[...mark.toDecide, ...mark.toReview].join(", ")}</td>
      {checksOf(lab).map(([id]) => {
        const status = mark.checks.find((check) => check.id === id)?.status;
        return (
          <td key={id} class={`mark ${status ?? ""}`} data-key={status ?? ""}>
            {status && (
              <span role="img" aria-label={CHECK_LABELS[status]}>
                {SIGNS[status]}
              </span>
            )}
          </td>
        );
      })}
    </tr>
  );
}
