// What the autograder found in one check, as the desk, the students' pages and the paste page show it.
import type { VNode } from "preact";
import { type SourceLine, siteInWords } from "../text/crash.ts";

interface Props {
  /** What the lab asks for. */
  readonly requirement?: string;
  readonly message?: string;
  readonly transcript?: string;
  readonly site?: SourceLine;
  /** Shows the source there, where that can be done. */
  readonly onOpen?: (site: SourceLine) => void;
}

/** What fits across a small phone. */
const NARROW_COLUMNS = 36;

export function Finding({ requirement, message, transcript, site, onOpen }: Props): VNode {
  return (
    <div class="finding">
      <div>
        {requirement && <p class="hint">{requirement}</p>}
        {message && message !== requirement && <p>{message}</p>}
        {site && (
          <p>
            Look at{" "}
            {onOpen ? (
              <button type="button" onClick={() => onOpen(site)}>
                {siteInWords(site)}
              </button>
            ) : (
              <code>{siteInWords(site)}</code>
            )}
          </p>
        )}
      </div>
      {transcript && <Excerpt key={transcript} text={transcript} />}
    </div>
  );
}

/** Its rows never wrap: a pile must stay under the pile that it came from. */
function Excerpt({ text }: { readonly text: string }): VNode {
  const columns = Math.max(...text.split("\n").map((line) => line.length));
  return (
    <>
      {columns > NARROW_COLUMNS && <p class="hint on-phone">Slide the box to see whole rows.</p>}
      <pre ref={scrollToMark} class="excerpt" tabIndex={0} style={{ "--columns": columns }}>
        <samp>
          {text.split(/(^expected:|\^\^\^)/m).map((part) => {
            if (part === "^^^") return <mark>{part}</mark>;
            return part === "expected:" ? <strong>{part}</strong> : part;
          })}
        </samp>
      </pre>
    </>
  );
}

function scrollToMark(box: HTMLPreElement | null): void {
  const mark = box?.querySelector("mark");
  if (box && mark && mark.offsetLeft + mark.offsetWidth > box.clientWidth)
    box.scrollLeft = mark.offsetLeft - box.clientWidth / 2;
}
