import type { VNode } from "preact";
import { FileDiff } from "../../../components/FileDiff.tsx";
import { Button } from "../../views/controls.tsx";
import { attemptName } from "./Attempts.tsx";
import { Signed } from "./History.tsx";
import type { About } from "./Saved.tsx";

const LABELS = { stale: "Stale", conflict: "Conflict", unread: "Unread", review: "Look again" };

/** The decisions to keep or drop, each on its own, and what has changed since they were made. */
export function Questions({ desk, student }: About): VNode | null {
  const { row, questions, since } = student;
  if (questions.length === 0) return null;
  const settle = (id: string, keep: boolean) => (): Promise<void> =>
    desk.attempt(() => desk.settle(row.key, id, keep));
  return (
    <section class="card questions" aria-label="Decisions to settle">
      <h2>Keep or drop each of these</h2>
      <ul>
        {questions.map(({ id, kind, decided, why, canKeep, ...signature }) => (
          <li key={id} class="flag">
            <p>
              {LABELS[kind]}: <b>{decided}</b>. {why.charAt(0).toUpperCase() + why.slice(1)}.{" "}
              <Signed {...signature} />
            </p>
            {canKeep && <Button onClick={settle(id, true)}>Keep</Button>}
            <Button onClick={settle(id, false)}>Drop</Button>
          </li>
        ))}
      </ul>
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
