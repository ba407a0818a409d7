// The frame of a report page. It is rendered from JSX, which keeps a student's text as text.
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";

const STYLE = `
:root { color-scheme: light dark; font: 100%/1.45 system-ui, sans-serif;
  --paper: #fffdf8; --ink: #33241b; --line: #dfcdb0; --panel: #f8efdf; --pass: #17663f; --fail: #b02e12; --other: #6c5647; }
@media (prefers-color-scheme: dark) { :root {
  --paper: #211a16; --ink: #f8eedf; --line: #4d3f35; --panel: #2e2520; --pass: #86d9a8; --fail: #ffa186; --other: #cbb7a3; } }
body { max-width: 76rem; margin: 0 auto; padding: 1rem 1.25rem 3rem; background: var(--paper); color: var(--ink); overflow-wrap: anywhere; }
h1 { margin-bottom: 0; font-family: Georgia, serif; }
h2 { margin: 2rem 0 .5rem; }
a { color: inherit; }
:focus-visible { outline: 3px solid var(--pass); outline-offset: 2px; }
.lead { font-size: 1.25rem; }
.scroll, pre { overflow-x: auto; }
pre { padding: .75rem; border-radius: .5rem; background: var(--panel); font-size: .85rem; -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
.added { color: var(--pass); font-weight: 700; } .removed { color: var(--fail); }
.comment { margin: 0; padding-left: .75rem; border-left: 3px solid var(--pass); white-space: pre-wrap; }
.aside { margin: .5rem 0; color: var(--other); }
.on-phone { display: none; }
.sum { max-width: 24rem; } .sum td { text-align: right; } .sum th { white-space: normal; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
thead th { vertical-align: bottom; }
tbody th, .pass, .fail, .skip, .error { white-space: nowrap; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; text-decoration: underline dotted; }
.sign { padding-inline: .2rem; text-align: center; }
.sign button { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
[aria-sort=ascending] button::after { content: " ▲"; }
[aria-sort=descending] button::after { content: " ▼"; }
.pass { color: var(--pass); } .fail { color: var(--fail); font-weight: 700; } .skip, .error { color: var(--other); }
.bar { display: inline-block; height: .7em; margin-right: .5em; border-radius: .35em; background: var(--fail); }
.tally { white-space: nowrap; }
/* On a phone, a row's sentence goes under its short cells. */
@media (max-width: 40rem) {
  body { padding-inline: .75rem; }
  pre { font-size: .75rem; }
  .on-phone { display: block; }
  .worded thead { display: none; }
  .worded tbody tr { display: flex; flex-wrap: wrap; padding: .3rem 0; border-bottom: 1px solid var(--line); }
  .worded th, .worded td { padding: 0 .75rem 0 0; border: 0; }
  .worded td:last-child { flex: 100%; overflow-wrap: anywhere; }
}
ul { margin: 0; padding-left: 1.1rem; }
`;

export function htmlDocument(title: string, body: ComponentChildren, script = ""): string {
  const head = render(
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
    </>,
  );
  const main = render(<main>{body}</main>);
  return `<!doctype html>\n<html lang="en"><head>${head}<style>${STYLE}</style></head><body>${main}${script && `<script>${script}</script>`}</body></html>\n`;
}
