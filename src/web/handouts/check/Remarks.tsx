import type { VNode } from "preact";
import { Finding } from "../../../components/Finding.tsx";
import type { Remark, Review } from "./review.ts";

export function Remarks({ review }: { readonly review: Review }): VNode {
  return (
    <>
      {review.toFix.map(({ id, ...finding }, at) => (
        <section key={id} class="failed">
          <h3>
            {at === 0 ? "Fix first" : "Then"}: {id}
          </h3>
          <Finding {...finding} />
        </section>
      ))}
      <Group title="Not required, but worth a look" remarks={review.optional} />
      <Group title="Right, as far as this paste shows" remarks={review.right} />
      <Group title="What this paste cannot show: try these yourself" remarks={review.unseen} />
      <p class="hint">
        This is not your grade. For that, your program is played many more times than you can paste.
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
            {transcript && <Finding transcript={transcript} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
