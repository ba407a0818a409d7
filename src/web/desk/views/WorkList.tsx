import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Bar, ClassTable, type Heading, StudentLine } from "../../../components/ClassTable.tsx";
import type { ClassView } from "../../../grading/desk/views.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { Button } from "../../views/controls.tsx";
import { addressOf, type Desk } from "../model/desk.ts";
import type { Filter } from "../model/list.ts";
import { useKeys } from "./keys.ts";

/** Drawing rows is the slowest part of opening a large class, so the rest wait to be asked for. */
const FIRST_ROWS = 150;

export function WorkList({ desk }: { readonly desk: Desk }): VNode {
  const { rows, mistakes, unmatched } = desk.class.value as ClassView;
  const filter = desk.filter.value;
  const refine = (change: Partial<Filter>): void => {
    desk.filter.value = { ...filter, ...change };
  };
  const waiting = rows.filter((row) => row.toDo.length > 0).length;
  const next = desk.neighbor("", 1, (row) => row.toDo.length > 0);
  useKeys({ n: () => desk.goOn("") });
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
          {waiting === 0 && (
            <a class="go" href={addressOf("export")}>
              Fill the gradebook
            </a>
          )}
        </section>
        {mistakes.length > 0 && (
          <section class="card mistakes">
            <h2>Most common mistakes</h2>
            {mistakes.map(({ id, students, causes }) => (
              <Button
                key={id}
                pressed={filter.check === id}
                onClick={() => refine({ check: filter.check === id ? undefined : id })}
              >
                {id} <span>{count(students, "student")}</span>
                <Bar share={students / rows.length} />
                {causes && <small>{causes}</small>}
              </Button>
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
