import type { VNode } from "preact";
import { type Diff, FileDiff } from "../../components/FileDiff.tsx";
import { Finding } from "../../components/Finding.tsx";
import type { Lab } from "../../labs/lab.ts";
import { requirementOf } from "../../labs/requirements.ts";
import { sizeInWords } from "../../text/files.ts";
import { count } from "../../text/numbers.ts";
import type { AttemptFile } from "../attempt.ts";
import type { Grade } from "../grade.ts";
import { CHECK_LABELS } from "../result.ts";
import { htmlDocument } from "./document.tsx";
import { Items, LineComments, Methods } from "./feedback.tsx";
import { mistakesOf } from "./mistakes.ts";
import { failedChecksOf, leftToAPerson, pointsOf, summaryOf } from "./wording.ts";

interface Extras {
  readonly files?: readonly AttemptFile[];
  /** What could not be opened. */
  readonly problems?: readonly string[];
  readonly diffs: readonly Diff[];
  /** The command that a person gave for starting the program. */
  readonly run?: string;
}

const MOST_FILES = 100;

/** It names no classmate and links nowhere, so that it can be sent to the student. */
export function studentPage(lab: Lab, grade: Grade, extras: Extras): string {
  const facts = [
    lab.title,
    grade.program,
    grade.toolchain,
    grade.submitted && `submitted ${grade.submitted}`,
    grade.late && "late",
  ];
  // The autograder's notes, and its reasons for asking a person, are for the staff.
  const details = failedChecksOf({ checks: mistakesOf(grade) });
  return htmlDocument(
    `${grade.name}: ${lab.title}`,
    <>
      <h1>{grade.name}</h1>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <Summary grade={grade} />
      {grade.comment && (
        <>
          <h2>Comments</h2>
          <p class="comment">{grade.comment}</p>
        </>
      )}
      {[...(grade.unmet ?? []), ...(extras.problems ?? [])].map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      <Items grade={grade} />
      <LineComments grade={grade} />
      {details.map(({ id, required, message, transcript, site }, at) => (
        <section key={id}>
          <h2>{`${!required ? "Not required" : at === 0 ? "Fix first" : "Then"}: ${id}`}</h2>
          <Finding
            requirement={`The lab asks: ${requirementOf(lab, id)}`}
            message={message}
            transcript={transcript}
            site={site}
          />
        </section>
      ))}
      {(!grade.openByHand || grade.checks.some((check) => check.decided)) && (
        <Checks grade={grade} />
      )}
      <Methods grade={grade} />
      <Fixes {...extras} />
      {extras.files && <Files files={extras.files} />}
    </>,
  );
}

function Summary({ grade }: { grade: Grade }): VNode {
  const { total, outOf, checks, byHand, daysLate, penalty, maxScore } = grade;
  const parts = [
    [
      "Program",
      checks.some((check) => check.earned === null)
        ? "not all graded yet"
        : `${pointsOf(checks)} of ${maxScore}`,
    ],
    ...byHand.map(({ name, earned, points }) => [
      name.charAt(0).toUpperCase() + name.slice(1),
      earned === null ? "not graded yet" : `${earned} of ${points}`,
    ]),
    ...(grade.deduction ? [["Language and files", `−${grade.deduction}`]] : []),
    ...(penalty > 0 ? [[`${count(daysLate ?? 0, "day")} late`, `−${penalty}`]] : []),
  ];
  const isUntouched = total === null && ![...checks, ...byHand].some((part) => part.decided);
  if (isUntouched) {
    return (
      <>
        <p class="lead">{summaryOf(grade)}</p>
        <p>This is not the final grade. {leftToAPerson(grade)}</p>
      </>
    );
  }
  return (
    <>
      <p class="lead">{total === null ? "Not final yet." : `Final grade: ${total} of ${outOf}`}</p>
      <table class="sum">
        <tbody>
          {parts.map(([name, points]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Fixes({ diffs, run }: Extras): VNode | null {
  if (diffs.length === 0 && run === undefined) return null;
  return (
    <section>
      <h2>Changed for the check</h2>
      <p>
        A copy of your work was changed, to be checked again. What you submitted is kept as it was.
        Lines with - were taken out, and lines with + put in.
      </p>
      {run !== undefined && (
        <p>
          It was started with <code>{run}</code>
        </p>
      )}
      {diffs.map((diff) => (
        <FileDiff key={diff.path} {...diff} />
      ))}
    </section>
  );
}

function Checks({ grade }: { grade: Grade }): VNode {
  return (
    <>
      <h2>All checks</h2>
      <table class="worded">
        <thead>
          <tr>
            {["Check", "Result", "Points", "What was found"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grade.checks.map(({ id, status, points, bonus, earned, decided, reason, message }) => (
            <tr key={id}>
              <th scope="row">{id}</th>
              <td class={decided ? "" : status}>{decided ? "by hand" : CHECK_LABELS[status]}</td>
              <td class="tally">
                {points > 0 || bonus ? `${earned ?? "?"} of ${points}` : "not required"}
                {bonus && `, with a bonus of up to ${bonus}`}
              </td>
              <td>
                {decided && <p class="comment">{reason ?? "Decided by your grader."}</p>}
                {(!decided || status === "fail") &&
                  (status === "error" ? "A person grades this." : message)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Files({ files }: { files: readonly AttemptFile[] }): VNode {
  return (
    <>
      <h2>What you submitted</h2>
      <ul>
        {files.slice(0, MOST_FILES).map(({ path, size = 0 }) => (
          <li key={path}>
            {path} ({sizeInWords(size)})
          </li>
        ))}
        {files.length > MOST_FILES && <li>and {count(files.length - MOST_FILES, "more file")}</li>}
        {files.length === 0 && <li>Nothing that could be opened.</li>}
      </ul>
    </>
  );
}
