import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Finding } from "../../../components/Finding.tsx";
import type { Member } from "../../../grading/desk/groups.ts";
import { count } from "../../../text/numbers.ts";
import { readPoints, worthOf } from "../../../text/points.ts";
import { Memory } from "../../model/memory.ts";
import { Button, Field, Form } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";
import { addressOf } from "../model/route.ts";
import { ask } from "../model/server.ts";
import { useKeys } from "./keys.ts";
import { Moved } from "./Rubric.tsx";
import { Steps } from "./Steps.tsx";

const memory = new Memory(() => sessionStorage);

/** The students who made one mistake: each one's evidence in turn, and one decision for them all. */
export function Group({ desk, name }: { readonly desk: Desk; readonly name: string }): VNode {
  const [members, setMembers] = useState<Member[]>();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  // Neither a reload nor a look at one student's page puts anyone back into the group.
  const remembered = memory.keep<string[]>(`left out of ${name}`, []);
  const [moved, setMoved] = useState<readonly string[]>();
  const [at, setAt] = useState(0);
  const load = async (): Promise<Member[]> => {
    const loaded = await ask<Member[]>(`group?${new URLSearchParams({ name })}`);
    setMembers(loaded);
    return loaded;
  };
  useEffect(() => {
    // What has been decided for one student is not written over unasked.
    desk.attempt(async () =>
      setLeftOut(
        (await load()).flatMap(({ check, isInConflict, seen }) =>
          check.decided || isInConflict || remembered.peek().includes(seen.key) ? seen.key : [],
        ),
      ),
    );
  }, []);
  const step = (by: number): void =>
    setAt((now) => (now + by + (members?.length ?? 1)) % (members?.length || 1));
  useKeys({ j: () => step(1), k: () => step(-1) }, ":not(input, textarea)");
  const member = members?.[at];
  if (!members || !member) return <p class="hint">{members && "No student has this mistake."}</p>;

  const { check, seen } = member;
  const chosen = members.filter((each) => !leftOut.includes(each.seen.key));
  const others = members.flatMap((each) => (chosen.includes(each) ? [] : each.name));
  const toggle = (): void => {
    const keys = chosen.includes(member)
      ? [...leftOut, seen.key]
      : leftOut.filter((key) => key !== seen.key);
    remembered.value = keys;
    setLeftOut(keys);
  };
  const give = async ({ points = "", reason = "" }: Record<string, string>): Promise<void> => {
    const value = readPoints(points, worthOf(check), check.id);
    if (value === null) throw new Error(`Type the points, from 0 to ${worthOf(check)}.`);
    const body = {
      members: chosen.map((each) => each.seen),
      name: check.id,
      value,
      reason: reason || undefined,
    };
    setMoved(await desk.changeClass("group", body).finally(load));
  };
  return (
    <div class="group">
      <section class="card">
        <h2>{name}</h2>
        {worthOf(check) > 0 && (
          <Form action={`Give it to ${count(chosen.length, "student")}`} onSubmit={give}>
            <Field label={`Points for ${check.id}, of ${worthOf(check)}`} name="points" />
            <Field label="Comment" name="reason" text />
          </Form>
        )}
        {others.length > 0 && <p class="hint">Left out: {others.join("; ")}.</p>}
        <Moved totals={moved} />
      </section>
      <section class="card" aria-label="Evidence">
        <div class="tools">
          <h2>
            <a href={addressOf("student", seen.key)}>{member.name}</a>{" "}
            <small>
              {at + 1} of {members.length}. Has {check.earned} of {worthOf(check)}
              {check.decided && ", by a grader"}
              {member.isInConflict && ", but graders disagree"}.
            </small>
          </h2>
          <Button pressed={!chosen.includes(member)} onClick={toggle}>
            Leave out
          </Button>
          <Steps onStep={step} />
        </div>
        <Finding message={check.message} transcript={check.transcript} site={check.site} />
      </section>
    </div>
  );
}
