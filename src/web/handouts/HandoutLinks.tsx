import type { VNode } from "preact";
import { gameAt, handoutAddress, VIEWS, type View, viewAt } from "./address.ts";

/** The way to the handouts for the game at the address `from`. */
export function HandoutLinks({ from }: { readonly from: string }): VNode {
  return (
    <nav class="handout-links" aria-label="Handouts">
      {(Object.keys(VIEWS) as View[]).map((view) => {
        const isHere = view === viewAt(from);
        const address = isHere ? from : handoutAddress(view, gameAt(from), from);
        return (
          <a key={view} href={address} aria-current={isHere && "page"}>
            {VIEWS[view]}
          </a>
        );
      })}
    </nav>
  );
}
