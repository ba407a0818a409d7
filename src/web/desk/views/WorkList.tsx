import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Bar, ClassTable, type Heading, StudentLine } from "../../../components/ClassTable.tsx";
import type { ClassView } from "../../../grading/desk/views.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { isSameGrader } from "../../../text/words.ts";
import { Button } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";
import type { Filter } from "../model/list.ts";
import { addressOf } from "../model/route.ts";
import { useKeys } from "./keys.ts";

/** Drawing rows is the slowest part of opening a large class, so the rest wait to be asked for. */
const FIRST_ROWS = 150;

export function WorkList({ desk }: { readonly desk: Desk }): VNode {
  const { rows: everyone, mistakes, unmatched, me } = desk.class.value as ClassView;
  const filter = desk.filter.value;
  const refine = (change: Partial<Filter>): void => {
    desk.filter.value = { ...filter, ...change };
  };
  const mine = everyone.filter(({ grader }) => isSameGrader(grader, me));
  const rows = filter.grader ? mine : everyone;
  const waiting = rows.filter((row) => row.toDo.length > 0).length;
  const next = desk.neighbor("", 1, (row) => row.toDo.length > 0);
  useKeys({ n: () => desk.goOn("") }, ":not(input)");
  return (
    <div class="work">
      <div class="beside">
        <section class="card" aria-label="Progress">
          <h2>
            {grouped(rows.length - waiting)} of {count(rows.length, "student")} finished
          </h2>
          <progress aria-label="Finished" max={rows.length} value={rows.length - waiting} />
          {next && (
            <a class="go" href={addressOf("student", next.key)}>
              Grade {next.name} <kbd>N</kbd>
            </a>
          )}
          {everyone.every(({ toDo }) => toDo.length === 0) && (
            <a class="go" href={addressOf("export")}>
              Fill the gradebook
            </a>
          )}
        </section>
        {mistakes.length > 0 && (
          <section class="card mistakes">
            <h2>Most common mistakes</h2>
            {mistakes.map(({ name, students }) => (
              <div key={name}>
                <Button
                  pressed={filter.mistake === name}
                  onClick={() => refine({ mistake: filter.mistake === name ? undefined : name })}
                >
                  {name} <span>{count(students, "student")}</span>
                  <Bar share={students / everyone.length} />
                </Button>
                {filter.mistake === name && (
                  <a href={addressOf("group", name)}>Decide once for all of them</a>
                )}
              </div>
            ))}
          </section>
        )}
        {unmatched.length > 0 && (
          <section class="card">
            <h2>Unmatched files</h2>
            {unmatched.map((entry) => (
              <p key={entry}>{entry}</p>
            ))}
          </section>
        )}
      </div>
      <section class="card" aria-label="Students">
        <div class="tools">
          <input
            type="search"
            aria-label="Find a student"
            placeholder="Find a student"
            value={filter.search}
            onInput={(event) => refine({ search: event.currentTarget.value })}
          />
          {(mine.length > 0 || filter.grader) && (
            <Button
              pressed={!!filter.grader}
              onClick={() => refine({ grader: filter.grader ? undefined : me })}
            >
              Mine ({grouped(mine.length)})
            </Button>
          )}
          <Button pressed={filter.onlyToDo} onClick={() => refine({ onlyToDo: !filter.onlyToDo })}>
            Only those who need you ({grouped(waiting)})
          </Button>
        </div>
        <Table desk={desk} />
      </section>
    </div>
  );
}

function Table({ desk }: { readonly desk: Desk }): VNode {
  const [most, setMost] = useState(FIRST_ROWS);
  const [rows, order] = [desk.shown.value, desk.order.value];
  const sortBy = (by: Heading): void => {
    desk.order.value = { by, isDescending: by === order.by && !order.isDescending };
  };
  return (
    <>
      <ClassTable order={order} onSort={sortBy}>
        <tbody>
          {rows.slice(0, most).map((row) => (
            <StudentLine key={row.key} row={row} href={addressOf("student", row.key)} />
          ))}
        </tbody>
      </ClassTable>
      {rows.length === 0 && <p class="hint">No student matches.</p>}
      {rows.length > most && (
        <Button onClick={() => setMost(Infinity)}>Show all {grouped(rows.length)}</Button>
      )}
    </>
  );
}
