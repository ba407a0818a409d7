import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StudentView } from "../../../grading/desk/views.ts";
import { addressOf, type Desk } from "../model/desk.ts";
import { FileView, useFile } from "./FileView.tsx";
import { inReadingOrder, Picker } from "./Panes.tsx";

/** Programs that differ only in comments, spacing and names. A group's first is paired with each other. */
export function Similarity({ desk }: { readonly desk: Desk }): VNode {
  const groups = desk.class.value?.alike ?? [];
  const { keys } = desk.route.value;
  const students = keys.flatMap((key) => desk.students.value.get(key) ?? []);
  return (
    <div class="similarity">
      <section class="card">
        <h2>The same apart from comments, spacing and names</h2>
        <p class="hint">
          {groups.length > 0
            ? "Only you see this, and it changes no grade. Starter code or work in pairs can explain it."
            : "No two programs are."}
        </p>
        {groups.length > 0 && (
          <ul>
            {groups.flatMap(([first, ...others]) =>
              others.map(({ key, name }) => (
                <li key={key}>
                  <a
                    href={addressOf("pairs", first?.key ?? "", key)}
                    aria-current={keys.includes(key) && keys.includes(first?.key ?? "")}
                  >
                    {first?.name} and {name}
                  </a>
                </li>
              )),
            )}
          </ul>
        )}
      </section>
      <div class="panes">
        {students.map((student) => (
          <Side key={student.row.key} student={student} />
        ))}
      </div>
    </div>
  );
}

function Side({ student }: { readonly student: StudentView }): VNode {
  const { row, sources } = student;
  const paths = inReadingOrder({ ...student, files: sources });
  const [path, pick] = useState(paths[0]);
  return (
    <section class="card pane">
      <div class="tools">
        <h2>
          <a href={addressOf("student", row.key)}>{row.name}</a>
        </h2>
        <Picker label={`File of ${row.name}`} paths={paths} path={path} onPick={pick} />
      </div>
      <FileView file={useFile(student, path, "yes")} />
    </section>
  );
}
