// The classroom page, with a lab saved in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import type { Lab } from "../labs/lab.ts";

interface PageOptions {
  readonly spoilers: boolean;
  /** Whether the page leaves out the other game, and opens on the assignment. */
  readonly isAlone?: boolean;
}

/** Where the build put the page with no lab. */
export function builtPage(spoilers: boolean): string {
  return join(__dirname, spoilers ? "candycan.html" : "no-spoilers.html");
}

export function pageWith(lab: Lab, { spoilers, isAlone }: PageOptions): string {
  // With no "<" in the JSON, no title can end the element that holds it.
  const json = JSON.stringify(lab).replaceAll("<", "\\u003c");
  // micromark keeps any HTML as text, and drops a link that would run a script.
  const instructions = micromark(lab.instructions ?? "", {
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  return readFileSync(builtPage(spoilers), "utf8").replace(
    'id="lab">null</script>',
    () =>
      `id="lab"${isAlone ? " data-alone" : ""}>${json}</script><template id="instructions">${instructions}</template>`,
  );
}
