import type { VNode } from "preact";
import { FileDiff } from "../../../components/FileDiff.tsx";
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
  const revert = (name: string): Promise<void> =>
    desk.attempt(() =>
      desk.fix(row.key, "decide", { changes: [{ kind: "file", name, value: null }] }),
    );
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
      {diffs.map((diff) => (
        <FileDiff key={diff.path} {...diff}>
          <Button onClick={() => revert(diff.path)}>Revert</Button>
        </FileDiff>
      ))}
    </section>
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
