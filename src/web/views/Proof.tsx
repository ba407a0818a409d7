import type { ComponentChildren, VNode } from "preact";
import type { Explanation, Table } from "../../explain/explanation.ts";
import { TableHead } from "./controls.tsx";

interface ProofProps {
  readonly explanation: Explanation;
  /** The chart to set beside it. */
  readonly children: ComponentChildren;
}

export function Proof({ explanation: { title, parts }, children }: ProofProps): VNode {
  return (
    <div class="pair">
      <div>
        <h2>{title}</h2>
        {parts.map((part, at) =>
          typeof part === "string" ? <p key={at}>{part}</p> : <Grid key={at} {...part} />,
        )}
      </div>
      <div>{children}</div>
    </div>
  );
}

export function Grid({ headings, rows }: Table): VNode {
  return (
    <table>
      <TableHead headings={headings} />
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
