// Source that is right in a later Java than this machine's.
import { captures, codeOnly } from "../../text/code.ts";
import { quote } from "../../text/error.ts";
import { NeedsManualGrading, ToolTooOld } from "../errors.ts";
import type { Source } from "./language.ts";

/** Newest first. Each is looked for in javac's complaint, which quotes the lines that it refused. */
const FEATURES: readonly [version: number, name: string, sign: RegExp][] = [
  [25, "the class IO", /\bIO\.(print|println|readln)\(|\bjava\.lang\.IO\b/],
  [25, "import module", /\bimport\s+module\s+\w/],
  [25, "a file with no class", /(unnamed|implicitly declared) classes are a preview/],
  [
    25,
    "statements before super(...)",
    /call to (super|this) must be first statement|flexible constructors|statements before super/,
  ],
  [22, "_ as a name", /'_' is a keyword|unnamed variables are|underscore keyword/],
  [
    21,
    "patterns in switch",
    /patterns in switch|\bcase\s+(null\b|[A-Z]\w*(\s+[a-z]\w*|\(.*\))\s*(->|:|when\b))/,
  ],
  [21, "a newer method of lists", /symbol:\s+method ((get|add|remove)(First|Last)|reversed)\(/],
  [21, "string templates", /\bSTR\."/],
  [21, "Math.clamp", /symbol:\s+method clamp\(/],
  [21, "StringBuilder.repeat", /symbol:\s+method repeat\(\w+,int\)/],
  [19, "sleep(Duration)", /Duration cannot be converted to long|for sleep\(Duration\)/],
  [19, "Locale.of", /method of\(.*\n\s*location: class Locale/],
  [18, "Math.ceilDiv", /symbol:\s+method ceil(Div|Mod)\(/],
  [
    17,
    "Random's nextInt(from, to)",
    /next(Int|Long|Double)\(\w+,\w+\)|method next(Long|Double) in class Random/,
  ],
  [17, "RandomGenerator", /\bRandomGenerator\b/],
  [17, "sealed classes", /\bsealed\s+(abstract\s+)?(class|interface)\b/],
  [16, "records", /\brecord\s+\w+\s*[(<]/],
  [16, "instanceof with a name", /\binstanceof\s+[\w.<>]+\s+\w/],
  [16, "Stream.toList", /symbol:\s+method toList\(\)/],
  [15, "text blocks", /"""/],
  [15, "String.formatted", /symbol:\s+method (formatted|stripIndent)\(/],
  [
    14,
    "switch with arrows",
    /\b(case\b.*|default\s*)->|(=|return)\s*switch\s*\(|\bcase\s+[^:,\n]+,/,
  ],
  [11, "a newer method of strings", /symbol:\s+method (repeat|isBlank|strip\w*|lines)\(/],
  [10, "var", /symbol:\s+class var\b/],
  [9, "List.of", /symbol:\s+method of\(/],
];

/** Throws if `complaint`, from the javac of that `version`, is about something added or removed since. */
export function throwIfJavaIsTooOld(complaint: string, entry: Source, version: string): void {
  if (!/\.java:\d+: error: /.test(complaint)) return;
  const here = Number(/ (?:1\.)?(\d+)/.exec(version)?.[1]);
  const newer = FEATURES.filter(([since]) => since > here);
  const [since, name] =
    (here < 25 && hasNoClass(entry) ? [25, "a file with no class"] : undefined) ??
    newer.find(([, , sign]) => sign.test(complaint)) ??
    [];
  if (since)
    throw new ToolTooOld(
      `It needs Java ${since} or later, for ${name}, and this machine has ${version}. Install a newer JDK, and check again.`,
    );
  throwIfOnlyImportsFail(complaint);
}

/** An editor adds imports that nothing uses, from whichever JDK it has. A misspelled one fails where it is used, too. */
function throwIfOnlyImportsFail(complaint: string): void {
  const imports = captures(
    complaint,
    /\.java:\d+: error: (?:package|cannot find).*\n\s*(import .*;)/g,
  );
  if (imports.length !== Number(/^(\d+) errors?$/m.exec(complaint)?.[1])) return;
  throw new NeedsManualGrading(
    `Only an unused import does not compile here, and it may on the student's computer: ${quote(imports[0] ?? "", 120)}. Remove it in a copy, and check again.`,
  );
}

/** Whether `main` stands outside all braces. After one brace too many, it only seems to. */
export function hasNoClass({ text }: Source): boolean {
  const code = codeOnly(text);
  const depthAt = (end: number): number =>
    code.slice(0, end).split("{").length - code.slice(0, end).split("}").length;
  const main = code.search(/\bvoid\s+main\s*\(/);
  return main >= 0 && depthAt(main) === 0 && depthAt(code.length) === 0;
}
