// A lab as the file that an instructor edits.
import { DRAWS } from "../rules/beans.ts";
import { nameOfDraw } from "../text/words.ts";
import type { BeanLab } from "./beans.ts";
import type { CandyLab } from "./candy.ts";
import type { Lab } from "./lab.ts";

const LATE = { due: "2026-05-08 23:59", percentPerDay: 10, mostDays: 7 };

const EXAMPLES = {
  candy: { bonus: { prompts: 2 }, language: "java", files: ["Controller.java", "CandyGame.java"] },
  beans: { bonus: { "fair-draws": 5 }, language: "ruby", files: ["lab08/lab08game.rb"] },
};

export function writeLab(lab: Lab): string {
  const example = EXAMPLES[lab.game];
  return `// Change what you like, and give this file to a command with --lab.
// Only "version" and "game" are needed: whatever you leave out stays as usual.
{
  "version": 1,
  "game": "${lab.game}",
  "title": ${JSON.stringify(lab.title)},
  // Your own words for the assignment, in Markdown.
  ${optional("instructions", lab.instructions, "Work alone.\n\nAsk questions **before** the due date.")},

${lab.game === "candy" ? candyFields(lab) : beanFields(lab)}

  // The points for each check. A check worth 0 is reported, but not required.
  "points": ${JSON.stringify(lab.points, null, 2).replaceAll("\n", "\n  ")},

  // Points on top of the full grade.
  ${optional("bonus", lab.bonus, example.bonus)},

  // A submission in another language, or without one of these files, waits for your decision.
  ${optional("language", lab.language, example.language)},
  ${optional("files", lab.files, example.files)},

  // Each day begun after "due" costs that share of the full grade. Past "mostDays" the grade is 0.
  ${lab.late ? "" : "// "}"late": ${inline(lab.late ?? LATE)},

  // What a person grades, with its points, like {"style": 10}. A part may have rubric items:
  // it starts at its full points, and a grader applies the items that fit.
  "byHand": {${Object.keys(lab.byHand).map((part) => partOf(lab, part))}}
}`;
}

function candyFields({ students, lower, spread, width, rule }: CandyLab): string {
  return `  // The fewest and the most students that the program must accept.
  "students": [${students.low}, ${students.high}],
  // The range of the lower limit, which is the smallest pile to deal. Both are even.
  "lower": [${lower.low}, ${lower.high}],
  // How far the upper limit may lie above the lower. Even.
  "spread": ${spread},
  // The columns that each pile is printed in, a space before the largest included.
  "width": ${width},

  "rule": {
    // Half goes to the "right" (to the next in the row) or to the "left".
    "pass": "${rule.pass}",
    // An odd pile: "add" a piece after passing, "eat" one, or "add-first", before passing.
    "odd": "${rule.odd}"
  },`;
}

function beanFields({ max, rule }: BeanLab): string {
  return `  // The can starts with 0 to this many beans of each color.
  "max": ${max},

  "rule": {
    // The bean to put back after drawing ${Object.values(DRAWS).map(nameOfDraw).join(", ")}.
    "putBack": [${rule.putBack.map((color) => `"${color}"`).join(", ")}]
  },`;
}

/** A field that the lab does not set stands in a comment, as an example. */
function optional(name: string, value: unknown, example: unknown): string {
  return `${value ? "" : "// "}"${name}": ${JSON.stringify(value ?? example)}`;
}

function partOf({ byHand, items = [] }: Lab, name: string): string {
  const own = items.flatMap(({ part, ...item }) => (part === name ? `\n    ${inline(item)}` : []));
  const withItems = `{"points": ${byHand[name]}, "items": [${own}\n  ]}`;
  return `${JSON.stringify(name)}: ${own.length > 0 ? withItems : byHand[name]}`;
}

function inline(fields: object): string {
  const pairs = Object.entries(fields).map((pair) =>
    pair.map((value) => JSON.stringify(value)).join(": "),
  );
  return `{${pairs.join(", ")}}`;
}
