// A program with its comments, spacing and names taken away.
import type { Source } from "../run/languages/language.ts";
import { digest } from "./digest.ts";

/** Programs shorter than this are alike by chance. */
const FEWEST_TOKENS = 60;

const KEYWORDS = new Set(
  `if else elif elsif unless for while until do end switch case when break continue return try catch
   except rescue class def function new and or not in true false True False`.split(/\s+/),
);

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60[^\x60]*\x60`;
const TOKEN = String.raw`(?<string>${STRING})|(?<name>[\p{L}_$][\p{L}\d_$]*)|\S`;
const SLASHES = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))`;
const HASHES = String.raw`#.*|^=begin[^]*?(?:^=end|(?![^]))|^[ \t]*(?:"""[^]*?"""|'''[^]*?''')`;

/** Equal for two programs that differ in nothing else. Undefined for one too short to tell. */
export function shapeOf(sources: readonly Source[]): string | undefined {
  const files = sources.map(tokensOf);
  if (files.flat().length < FEWEST_TOKENS) return undefined;
  return digest(JSON.stringify(files.map((tokens) => tokens.join(" ")).sort()), 24);
}

function tokensOf({ path, text }: Source): string[] {
  const comment = /\.(py|rb)$/i.test(path) ? HASHES : SLASHES;
  // A Java package is a name too, and may be left out altogether.
  const pattern = new RegExp(`(?<comment>${comment}|^package [\\w.]+;)|${TOKEN}`, "gmu");
  return [...text.matchAll(pattern)].flatMap(({ 0: token, groups }) => {
    if (groups?.comment) return [];
    if (groups?.string) return token.replace(/\{[^{}]*\}/g, "{}"); // It may hold a name.
    return groups?.name && !KEYWORDS.has(token) ? "name" : token;
  });
}
