// The frame of a report page. It is rendered from JSX, which keeps a student's text as text.
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import COMPONENT_STYLE from "../../components/components.css?raw";

const STYLE = `
:root { color-scheme: light dark; font: 100%/1.45 system-ui, sans-serif;
  --paper: #fffdf8; --ink: #33241b; --line: #dfcdb0; --candy: #f6dc9c; --teal: #17663f; --accent: #b02e12; --soft: #6c5647; }
@media (prefers-color-scheme: dark) { :root {
  --paper: #211a16; --ink: #f8eedf; --line: #4d3f35; --candy: #5c4718; --teal: #86d9a8; --accent: #ffa186; --soft: #cbb7a3; } }
body { max-width: 76rem; margin: 0 auto; padding: 1rem 1.25rem 3rem; background: var(--paper); color: var(--ink); overflow-wrap: anywhere; }
h1 { margin-bottom: 0; font-family: Georgia, serif; }
h2 { margin: 2rem 0 .5rem; }
a { color: inherit; }
:focus-visible { outline: 3px solid var(--teal); outline-offset: 2px; }
.lead { font-size: 1.25rem; }
pre { font-size: .85rem; -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
.comment { margin: 0; padding-left: .75rem; border-left: 3px solid var(--teal); white-space: pre-wrap; }
.line { margin: .25rem 0; padding: .3rem .5rem; background: var(--candy); white-space: pre-wrap; }
.hint { margin: .5rem 0; color: var(--soft); }
.sum { max-width: 24rem; } .sum td { text-align: right; } .sum th { white-space: normal; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
thead th { vertical-align: bottom; }
tbody th, .pass, .fail, .skip, .error { white-space: nowrap; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; text-decoration: underline dotted; }
.sign { padding-inline: .2rem; text-align: center; }
.sign button { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.pass, .done { color: var(--teal); } .fail { color: var(--accent); font-weight: 700; } .skip, .error { color: var(--soft); }
.worded .share { --bar: var(--accent); }
.tally { white-space: nowrap; }
/* On a phone, a row's sentence goes under its short cells. */
@media (max-width: 40rem) {
  body { padding-inline: .75rem; }
  pre { font-size: .75rem; }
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
  return `<!doctype html>\n<html lang="en"><head>${head}<style>${COMPONENT_STYLE}${STYLE}</style></head><body>${main}${script && `<script>${script}</script>`}</body></html>\n`;
}
