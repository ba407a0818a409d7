import type { VNode } from "preact";
import { VIEWS, viewAt } from "./address.ts";
import "./links.css";

/** The way to the handouts for the game at the address `from`. */
export function HandoutLinks({ from }: { readonly from: string }): VNode {
  const game = /beans/i.test(from) ? "beans" : "candy";
  return (
    <nav class="handout-links" aria-label="Handouts">
      {Object.entries(VIEWS).map(([view, name]) => (
        <a
          key={view}
          href={`#/${view}?game=${game}`}
          aria-current={view === viewAt(from) && "page"}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
