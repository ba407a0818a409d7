import type { VNode } from "preact";
import type { Diff } from "../../../grading/diffs.ts";
import { Button, Field, Form } from "../../views/controls.tsx";
import { uploadOf } from "../model/server.ts";
import type { About } from "./Saved.tsx";

/** How the desk's copy differs from what was submitted, and the ways to a regrade. */
export function Fixes({ desk, student }: About): VNode {
  const { row, grade, diffs, run = "" } = student;
  const before = grade.beforeMending;
  const upload = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) desk.attempt(async () => desk.fix(row.key, "upload", { file: await uploadOf(file) }));
    input.value = "";
  };
  return (
    <section class="card fixes">
      <h2>Fix and check again</h2>
      <p class="hint">
        Edit a source file above, or use one of these. The original stays, and the student sees the
        change.
        {before?.score != null && ` As submitted, it got ${before.score} of ${before.maxScore}.`}
      </p>
      <label class="upload">
        A new file, or a zip of the whole program
        <input type="file" onChange={(event) => upload(event.currentTarget)} />
      </label>
      <Form
        action="Check with it"
        key={run}
        onSubmit={({ run = "" }) =>
          desk.fix(row.key, "decide", { changes: [{ kind: "run", value: run.trim() || null }] })
        }
      >
        <Field
          label="The command that starts this program, as for --run"
          name="run"
          value={run}
          text
        />
      </Form>
      {diffs.map(({ path, what, lines }) => (
        <div key={path}>
          <p class="tools">
            <b>
              {path} was {what}
            </b>
            <Button
              onClick={() => {
                const changes = [{ kind: "file", name: path, value: null }];
                desk.attempt(() => desk.fix(row.key, "decide", { changes }));
              }}
            >
              Take back
            </Button>
          </p>
          <DiffLines lines={lines} />
        </div>
      ))}
    </section>
  );
}

export function DiffLines({ lines }: Pick<Diff, "lines">): VNode | null {
  if (lines.length === 0) return null;
  return (
    <pre tabIndex={0}>
      {lines.map((line, at) => (
        <span key={at} data-sign={line.charAt(0)}>{`${line}\n`}</span>
      ))}
    </pre>
  );
}

/** Says that the files on show are being checked, or still have to be. */
export function Checking({ desk, student }: About): VNode | null {
  const { key } = student.row;
  if (!student.awaitsCheck) return null;
  const isChecking = desk.checking.value.includes(key);
  return (
    <div class="flag" role="status">
      <p>{isChecking ? "Checking these files…" : "These files have not been checked."}</p>
      {!isChecking && (
        <Button onClick={() => desk.attempt(() => desk.checkAgain(key))}>Check again</Button>
      )}
    </div>
  );
}
