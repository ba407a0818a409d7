// What a grader has said of a student's work, on the student's page.
import type { VNode } from "preact";
import { siteInWords } from "../../text/crash.ts";
import { signed } from "../../text/points.ts";
import type { Grade } from "../grade.ts";

export function Items({ grade }: { grade: Grade }): VNode {
  const parts = grade.byHand.filter(({ items }) => items?.length);
  return (
    <>
      {parts.map(({ name, earned, points, items }) => (
        <section key={name}>
          <h2>{`Your ${name}: ${earned} of ${points}`}</h2>
          <ul>
            {items?.map((item) => (
              <li key={item.text}>
                {item.text} <b>({signed(item.points)})</b>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function LineComments({ grade: { lineComments } }: { grade: Grade }): VNode | null {
  if (!lineComments) return null;
  return (
    <section>
      <h2>In your source</h2>
      {lineComments.map(({ path, line, code, text }) => (
        <div key={`${path} ${line} ${text}`}>
          <p class="hint">{`${path}, line ${line}`}</p>
          <pre class="line">{code}</pre>
          <p class="comment">{text}</p>
        </div>
      ))}
    </section>
  );
}

export function Methods({ grade: { methods } }: { grade: Grade }): VNode | null {
  if (!methods) return null;
  return (
    <section>
      <h2>The six methods</h2>
      <ul>
        {methods.map(({ job, site }) => (
          <li key={job}>
            To {job}: {site ? <code>{siteInWords(site)}</code> : "none was found"}
          </li>
        ))}
      </ul>
    </section>
  );
}
