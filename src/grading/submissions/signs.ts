// What a program's source shows of the game that it plays, before it is run.
import type { Game } from "../../labs/lab.ts";
import type { Source } from "../../run/languages/language.ts";

interface Signs {
  /** Its name in English, Spanish, French, German, Portuguese or Dutch. */
  readonly word: RegExp;
  /** What any program for it does, whatever it calls things. */
  readonly traits: readonly RegExp[];
  /** The file that the handout asks for. */
  readonly prescribed: RegExp;
}

const RANDOM = /rand|shuffle|\.sample\b|mt19937/i;

export const SIGNS: Record<Game, Signs> = {
  candy: {
    word: /cand(y|ies)|sweets|dulces?\b|caramelo|golosina|bonbon|friandise|s(ü|ue)(ß|ss)igkeit|\bdoces\b|\bbalas\b|rebu[çc]ado|snoep/i,
    // It halves the piles, and tells odd from even.
    traits: [RANDOM, /\/=? ?2\b|>>=? ?1\b|0?\.5\b/, /% ?2\b|& ?1\b|\.(even|odd)\?/],
    prescribed: /(^|\/)Controller\.java$/,
  },
  beans: {
    word: /(?<!net|java)bean(?!s? ide)|frijol|jud[íi]as?\b|alubia|poroto|haricot|f[èe]ves\b|bohne|feij[ãaõo]|\bbo(on|nen)\b/i,
    traits: [
      RANDOM,
      /black|negr[oa]|noir|schwarz|pret[oa]|zwart|⚫/i,
      /white|blanc|wei(ß|ss)|branc[oa]|\bwit(te)?\b|⚪/i,
    ],
    prescribed: /(^|\/)lab0?8game\.\w+$/i,
  },
};

const READS_INPUT =
  /System\.(in|console)|\bIO\.read|input\s*\(|\bf?gets\b|stdin|scanf|getchar|\bcin\b|readline|readSync|prompt/i;
const TEST = /(^|[/_.-])(tests?|specs?)([/_.-])|Test(er|s)?\.java$/;
const SCRIPT = /\.(py|rb|[cm]?[jt]s)$/i;
/** A line at the left margin that sets nothing going. */
const DEFINES = [
  /^(#|\/[/*]|[@*"'})\]]|=(begin|end))/,
  /^(def|class|module|end|import|from|require(_relative)?|export|async|function|interface|type)\b(?!\()/,
  /^(const |let |var )?[\w{},. ]+=([^(]*$| *(async )?(\([^()]*\) *=>|function)| *require\([^()]*\);?\s*$)/,
];

export const isAboutAGame = (text: string): boolean =>
  Object.values(SIGNS).some(({ word }) => word.test(text));

export const readsInput = ({ text }: Source): boolean => READS_INPUT.test(text);
export const isTest = ({ path }: Source): boolean => TEST.test(path);

/** Whether it is a script that would end at once: a helper, whether or not another file calls it. */
export function onlyDefines({ path, text }: Source): boolean {
  if (!SCRIPT.test(path)) return false;
  const lines = text.replace(/^"""[\s\S]*?"""/gm, "").match(/^\S.*/gm) ?? [];
  return lines.every((line) => DEFINES.some((kind) => kind.test(line)));
}
