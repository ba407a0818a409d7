import type { ComponentChildren, VNode } from "preact";

export interface Diff {
  readonly path: string;
  readonly what: "added" | "changed" | "removed";
  /** Each starts with "+", "-" or a space, or says where the next ones stand. Empty if not text. */
  readonly lines: readonly string[];
}

/** How one file changed. `children` stand beside its name. */
export function FileDiff(props: Diff & { readonly children?: ComponentChildren }): VNode {
  const { path, what, lines, children } = props;
  return (
    <div class="diff">
      <p class="tools">
        <span>
          <code>{path}</code> was {what}.
        </span>
        {children}
      </p>
      {lines.length > 0 && (
        <pre class="excerpt" tabIndex={0}>
          {lines.map((line, at) => (
            <span key={at} data-sign={line.charAt(0)}>{`${line}\n`}</span>
          ))}
        </pre>
      )}
    </div>
  );
}
