// A PDF's pages, drawn into the desk's own page. The browser's viewer would swallow the desk's keys.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Problem } from "../../views/controls.tsx";
import { loadPdfModule } from "../model/load-pdf.ts";
import type { PdfPage } from "../model/pdf.ts";
import "../styles/pdf.css";

const DAMAGED = "This PDF cannot be shown here. Download it.";
const LOCKED = "This PDF has a password, so it cannot be shown here. Download it.";
const INCOMPLETE = "Part of this PDF cannot be shown here. Download it to see the rest.";

export function Pdf({ bytes }: { readonly bytes: Uint8Array }): VNode {
  const [pages, setPages] = useState<PdfPage[]>();
  const [problem, setProblem] = useState("");
  const [isZoomed, setZoomed] = useState(false);
  const onGap = (): void => setProblem(INCOMPLETE);
  useEffect(() => {
    const closing = new AbortController();
    loadPdfModule()
      .then(({ openPdf }) => openPdf(bytes, closing.signal, onGap))
      .then(setPages, (error: Error) => {
        if (!closing.signal.aborted)
          setProblem(error.name === "PasswordException" ? LOCKED : DAMAGED);
      });
    return () => closing.abort();
  }, [bytes]);
  if (!pages) return problem ? <Problem text={problem} /> : <p class="hint">Opening the PDF…</p>;
  return (
    <div class={isZoomed ? "pdf zoomed" : "pdf"}>
      <div class="tools">
        <Problem text={problem} />
        <Button pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
          Zoom
        </Button>
      </div>
      {pages.map((page, at) => (
        <Page key={at} page={page} label={`Page ${at + 1} of ${pages.length}`} onGap={onGap} />
      ))}
    </div>
  );
}

interface PageProps {
  readonly page: PdfPage;
  readonly label: string;
  readonly onGap: () => void;
}

/** A canvas takes megabytes, so only a page that is in sight, or nearly, has one. */
function Page({ page, label, onGap }: PageProps): VNode {
  const sheet = useRef<HTMLElement>(null);
  const [isNear, setNear] = useState(false);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const element = sheet.current as HTMLElement;
    const observers = [
      new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
        root: element.closest(".view"),
        rootMargin: "100%",
      }),
      new ResizeObserver(() => setWidth(element.clientWidth * devicePixelRatio)),
    ];
    for (const observer of observers) observer.observe(element);
    return () => {
      for (const observer of observers) observer.disconnect();
    };
  }, []);
  useEffect(() => {
    let isWanted = true;
    async function draw(): Promise<void> {
      const [canvas, text] = await Promise.all([page.draw(width), page.text()]);
      canvas.textContent = text; // For screen readers.
      if (isWanted) sheet.current?.replaceChildren(canvas);
    }
    if (isNear && width > 0) draw().catch(() => isWanted && onGap());
    else sheet.current?.replaceChildren();
    return () => {
      isWanted = false;
    };
  }, [page, isNear, width]);
  return <figure ref={sheet} aria-label={label} style={{ aspectRatio: `${page.shape}` }} />;
}
