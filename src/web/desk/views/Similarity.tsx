import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Person, SimilarityView } from "../../../grading/desk/similarity.ts";
import type { StudentView } from "../../../grading/desk/views.ts";
import type { SharedLines } from "../../../grading/similarity/pairs.ts";
import type { Desk } from "../model/desk.ts";
import { addressOf } from "../model/route.ts";
import { ask } from "../model/server.ts";
import { FileView, useFile } from "./FileView.tsx";
import { inReadingOrder, Picker } from "./Panes.tsx";

/** The pairs that are worth a look, ranked, and one of them side by side. */
export function Similarity({ desk }: { readonly desk: Desk }): VNode {
  const [view, setView] = useState<SimilarityView>();
  useEffect(() => {
    desk.attempt(async () => setView(await ask("similarity")));
  }, []);
  if (!view) return <p class="hint">Comparing the programs…</p>;
  const { pairs, samePseudocode, solveDefaultLab } = view;
  const { keys } = desk.route.value;
  const shown = pairs.find((pair) => pair.keys.every((key) => keys.includes(key)));
  return (
    <div class="similarity">
      <section class="card">
        <h2>Programs with shared passages</h2>
        <p class="hint">
          {pairs.length > 0
            ? "No student sees this, and it changes no grade. What most of the class shares is left out."
            : "No two programs share enough for a look."}
        </p>
        {pairs.length > 0 && (
          <ul>
            {pairs.map((pair) => (
              <li key={pair.keys.join()}>
                <a href={addressOf("pairs", ...pair.keys)} aria-current={pair === shown}>
                  {pair.names.join(" and ")}
                </a>{" "}
                {Math.round(100 * pair.similarity)}%
              </li>
            ))}
          </ul>
        )}
        {samePseudocode.map((people) => (
          <People key={people[0]?.key} title="The same pseudocode file" people={people} />
        ))}
        <People title="Solves the default lab, and not yours" people={solveDefaultLab} />
      </section>
      <div class="panes">
        {shown?.keys.map((key, at) => {
          const student = desk.students.value.get(key);
          return (
            student && (
              <Side key={key + shown.keys.join()} student={student} lines={shown.lines[at] ?? {}} />
            )
          );
        })}
      </div>
    </div>
  );
}

function People({ title, people }: { title: string; people: readonly Person[] }): VNode | null {
  if (people.length === 0) return null;
  return (
    <p class="tools">
      {title}:
      {people.map(({ key, name }) => (
        <a key={key} href={addressOf("student", key)}>
          {name}
        </a>
      ))}
    </p>
  );
}

function Side({ student, lines }: { student: StudentView; lines: SharedLines }): VNode {
  const { row, sources } = student;
  const paths = inReadingOrder({
    ...student,
    files: [...new Set([...sources, ...Object.keys(lines)])],
  });
  const [path = "", pick] = useState(paths.find((each) => lines[each]));
  return (
    <section class="card pane">
      <div class="tools">
        <h2>
          <a href={addressOf("student", row.key)}>{row.name}</a>
        </h2>
        <Picker label={`File of ${row.name}`} paths={paths} path={path} onPick={pick} />
      </div>
      <FileView file={useFile(student, path, "yes")} marked={lines[path]} />
    </section>
  );
}
