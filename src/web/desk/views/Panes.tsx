// The two panes of a student's screen: any of their files, and the pseudocode beside it.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Problem } from "../../views/controls.tsx";
import { AtLine } from "./AtLine.tsx";
import { languageOf, lineNumbers } from "./Code.tsx";
import { Methods } from "./Design.tsx";
import { Download, FileView, useFile } from "./FileView.tsx";
import { focus } from "./focus.ts";
import type { About } from "./Saved.tsx";

interface PickerProps {
  readonly label: string;
  readonly paths: readonly string[];
  readonly path?: string;
  readonly onPick: (path: string) => void;
}

export function Picker({ label, paths, path = "", onPick }: PickerProps): VNode {
  return (
    <select aria-label={label} value={path} onChange={(event) => onPick(event.currentTarget.value)}>
      {!paths.includes(path) && <option value={path}>Choose a file</option>}
      {paths.map((path) => (
        <option key={path} value={path}>
          {path.replace(/^(.*)\/(.*)$/s, "$2 · $1")}
        </option>
      ))}
    </select>
  );
}

/** The program's own files first, and of those the one that holds the game. */
export function inReadingOrder({ files = [], sources }: About["student"]): string[] {
  const rank = (path: string): number =>
    Number(sources.includes(path)) * (/(^|\/)CandyGame\.\w+$/.test(path) ? 4 : 2) +
    Number(languageOf(path) !== undefined);
  return files.toSorted((a, b) => rank(b) - rank(a));
}

export function Source(about: About): VNode {
  const { desk, student } = about;
  const { key, name } = student.row;
  const paths = inReadingOrder(student);
  // When another program comes to be graded, the pane turns to that one.
  const program = student.sources.join();
  const [picked, pick] = useState({ program, path: "" });
  const path = picked.program === program && paths.includes(picked.path) ? picked.path : paths[0];
  const [line, setLine] = useState<number>();
  const file = useFile(student, path);
  const site = desk.site.value;
  useLayoutEffect(() => {
    const there = paths.find((each) => `/${each}`.endsWith(`/${site?.file}`));
    if (!site || !there) return;
    pick({ program, path: there });
    setLine(site.line);
    document.querySelector(".source")?.scrollIntoView({ block: "nearest" });
  }, [site]);
  const draftId = `${key} file ${path}`;
  const isEditing = desk.drafts.all.value.has(draftId);
  const edit = (): void => {
    const save = (text: string): Promise<void> => desk.fix(key, "edit", { path, text });
    desk.drafts.set(draftId, { text: file?.text ?? "", owner: name, save });
  };
  const pickLine = (picked: number): void => {
    setLine(picked);
    focus(".at-line textarea", ".at-line select");
  };
  const isAnotherProgram =
    path !== undefined &&
    languageOf(path) !== undefined &&
    (student.grade.openByHand !== undefined || !student.sources.includes(path));
  const checkThis = (): Promise<void> =>
    desk.attempt(() => desk.fix(key, "decide", { changes: [{ kind: "entry", value: path }] }));
  return (
    <section class="card pane source" aria-label="Files">
      <div class="tools">
        <Picker
          label="File"
          paths={paths}
          path={path}
          onPick={(path) => {
            pick({ program, path });
            setLine(undefined);
          }}
        />
        {file?.text !== undefined && !isEditing && <Button onClick={edit}>Edit</Button>}
        {file && !isEditing && <Download file={file} />}
      </div>
      {isAnotherProgram && (
        <p class="hint tools">
          <span>This file was not graded.</span>
          <Button onClick={checkThis}>Check it as the program</Button>
        </p>
      )}
      {isEditing ? (
        <Editor {...about} id={draftId} />
      ) : (
        <>
          <Methods {...about} />
          <FileView file={file} line={line} onPick={pickLine} />
          {path && file?.text !== undefined && (
            <AtLine {...about} path={path} line={line} onPick={setLine} />
          )}
        </>
      )}
    </section>
  );
}

function Editor({ desk: { drafts }, id }: About & { readonly id: string }): VNode | null {
  const draft = drafts.all.value.get(id);
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    area.current?.setSelectionRange(0, 0);
    area.current?.focus({ preventScroll: true });
  }, []);
  if (!draft) return null;
  const lines = draft.text.split("\n");
  const columns = lines.reduce(
    (most, line) => Math.max(most, line.replaceAll("\t", "    ").length),
    0,
  );
  return (
    <>
      <div class="view">
        <div class="code">
          <pre aria-hidden="true">{lineNumbers(draft.text)}</pre>
          <textarea
            ref={area}
            aria-label="The desk's copy"
            wrap="off"
            spellcheck={false}
            rows={lines.length + 1}
            style={{ minWidth: `${columns + 4}ch` }}
            value={draft.text}
            onInput={(event) => drafts.set(id, { ...draft, text: event.currentTarget.value })}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
              event.preventDefault();
              drafts.commit(id);
            }}
          />
        </div>
      </div>
      <Problem text={draft.problem ?? ""} />
      <div class="tools">
        <Button onClick={() => drafts.commit(id)}>Save and check again</Button>
        <Button onClick={() => drafts.set(id)}>Cancel</Button>
      </div>
    </>
  );
}

export function Pseudocode({ desk, student }: About): VNode {
  const { row, grade, files = [] } = student;
  const path = files.find((file) => file === grade.pseudocode);
  const file = useFile(student, path);
  const isWide = desk.isPseudocodeWide;
  const choose = (value: string): Promise<void> =>
    desk.attempt(() => desk.decide(row.key, { kind: "pseudocode", value }));
  return (
    <section class="card pane pseudocode" aria-label="Pseudocode">
      <div class="tools">
        <h2>Pseudocode</h2>
        <Picker label="The file that holds it" paths={files} path={path} onPick={choose} />
        <Button
          pressed={isWide.value}
          onClick={() => {
            isWide.value = !isWide.value;
          }}
        >
          Wide
        </Button>
        {file && <Download file={file} />}
      </div>
      {path ? (
        <FileView file={file} />
      ) : (
        <p class="hint">No file looks like pseudocode. If one is, choose it above.</p>
      )}
    </section>
  );
}
