import { readFileSync } from "node:fs";

/**
 * A program made by editing a game's base, with [old, new] pairs. `verdicts` lists the checks that
 * do not pass, as "id" for a failure or "id:status". `cause` is part of the failure's message.
 */
export const variant = (name, verdicts, edits, cause) => ({ name, verdicts, edits, cause });

export const harmless = (name, ...edits) => variant(name, "", edits);

export const seededWith = (seed) => [
  "async function main() {",
  `let seed = ${seed};
   Math.random = () => { seed = (seed * 48271) % 2147483647; return ((seed * 16807) % 2147483647) / 2147483647; };
   async function main() {`,
];

export function sourceOf(game, edits) {
  let source = readFileSync(`test/corpus/${game}/base/${game}.cjs`, "utf8");
  for (const [old, replacement] of edits) {
    if (!source.includes(old)) throw new Error(`The ${game} base has no ${old}`);
    source = source.replace(old, () => replacement);
  }
  return source;
}

/** Checks in the form of a variant's `verdicts`. */
export function notPassed(checks) {
  return checks
    .filter(({ id }) => !OPTIONAL_DESIGN.includes(id))
    .filter(({ status }) => status !== "pass")
    .map(({ id, status }) => (status === "fail" ? id : `${id}:${status}`))
    .join(" ");
}

/** The `verdicts` of a program whose checks all have `status`, but for those in `others`. */
export function allBut(ids, status, others = {}) {
  return notPassed(ids.split(" ").map((id) => ({ id, status: others[id] ?? status })));
}

/** These are worth no points by default, and have tests of their own. */
export const OPTIONAL_DESIGN = ["prompts", "parameters"];
