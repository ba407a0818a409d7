import type { VNode } from "preact";
import { readDays, readPoints } from "../../../text/points.ts";
import { Button } from "../../views/controls.tsx";
import { studentPath } from "../model/server.ts";
import { HOLD, useKeys } from "./keys.ts";
import { type About, fieldId, Saved } from "./Saved.tsx";

/** What only she can give: the points by hand, the days late, and a comment. */
export function Grades(about: About): VNode {
  const { desk, student } = about;
  const { row, mark } = student;
  const isOpen = mark.checks.some((check) => check.earned === null);
  return (
    <section class="card marks" aria-label="Marks">
      <h2 class="total">
        {mark.total ?? "?"} <span>of {mark.outOf}</span>
      </h2>
      <p class="hint">
        {row.toDo.length > 0 ? `Needs you for: ${row.toDo.join(", ")}` : "Finished"}
      </p>
      <p class="saved number">
        <span>checks</span> <b>{isOpen ? "?" : row.score}</b> <span>of {mark.maxScore}</span>
      </p>
      {mark.byHand.map(({ name, points, earned }) => (
        <Saved
          {...about}
          key={name}
          label={name}
          kind="number"
          value={earned}
          isOpen={earned === null}
          save={(text) =>
            desk.decide(row.key, { kind: "byHand", name, value: readPoints(text, points, name) })
          }
        >
          <span>of {points}</span>
        </Saved>
      ))}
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
  const { row, mark, late } = student;
  const setDays = (value: number | null): Promise<void> =>
    desk.decide(row.key, { kind: "daysLate", value });
  const facts = [
    row.handedIn && `Handed in ${row.handedIn}.`,
    late && mark.daysLate !== 0 && `Due ${late.due}.`,
    !late &&
      (mark.late || mark.daysLate !== 0) &&
      "It costs nothing: the lab file sets no penalty.",
    student.daysLate !== 0 && mark.daysLate === 0 && "Lateness is waived.",
  ];
  return (
    <>
      <Saved
        {...about}
        label="days late"
        kind="number"
        value={mark.daysLate}
        isOpen={mark.daysLate === null}
        save={(text) => setDays(readDays(text))}
      >
        <span>{mark.penalty > 0 && `−${mark.penalty}`}</span>
      </Saved>
      <p class="hint tools">
        <span>{facts.filter(Boolean).join(" ")}</span>
        {mark.daysLate !== 0 && (
          <Button onClick={() => desk.attempt(() => setDays(0))}>Waive</Button>
        )}
      </p>
    </>
  );
}

function Comment(about: About): VNode {
  const { desk, student } = about;
  const { row, mark } = student;
  const id = fieldId(student, "comment");
  const save = (text: string): Promise<void> =>
    desk.decide(row.key, { kind: "comment", value: text.trim() || null });
  const add = (phrase: string): void => {
    const before = desk.drafts.all.value.get(id)?.text ?? mark.comment ?? "";
    if (before.split("\n").includes(phrase)) return;
    desk.drafts.set(id, { text: `${before.trim()}\n${phrase}`.trim(), owner: row.name, save });
    desk.drafts.commit(id);
  };
  const phrases = desk.phrases.value;
  useKeys(Object.fromEntries(phrases.map((phrase, at) => [at + 1, () => add(phrase)])));
  return (
    <>
      <Saved {...about} label="comment" kind="lines" value={mark.comment} save={save} />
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
