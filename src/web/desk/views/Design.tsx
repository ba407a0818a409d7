import type { VNode } from "preact";
import { Button } from "../../views/controls.tsx";
import { useKeys } from "./keys.ts";
import type { About } from "./Saved.tsx";

const KEYS = { comments: "x", names: "y", indentation: "z" };

/** Which method does each of the handout's jobs. */
export function Methods({ desk, student }: About): VNode | null {
  const { methods } = student.grade;
  if (!methods) return null;
  return (
    <p class="methods">
      {methods.map(({ job, site }) => (
        <span key={job}>
          {job}:{" "}
          {site ? (
            <Button onClick={() => desk.show(site)}>{site.method}</Button>
          ) : (
            <b>none found</b>
          )}{" "}
        </span>
      ))}
    </p>
  );
}

/** Notes on the coding standard. They cost nothing until a grader makes one an item. */
export function Standard({ desk, student }: About): VNode | null {
  const { row, standard } = student;
  const apply = (kind: string): Promise<void> =>
    desk.attempt(() => desk.change(row.key, "standard", () => ({ kind })));
  useKeys(Object.fromEntries(standard.map(({ kind }) => [KEYS[kind], () => apply(kind)])));
  if (standard.length === 0) return null;
  return (
    <section class="card">
      <h2>Coding standard</h2>
      {standard.map(({ kind, text, notes, part }) => (
        <div key={kind} class="tools">
          <span class="methods">
            <b>{text}:</b>{" "}
            {notes.map(({ path, line, name }) => (
              <Button
                key={`${path} ${line} ${name}`}
                onClick={() => desk.show({ file: path, line })}
              >
                {`${name ?? ""} ${path.replace(/.*\//s, "")}:${line}`}
              </Button>
            ))}
          </span>
          {part && (
            <Button onClick={() => apply(kind)}>
              Make it an item of {part} <kbd>{KEYS[kind].toUpperCase()}</kbd>
            </Button>
          )}
        </div>
      ))}
    </section>
  );
}
