import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import typescript from "highlight.js/lib/languages/typescript";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { inert } from "./inert.ts";

const LANGUAGES = { java, ruby, python, cpp, javascript, typescript };
for (const [name, language] of Object.entries(LANGUAGES)) hljs.registerLanguage(name, language);
hljs.registerAliases("c", { languageName: "cpp" });

/** Coloring more than this could make the page wait. */
const LONGEST_COLORED = 100_000;
const LONG_LINE = /.{1000}/;

export function languageOf(path: string): string | undefined {
  const ending = /\.(\w+)$/.exec(path)?.[1];
  return ending && hljs.getLanguage(ending) ? ending : undefined;
}

export function lineNumbers(text: string): string {
  return text
    .split("\n")
    .map((_, at) => at + 1)
    .join("\n");
}

export interface LineProps {
  /** The line to show. */
  readonly line?: number;
  readonly marked?: readonly number[];
  /** Hears of a click on a line's number. */
  readonly onPick?: (line: number) => void;
}

interface Props extends LineProps {
  readonly path: string;
  readonly text: string;
}

export function Code({ path, text, line, marked = [], onPick }: Props): VNode {
  const colored = useMemo(() => {
    const isPlain = text.length > LONGEST_COLORED || LONG_LINE.test(text);
    if (isPlain) return <code>{text}</code>;
    return <code {...inert(hljs.highlight(text, { language: languageOf(path) ?? "" }).value)} />;
  }, [path, text]);
  const marker = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [top = 0, view] = [marker.current?.offsetTop, marker.current?.closest(".view")];
    if (view && (top < view.scrollTop || top > view.scrollTop + view.clientHeight - 24))
      view.scrollTo(0, top - 24);
  }, [line]);
  const pick = ({ currentTarget, offsetY }: MouseEvent): void => {
    const { paddingTop, lineHeight } = getComputedStyle(currentTarget as Element);
    onPick?.(Math.max(1, Math.ceil((offsetY - parseFloat(paddingTop)) / parseFloat(lineHeight))));
  };
  return (
    <div class="code">
      {marked.map((number) => (
        <i key={number} class="marker" style={{ "--line-number": number }} />
      ))}
      {line && <i ref={marker} class="marker" style={{ "--line-number": line }} />}
      <pre aria-hidden="true" onPointerUp={pick}>
        {lineNumbers(text.trimEnd())}
      </pre>
      <pre>{colored}</pre>
    </div>
  );
}
