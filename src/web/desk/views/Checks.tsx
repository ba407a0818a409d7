import type { VNode } from "preact";
import { Finding } from "../../../components/Finding.tsx";
import type { GradedCheck } from "../../../grading/grade.ts";
import { readPoints, worthOf } from "../../../text/points.ts";
import { Button } from "../../views/controls.tsx";
import { type About, Saved } from "./Saved.tsx";

const WORDS = { pass: "✓ pass", fail: "✗ failed", skip: "– not tried", error: "? grade by hand" };
const ORDER = ["fail", "error", "skip", "pass"];

/** Each check with what it requires, its evidence and its points. The failed ones come first. */
export function Checks(about: About): VNode {
  const { desk, student } = about;
  const { row, grade } = student;
  const open = grade.checks.filter((check) => check.earned === null);
  const giveOpen = (share: 0 | 1): Promise<void> => {
    const changes = open.map(
      (check) => ({ kind: "check", name: check.id, value: share * worthOf(check) }) as const,
    );
    return desk.attempt(() => desk.decide(row.key, ...changes));
  };
  return (
    <section class="card checks">
      <div class="tools">
        <h2>
          Checks: {row.finding} <small>{grade.program}</small>
        </h2>
        {open.length > 0 && (
          <Button onClick={() => giveOpen(1)}>Give full points for the rest</Button>
        )}
        {open.length > 0 && <Button onClick={() => giveOpen(0)}>Give 0 for the rest</Button>}
      </div>
      {grade.checks
        .toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
        .map((check) => (
          <Check {...about} key={check.id} check={check} />
        ))}
    </section>
  );
}

function Check({ check, ...about }: About & { readonly check: GradedCheck }): VNode {
  const { desk, student } = about;
  const { id, status, earned, reason, message, transcript, site } = check;
  const points = worthOf(check);
  const { key } = student.row;
  // The points and the reason are one decision, and either may be typed while the other is saving.
  const revise = (change: { value?: number | null; reason?: string }): Promise<void> =>
    desk.revise(key, ({ grade }) => {
      const now = grade.checks.find((check) => check.id === id);
      if (now?.earned === null && !("value" in change)) throw new Error("Give the points first.");
      return {
        kind: "check",
        name: id,
        value: now?.earned ?? null,
        reason: now?.reason,
        ...change,
      };
    });
  return (
    <div class={`check ${status}`}>
      <h3>
        {id} <span class="word">{WORDS[status]}</span>
      </h3>
      <Finding
        requirement={student.requirements[id]}
        message={message === student.grade.openByHand ? undefined : message}
        transcript={transcript}
        site={site}
        onOpen={(place) => desk.show(place)}
      />
      {points === 0 ? (
        <p class="hint">not required</p>
      ) : (
        <div class={check.decided ? "given decided" : "given"}>
          <Saved
            {...about}
            label={`${id} points`}
            hidesLabel
            kind="number"
            value={earned}
            isOpen={earned === null}
            save={(text) => revise({ value: readPoints(text, points, id) })}
          >
            <span>of {points}</span>
          </Saved>
          <Saved
            {...about}
            label={`${id} reason`}
            hidesLabel
            kind="line"
            placeholder="Your reason"
            value={reason}
            save={(text) => revise({ reason: text.trim() || undefined })}
          />
        </div>
      )}
    </div>
  );
}
