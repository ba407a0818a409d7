import type { VNode } from "preact";
import { Bar } from "../../../components/ClassTable.tsx";
import type { ClassView } from "../../../grading/desk/views.ts";
import { shareOf } from "../../../text/points.ts";
import { Field, Form, TableHead } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";
import { type About, Saved } from "./Saved.tsx";

/** Splitting the class, and each grader's progress and means beside the class's. */
export function Graders({ desk }: { readonly desk: Desk }): VNode {
  const { team, me } = desk.class.value as ClassView;
  const names = team.flatMap(({ name, assigned }) => (assigned > 0 && name) || []);
  const means = team[0]?.parts.map(({ name }) => `Mean for ${name}`) ?? [];
  const split = ({ graders = "" }: Record<string, string>): Promise<unknown> =>
    desk.changeClass("split", { graders: graders.split(/[,;\n]/).filter((name) => name.trim()) });
  return (
    <div class="export">
      <section class="card">
        <h2>Split the class</h2>
        <Form action="Split evenly" onSubmit={split}>
          <Field
            label="Graders, with commas between them"
            name="graders"
            value={names.join(", ") || me}
            text
          />
        </Form>
        <p class="hint">
          Each of them starts the desk with --as and their name. You are {me}. To split by hand,
          type the grader on a student's screen, or in grades.csv.
        </p>
      </section>
      <section class="card" aria-label="Summary">
        <table class="class">
          <TableHead headings={["Grader", "Finished", ...means]} />
          <tbody>
            {team.map(({ name = "The class", assigned, finished, parts }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  {finished} of {assigned}
                  <Bar share={shareOf(finished, assigned)} />
                </td>
                {parts.map(({ name: part, mean, points, graded }) => (
                  <td key={part}>
                    {mean !== undefined && (
                      <>
                        <b>{mean}</b> of {points} <small>({graded} graded)</small>
                        <Bar share={shareOf(mean, points)} />
                      </>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** Who is to grade one student. */
export function Grader(about: About): VNode {
  const { desk, student } = about;
  return (
    <Saved
      {...about}
      label="grader"
      kind="line"
      value={student.row.grader}
      save={(text) => desk.decide(student.row.key, { kind: "grader", value: text.trim() || null })}
    />
  );
}
