import type { VNode } from "preact";
import { worthOf } from "../../../text/points.ts";
import { Button } from "../../views/controls.tsx";
import type { About } from "./Saved.tsx";

/** Where the autograder cannot tell which ending is the win, this one answer decides the check. */
export function Endings({ desk, student }: About): VNode | null {
  const check = student.grade.checks.find(({ endings, earned }) => endings && earned === null);
  if (!check?.endings) return null;
  const { id, endings } = check;
  const choose = (isRight: boolean): Promise<void> => {
    const reason = isRight
      ? "It says rightly whether the guess won."
      : "It says that a wrong guess won, and that a right one lost.";
    const change = {
      kind: "check",
      name: id,
      value: isRight ? worthOf(check) : 0,
      reason,
    } as const;
    return desk.attempt(() => desk.decide(student.row.key, change));
  };
  return (
    <section class="card questions" aria-label="Endings">
      <h2>Which ending tells the player that they won?</h2>
      <ul>
        {[endings.right, endings.wrong].map((ending, at) => (
          <li key={ending} class="flag">
            <pre class="plain">{ending}</pre>
            <Button onClick={() => choose(at === 0)}>This is the win</Button>
          </li>
        ))}
      </ul>
      <p class="hint">If neither does, type the points for {id} below.</p>
    </section>
  );
}
