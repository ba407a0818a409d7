import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Section } from "../../../grading/gradebooks/graded.ts";
import { count } from "../../../text/numbers.ts";
import { Field, Form } from "../../views/controls.tsx";
import type { Desk } from "../model/desk.ts";
import { ask, download, type EncodedFile, fromBase64, uploadOf } from "../model/server.ts";

interface Made {
  readonly bytes: string;
  readonly sections: readonly Section[];
}

interface Outcome {
  readonly summary: string;
  readonly sections: readonly Section[];
}

export function Export({ desk }: { readonly desk: Desk }): VNode {
  return (
    <div class="export">
      <Gradebook desk={desk} />
      <Feedback />
    </div>
  );
}

function Gradebook({ desk }: { readonly desk: Desk }): VNode {
  const [sheet, setSheet] = useState<{ file: EncodedFile; columns: readonly string[] }>();
  const [outcome, setOutcome] = useState<Outcome>();
  const choose = async (chosen?: File): Promise<void> => {
    setSheet(undefined);
    setOutcome(undefined);
    if (!chosen) return;
    const file = await uploadOf(chosen);
    setSheet({ file, columns: await ask("export/columns", { file }) });
  };
  const fill = async ({ column, outOf = "" }: Record<string, string>): Promise<void> => {
    if (!sheet) throw new Error("Choose the file that your LMS exported.");
    if (column === "") throw new Error("Choose the column to fill.");
    const maximum = outOf.trim() ? Number(outOf.replace(",", ".")) : undefined;
    if (maximum !== undefined && !(maximum > 0))
      throw new Error("The maximum must be a number above 0.");
    const request = { file: sheet.file, column, outOf: maximum };
    const made = await ask<Made & { column: string; outOf: number; filled: number }>(
      "export/gradebook",
      request,
    );
    const name = sheet.file.name.replace(/(\.\w+)?$/, "-filled$1");
    download(name, fromBase64(made.bytes));
    const summary = `${name} has ${count(made.filled, "grade")} in "${made.column}", out of ${made.outOf}.`;
    setOutcome({ summary, sections: made.sections });
  };
  return (
    <section class="card">
      <h2>Grades</h2>
      <p class="hint">
        Export the gradebook from Canvas, Moodle, Brightspace or Blackboard. You get back one column
        of it, with only the rows that have a grade, so that importing it erases nothing else.
      </p>
      <label class="upload">
        Your gradebook
        <input
          type="file"
          onChange={({ currentTarget: { files } }) => desk.attempt(() => choose(files?.[0]))}
        />
      </label>
      <Form action="Fill the gradebook" onSubmit={fill}>
        {sheet && sheet.columns.length > 0 && (
          <label class="upload">
            Column
            <select name="column">
              {sheet.columns.length > 1 && <option value="">Choose a column</option>}
              {sheet.columns.map((column) => (
                <option key={column} value={column}>
                  {column}
                </option>
              ))}
            </select>
          </label>
        )}
        <Field label="Its maximum, if the file gives none or 0" name="outOf" />
      </Form>
      <Result outcome={outcome} />
    </section>
  );
}

function Feedback(): VNode {
  const [outcome, setOutcome] = useState<Outcome>();
  const pack = async (): Promise<void> => {
    const { bytes, packed, sections } = await ask<Made & { packed: number }>("export/feedback", {});
    download("feedback.zip", fromBase64(bytes));
    setOutcome({ summary: `feedback.zip holds ${count(packed, "page")}.`, sections });
  };
  return (
    <section class="card">
      <h2>Feedback</h2>
      <p class="hint">
        Each student's page, named so that Canvas, Moodle or Brightspace hands it to them.
      </p>
      <Form action="Make the zip of feedback" onSubmit={pack}>
        {null}
      </Form>
      <Result outcome={outcome} />
    </section>
  );
}

function Result({ outcome }: { readonly outcome?: Outcome }): VNode {
  return (
    <div role="status">
      {outcome && <p class="done">{outcome.summary}</p>}
      {outcome?.sections.map(({ heading, messages }) => (
        <div key={heading} class="flag advice">
          <p>{heading}</p>
          {messages.length > 0 && (
            <ul>
              {messages.map((message) => (
                <li key={message}>{message}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </div>
  );
}
