import type { Game } from "../../labs/lab.ts";
import { count } from "../../text/numbers.ts";
import type { Result } from "../result.ts";
import { htmlDocument } from "./document.tsx";
import { CHECK_LABELS, detailsOf, LEFT_TO_A_PERSON, summaryOf, TITLES } from "./wording.ts";

/** It names no classmate and links nowhere, so that it can be sent to the student. */
export function studentPage(game: Game, result: Result): string {
  const facts = [
    TITLES[game],
    result.program,
    result.submitted && `handed in ${result.submitted}`,
    result.late && "late",
  ];
  return htmlDocument(
    `${result.name}: ${TITLES[game]}`,
    <>
      <h1>{result.name}</h1>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <p class="lead">{summaryOf(result)}</p>
      {result.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {detailsOf(result).map(({ id, status, required, message, transcript }, at) => (
        <section key={id}>
          <h2>
            {status === "error"
              ? "Not judged"
              : `${!required ? "Not required" : at === 0 ? "Mend first" : "Then"}: ${id}`}
          </h2>
          <p>{message}</p>
          {transcript && <pre tabIndex={0}>{transcript}</pre>}
        </section>
      ))}
      {!result.openByHand && (
        <>
          <h2>All checks</h2>
          <table class="worded">
            <thead>
              <tr>
                {["Check", "Result", "Worth", "What was found"].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {result.checks.map(({ id, status, points, message }) => (
                <tr key={id}>
                  <th scope="row">{id}</th>
                  <td class={status}>{CHECK_LABELS[status]}</td>
                  <td class="tally">{count(points, "point")}</td>
                  <td>{message}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      <p>{LEFT_TO_A_PERSON[game]}</p>
    </>,
  );
}
