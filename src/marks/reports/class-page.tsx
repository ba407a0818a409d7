import type { VNode } from "preact";
import { USUAL_LABS } from "../../labs/lab.ts";
import { count } from "../../text/numbers.ts";
import type { Report, Result } from "../result.ts";
import { htmlDocument } from "./document.tsx";
import {
  CHECK_LABELS,
  commonMistakes,
  LEFT_TO_A_PERSON,
  obstacleOf,
  overviewOf,
  statusOf,
  TITLES,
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

/** `pages` has the path of each student's page, in the report's order. */
export function classPage(
  { game, submissions, unmatched = [] }: Report,
  pages: readonly string[],
): string {
  const ids = Object.keys(USUAL_LABS[game].points);
  const byHand = submissions.filter((result) => result.status === "error");
  const heading = (text: string, kind?: string): VNode => (
    <th key={text} scope="col" class={kind}>
      <button type="button">{text}</button>
    </th>
  );
  return htmlDocument(
    `${TITLES[game]}: the class`,
    <>
      <h1>{TITLES[game]}: the class</h1>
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
      <p>
        ✓ pass, ✗ fail, – not tried, ? not judged. Choose a heading to sort by it.{" "}
        {LEFT_TO_A_PERSON[game]}
      </p>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {["Name", "Id", "Handed in", "Status", "Score", "Unjudged"].map((text) =>
                heading(text),
              )}
              {ids.map((id) => heading(id, "mark"))}
            </tr>
          </thead>
          <tbody>
            {submissions.map((result, at) => (
              <Row key={pages[at]} result={result} page={pages[at] as string} ids={ids} />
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
              <td>{causes.map(([cause, times]) => `${cause} (${times})`).join("; ")}</td>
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

function Row({
  result,
  page,
  ids,
}: {
  result: Result;
  page: string;
  ids: readonly string[];
}): VNode {
  return (
    <tr>
      <th scope="row">
        <a href={encodeURI(page)}>{result.name}</a>
      </th>
      <td>{result.id}</td>
      <td>{result.submitted ?? (result.late && "late")}</td>
      <td class={result.status}>{statusOf(result)}</td>
      <td data-key={result.score ?? -1}>
        {result.score !== null && `${result.score}/${result.maxScore}`}
      </td>
      <td>{result.unjudged}</td>
      {ids.map((id) => {
        const status = result.checks.find((check) => check.id === id)?.status;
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
