import type { VNode } from "preact";
import { Button, Field, Form } from "../../views/controls.tsx";
import { uploadOf } from "../model/server.ts";
import type { About } from "./Saved.tsx";

/** How the desk's copy differs from what was handed in, and the ways to a regrade. */
export function Fixes({ desk, student }: About): VNode {
  const { row, mark, diffs, current } = student;
  const run = current.find((change) => change.kind === "run")?.value ?? "";
  const before = mark.beforeMending;
  const upload = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file)
      desk.attempt(async () => desk.mend(row.key, "upload", { file: await uploadOf(file) }));
    input.value = "";
  };
  return (
    <section class="card mends">
      <h2>Mend and check again</h2>
      <p class="hint">
        Edit a source file above, or use one of these. The original stays, and the student sees the
        change.
        {before?.score != null && ` As handed in, it got ${before.score} of ${before.maxScore}.`}
      </p>
      <label class="upload">
        A new file, or a zip of the whole program
        <input type="file" onChange={(event) => upload(event.currentTarget)} />
      </label>
      <Form
        action="Check with it"
        key={run}
        onSubmit={({ run = "" }) =>
          desk.mend(row.key, "decide", { changes: [{ kind: "run", value: run.trim() || null }] })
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
                desk.attempt(() => desk.mend(row.key, "decide", { changes }));
              }}
            >
              Take back
            </Button>
          </p>
          {lines.length > 0 && (
            <pre tabIndex={0}>
              {lines.map((line, at) => (
                <span key={at} data-sign={line.charAt(0)}>{`${line}\n`}</span>
              ))}
            </pre>
          )}
        </div>
      ))}
    </section>
  );
}

/** Says that the mended copy is being checked, or still has to be. */
export function Checking({ desk, student }: About): VNode | null {
  const { key } = student.row;
  if (!student.awaitsCheck) return null;
  const isChecking = desk.checking.value.includes(key);
  return (
    <div class="flag" role="status">
      <p>{isChecking ? "Checking the mended copy…" : "The mended copy has not been checked."}</p>
      {!isChecking && (
        <Button onClick={() => desk.attempt(() => desk.checkAgain(key))}>Check again</Button>
      )}
    </div>
  );
}
