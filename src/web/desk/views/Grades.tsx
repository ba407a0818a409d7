import { Fragment, type VNode } from "preact";
import { readOwnDue } from "../../../labs/due.ts";
import { readDays, readPoints } from "../../../text/points.ts";
import { Button } from "../../views/controls.tsx";
import { studentPath } from "../model/server.ts";
import { HOLD, useKeys } from "./keys.ts";
import { Rubric } from "./Rubric.tsx";
import { type About, fieldId, Saved } from "./Saved.tsx";

/** What only a grader can give: the points by hand, the days late, and a comment. */
export function Grades(about: About): VNode {
  const { desk, student } = about;
  const { row, grade } = student;
  const isOpen = grade.checks.some((check) => check.earned === null);
  return (
    <section class="card grades" aria-label="Grades">
      <h2 class="total">
        {grade.total ?? "?"} <span>of {grade.outOf}</span>
      </h2>
      <p class="hint">
        {row.toDo.length > 0 ? `Needs you for: ${row.toDo.join(", ")}` : "Finished"}
      </p>
      <p role="status" class="hint">
        {desk.changedTotals.value.join(" ")}
      </p>
      <p class="saved number">
        <span>checks</span> <b>{isOpen ? "?" : row.score}</b> <span>of {grade.maxScore}</span>
      </p>
      {grade.byHand.map(({ name, points, earned }, at) => (
        <Fragment key={name}>
          <Saved
            {...about}
            label={name}
            kind="number"
            value={student.parts[at]?.typed}
            placeholder={earned?.toString()}
            isOpen={earned === null}
            save={(text) => {
              desk.usesItems &&= !student.rubric.items.some(({ part }) => part === name);
              return desk.decide(row.key, {
                kind: "byHand",
                name,
                value: readPoints(text, points, name),
              });
            }}
          >
            <span>of {points}</span>
          </Saved>
          <Rubric {...about} part={name} at={at} />
        </Fragment>
      ))}
      {(grade.unmet || grade.deduction !== undefined) && (
        <Saved
          {...about}
          label="deduction for its language or files"
          kind="number"
          value={grade.deduction}
          isOpen={grade.deduction === undefined}
          save={(text) =>
            desk.decide(row.key, {
              kind: "deduction",
              value: readPoints(text, grade.outOf, "The deduction"),
            })
          }
        />
      )}
      <Lateness {...about} />
      <Comment {...about} />
      <Button main onClick={() => desk.goOn(row.key)}>
        Save and go on <kbd>Ctrl+Enter</kbd>
      </Button>
      <a href={`api/${studentPath(row.key, "page")}`} target="_blank" rel="noreferrer">
        The page that the student gets
      </a>
    </section>
  );
}

function Lateness(about: About): VNode {
  const { desk, student } = about;
  const { row, grade, late } = student;
  const setDays = (value: number | null): Promise<void> =>
    desk.decide(row.key, { kind: "daysLate", value });
  const byTime = student.attempts.find(({ id }) => id === grade.attempt)?.daysLate;
  const facts = [
    row.submitted && `Submitted ${row.submitted}.`,
    late && (grade.daysLate !== 0 || grade.due) && `The class's due date is ${late.due}.`,
    !late &&
      (grade.late || grade.daysLate !== 0) &&
      "It costs nothing: the lab file sets no penalty.",
    byTime !== 0 && grade.daysLate === 0 && "Lateness is waived.",
  ];
  return (
    <>
      <Saved
        {...about}
        label="days late"
        kind="number"
        value={grade.daysLate}
        isOpen={grade.daysLate === null}
        save={(text) => setDays(readDays(text))}
      >
        <span>{grade.penalty > 0 && `−${grade.penalty}`}</span>
      </Saved>
      <p class="hint tools">
        <span>{facts.filter(Boolean).join(" ")}</span>
        {grade.daysLate !== 0 && (
          <Button onClick={() => desk.attempt(() => setDays(0))}>Waive</Button>
        )}
      </p>
      {late && (byTime !== 0 || grade.due) && (
        <Saved
          {...about}
          label="extension to"
          kind="line"
          placeholder="their own due date"
          value={grade.due}
          save={(text) => desk.decide(row.key, { kind: "due", value: readOwnDue(text) })}
        />
      )}
    </>
  );
}

function Comment(about: About): VNode {
  const { desk, student } = about;
  const { row, grade } = student;
  const id = fieldId(student, "comment");
  const save = (text: string): Promise<void> =>
    desk.decide(row.key, { kind: "comment", value: text.trim() || null });
  const add = (phrase: string): void => {
    const before = desk.drafts.all.value.get(id)?.text ?? grade.comment ?? "";
    if (before.split("\n").includes(phrase)) return;
    desk.drafts.set(id, { text: `${before.trim()}\n${phrase}`.trim(), owner: row.name, save });
    desk.drafts.commit(id);
  };
  const phrases = desk.phrases.value;
  useKeys(Object.fromEntries(phrases.map((phrase, at) => [at + 1, () => add(phrase)])));
  return (
    <>
      <Saved {...about} label="comment" kind="lines" value={grade.comment} save={save} />
      <div class="phrases">
        {phrases.map((phrase, at) => (
          <button key={phrase} type="button" title={phrase} onClick={() => add(phrase)}>
            <kbd>{`${HOLD}+${at + 1}`}</kbd> {phrase}
          </button>
        ))}
      </div>
    </>
  );
}
