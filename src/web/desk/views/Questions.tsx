import type { VNode } from "preact";
import { FileDiff } from "../../../components/FileDiff.tsx";
import type { QuestionView } from "../../../grading/desk/rubric-view.ts";
import { groupBy } from "../../../text/group.ts";
import { Button } from "../../views/controls.tsx";
import { attemptName } from "./Attempts.tsx";
import { Signed } from "./History.tsx";
import type { About } from "./Saved.tsx";

const LABELS = { stale: "Stale", conflict: "Conflict", unread: "Unread", review: "Look again" };

/** The decisions to keep or drop, each on its own, and what has changed since they were made. */
export function Questions({ desk, student }: About): VNode | null {
  const { row, questions, since, rubric } = student;
  if (questions.length + rubric.questions.length === 0) return null;
  const settle = (question: QuestionView, keep: boolean) => (): Promise<void> =>
    desk.attempt(async () => {
      const { id } = question;
      if (questions.includes(question)) return desk.settle(row.key, id, keep);
      const moved = await desk.changeClass("rubric/settle", { seen: rubric.seen, id, keep });
      desk.changedTotals.value = moved;
    });
  const stale = questions.filter(({ kind }) => kind === "stale");
  const dropStale = (): Promise<void> =>
    desk.attempt(async () => {
      for (const { id } of stale) await desk.settle(row.key, id, false);
    });
  return (
    <section class="card questions" aria-label="Decisions to settle">
      <div class="tools">
        <h2>Keep or drop each of these</h2>
        {stale.length > 1 && (
          <Button onClick={dropStale}>Drop all {stale.length} stale decisions</Button>
        )}
      </div>
      {groupBy([...questions, ...rubric.questions], ({ topic }) => topic).map((rivals) => (
        <ul key={rivals[0].topic}>
          {rivals.map((question) => {
            const { id, kind, decided, why, canKeep } = question;
            return (
              <li key={id} class="flag">
                <p>
                  {LABELS[kind]}: <b>{decided}</b>. {why.charAt(0).toUpperCase() + why.slice(1)}.{" "}
                  <Signed {...question} />
                </p>
                <div class="tools">
                  {canKeep && <Button onClick={settle(question, true)}>Keep</Button>}
                  <Button onClick={settle(question, false)}>Drop</Button>
                </div>
              </li>
            );
          })}
        </ul>
      ))}
      {since.map(({ attempt, diffs }) => (
        <section key={attempt} class="since" tabIndex={0}>
          <h3>What has changed since {attemptName(student, attempt)}</h3>
          {diffs.map((diff) => (
            <FileDiff key={diff.path} {...diff} />
          ))}
        </section>
      ))}
    </section>
  );
}
