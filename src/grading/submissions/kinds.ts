// What a file's name says about it.
import type { Game } from "../../labs/lab.ts";
import { languageOf } from "../../run/languages/find.ts";

const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|txt|md|html?)$/i;
const PICTURE = /\.(png|jpe?g|gif|bmp|heic|webp|tiff?|svg)$/i;
const DATA = /\.(log|out|in|dat|csv|xlsx?|pptx?|drawio|mp[34]|mov|mkv|avi|webm|wav|m4[av])$/i;
const ARCHIVE =
  /(\.tar)?\.(zipx?|rar|7z|tar|t[gbx]z2?|gz|bz2|xz|lz(ma|4)?|zst|sitx?|cab|dmg|iso)$/i;

/** What tools leave beside a student's work. */
const CLUTTER = [
  /(^|\/)(__MACOSX|\.git|\.svn|\.metadata|\.idea|\.candycan|\._[^/]*|\.DS_Store)(\/|$)/,
  /(^|\/)(node_modules|__pycache__|site-packages|Thumbs\.db|desktop\.ini)(\/|$)/,
  // Only what Python put there: students save their work in a venv, and one may be called so.
  /(^|\/)\.?v?env\/(lib64|pyvenv\.cfg|(bin|Scripts)\/((de)?activate|python|pip|easy_install)[^/]*)$/i,
];

const BACKUP =
  /(?<!\p{L})(old|backup|bak|orig|draft|scratch|autosave|checkpoint|copy|c[oó]pia|[ck]opie|viejo|antigo|ancien|oud)(?!\p{L})/iu;
/** Jupyter's checkpoints, an editor's history, Word's lock files, and what a merge leaves. */
const HIDDEN = /(^|\/)([.~#]|__history\/|tempCodeRunnerFile\.)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\./;

const TEST = /(^|[/_.-])(tests?|specs?)([/_.-])|Test(er|s)?\.java$/;

const HANDOUT_NAMES = { candy: /(^|\/)Controller\.java$/, beans: /(^|\/)lab0?8game\.\w+$/i };
/** In English, Spanish, French, German, Portuguese and Dutch. */
const GAME_NAMES = {
  candy:
    /cand(y|ies)|sweets|dulces?\b|caramelo|golosina|bonbon|friandise|s(ü|ue)(ß|ss)igkeit|\bdoces\b|\bbalas\b|rebu[çc]ado|snoep/i,
  beans:
    /(?<!net|java)bean(?!s? ide)|frijol|jud[íi]as?\b|alubia|poroto|haricot|f[èe]ves\b|bohne|feij[ãaõo]|\bbo(on|nen)\b/i,
};

export const hasHandoutName = (game: Game, path: string): boolean => HANDOUT_NAMES[game].test(path);
export const namesGame = (game: Game, text: string): boolean => GAME_NAMES[game].test(text);
export const isTest = (path: string): boolean => TEST.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isArchive = (path: string): boolean => ARCHIVE.test(path);
export const isDocument = (path: string): boolean => DOCUMENT.test(path);
export const isPicture = (path: string): boolean => PICTURE.test(path);
export const isClutter = (path: string): boolean => CLUTTER.some((pattern) => pattern.test(path));

/** Whether it could be a program, or hold one, in any language. An editor may have added ".txt". */
export const mayBeCode = (path: string): boolean =>
  ![DOCUMENT, PICTURE, DATA].some((kind) => kind.test(path)) ||
  languageOf(path.replace(/\.txt$/i, "")) !== undefined;

/** Whether it is a copy that an editor made, which its owner may never have seen. */
export const isHidden = (path: string): boolean => HIDDEN.test(path);

/** How many parts of a path call it a copy. A count, since all may lie in "Lab 1 copy.zip". */
export function staleness(path: string): number {
  const parts = path.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").split("/");
  return parts.filter((part) => BACKUP.test(part) || isHidden(part)).length;
}

/** Those whose paths say the least about being a copy. */
export function freshest<File>(files: readonly File[], pathOf: (file: File) => string): File[] {
  const least = Math.min(...files.map((file) => staleness(pathOf(file))));
  return files.filter((file) => staleness(pathOf(file)) === least);
}

/** A file's name without its ending, be that ".py" or ".tar.xz". */
export function withoutEnding(name: string): string {
  return name.replace(isArchive(name) ? ARCHIVE : /(?<=.)\.[^.]*$/, "");
}

/** Whether a file is one of these, or came out of a zip that is. */
export function isAmong(path: string, uploaded: readonly string[] = []): boolean {
  return uploaded.some((each) => path === each || path.startsWith(`${each}/`));
}
