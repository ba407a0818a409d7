import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Remark, Review } from "./review.ts";

export function Remarks({ review }: { readonly review: Review }): VNode {
  return (
    <>
      {review.toMend.map(({ id, message, transcript }, at) => (
        <section key={id} class="fault">
          <h3>
            {at === 0 ? "Mend first" : "Then"}: {id}
          </h3>
          <p>{message}</p>
          {transcript && <Excerpt text={transcript} />}
        </section>
      ))}
      <Group title="Not required, but worth a look" remarks={review.optional} />
      <Group title="Right, as far as this paste shows" remarks={review.right} />
      <Group title="What this paste cannot show: try these yourself" remarks={review.unseen} />
      <p class="hint">
        This is no mark. When your work is marked, it is played many more times than you can paste.
      </p>
    </>
  );
}

function Group({ title, remarks }: { title: string; remarks: readonly Remark[] }): VNode | null {
  if (remarks.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {remarks.map(({ id, message, transcript }) => (
          <li key={id}>
            <strong>{id}</strong>: {message}
            {transcript && <Excerpt text={transcript} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A row can be far wider than a phone, so the excerpt opens scrolled to its marked place. */
function Excerpt({ text }: { text: string }): VNode {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pre = box.current as HTMLPreElement;
    const mark = pre.querySelector("mark");
    const isHidden = mark && mark.offsetLeft + mark.offsetWidth > pre.clientWidth;
    pre.scrollLeft = isHidden ? mark.offsetLeft - pre.clientWidth / 2 : 0;
  }, [text]);
  const columns = Math.max(...text.split("\n").map((line) => line.length));
  return (
    <pre ref={box} class="scrolls" tabIndex={0} style={{ "--columns": columns }}>
      <samp>
        {text.split(/(^expected:|\^\^\^)/m).map((part) => {
          if (part === "^^^") return <mark>{part}</mark>;
          return part === "expected:" ? <b>{part}</b> : part;
        })}
      </samp>
    </pre>
  );
}
