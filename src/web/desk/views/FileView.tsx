// Showing a student's file. None is ever opened by its address, which holds the desk's key, and
// none is taken for what it says it is: HTML is shown as source, and a picture only as a picture.
import { Marked } from "marked";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { StudentView } from "../../../grading/desk/views.ts";
import { messageOf } from "../../../text/error.ts";
import { sizeInWords, textIn } from "../../../text/files.ts";
import { Button, Problem } from "../../views/controls.tsx";
import { ask, bytesAt, dataUrlOf, download, studentPath } from "../model/server.ts";
import { Code, type LineProps, languageOf } from "./Code.tsx";
import { inert } from "./inert.ts";
import { Pdf } from "./Pdf.tsx";

interface Opened {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly text?: string;
  readonly picture?: string;
  /** What a Word document holds. */
  readonly html?: string;
  readonly isPdf?: boolean;
  readonly problem?: string;
}

const PICTURE = /\.(png|jpe?g|gif|webp|bmp|avif|svg)$/i;

/** In pseudocode, `<` starts a comparison and not a tag. */
const markdown = new Marked({
  breaks: true,
  tokenizer: { html: () => undefined, tag: () => undefined },
});

/** The file as it is in the desk's copy, or as it was submitted. Undefined until it has come. */
export function useFile(student: StudentView, path?: string, original = ""): Opened | undefined {
  const { row, graded } = student;
  const version = JSON.stringify([row.key, graded, path]);
  const [loaded, setLoaded] = useState<{ version: string; file: Opened }>();
  useEffect(() => {
    let isWanted = true;
    if (path !== undefined)
      open(row.key, path, original).then((file) => isWanted && setLoaded({ version, file }));
    return () => {
      isWanted = false;
    };
  }, [version]);
  return loaded?.version === version ? loaded.file : undefined;
}

async function open(key: string, path: string, original: string): Promise<Opened> {
  let bytes = new Uint8Array();
  try {
    bytes = await bytesAt(studentPath(key, "file", { path, original }));
    const ending = PICTURE.exec(path)?.[1]?.toLowerCase();
    if (ending) {
      const type = `image/${{ svg: "svg+xml", jpg: "jpeg" }[ending] ?? ending}`;
      return { path, bytes, picture: await dataUrlOf(new Blob([bytes], { type })) };
    }
    if (/\.docx$/i.test(path))
      return { path, bytes, html: await ask(studentPath(key, "word", { path, original })) };
    if (String.fromCharCode(...bytes.subarray(0, 5)) === "%PDF-")
      return { path, bytes, isPdf: true };
    return { path, bytes, text: textIn(bytes) };
  } catch (error) {
    return { path, bytes, problem: messageOf(error) };
  }
}

export function Download({ file: { path, bytes } }: { readonly file: Opened }): VNode {
  return <Button onClick={() => download(path.replace(/.*\//s, ""), bytes)}>Download</Button>;
}

export function FileView({ file, ...lines }: LineProps & { readonly file?: Opened }): VNode {
  const content = useMemo(() => file && contentOf(file, lines), [file, lines.line, lines.marked]);
  return (
    <div key={file?.path} class="view" tabIndex={0}>
      {content}
    </div>
  );
}

function contentOf(
  { path, bytes, text, picture, html, isPdf, problem }: Opened,
  lines: LineProps,
): VNode {
  if (problem) return <Problem text={problem} />;
  if (bytes.length === 0) return <p class="hint">This file is empty.</p>;
  if (picture) return <img src={picture} alt={path} />;
  if (isPdf) return <Pdf bytes={bytes} />;
  if (html !== undefined) return <div class="prose" {...inert(html)} />;
  if (text === undefined)
    return (
      <p class="hint">This file ({sizeInWords(bytes.length)}) cannot be shown here. Download it.</p>
    );
  if (/\.(md|markdown)$/i.test(path)) return <Markdown text={text} />;
  return languageOf(path) ? (
    <Code path={path} text={text} {...lines} />
  ) : (
    <pre class="plain">{text}</pre>
  );
}

/** Markdown drops some indentation, which in pseudocode has a meaning. */
function Markdown({ text }: { readonly text: string }): VNode {
  const mayFormat = text.length < 50_000;
  const [isTyped, setTyped] = useState(!mayFormat);
  return (
    <>
      {mayFormat && (
        <Button pressed={isTyped} onClick={() => setTyped(!isTyped)}>
          As typed
        </Button>
      )}
      {isTyped ? (
        <pre class="plain">{text}</pre>
      ) : (
        <div class="prose" {...inert(markdown.parse(text, { async: false }))} />
      )}
    </>
  );
}
