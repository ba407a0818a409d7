// Mammoth drops a formula without a trace. A simple one becomes text, and any other a notice.
import { attribute, childrenOf, createRun, descendantsOf, find } from "./xml.ts";

export const NOTICE_STYLE = "candycan-notice";
const NOTICE = "[A formula cannot be shown here. Download the file to see it.]";
const EQUATION_EDITOR = /equation|math/i;
/** Replacing one takes time in proportion to its paragraph. */
const MOST_FORMULAS = 2000;

export function replaceFormulas(document: Element): void {
  const formulas = descendantsOf(document, "oMath");
  const objects = descendantsOf(document, "object").filter((object) =>
    EQUATION_EDITOR.test(find(object, "OLEObject")?.getAttribute("ProgID") ?? ""),
  );
  if (formulas.length + objects.length > MOST_FORMULAS) throw new RangeError("too many formulas");
  const runFor = (text?: string): Element =>
    text === undefined ? createRun(document, NOTICE, NOTICE_STYLE) : createRun(document, text);

  // A formula on a line of its own stands in a block, with any that follow it.
  for (const block of descendantsOf(document, "oMathPara"))
    block.parentNode?.replaceChild(runFor(joined(childrenOf(block, "oMath"), "\n")), block);
  for (const formula of formulas)
    formula.parentNode?.replaceChild(runFor(textOf(formula)), formula);
  for (const object of objects) object.parentNode?.replaceChild(runFor(), object);
}

/** As it would be typed in a program. Undefined if any part of it has no such form. */
function textOf(part: Element | undefined): string | undefined {
  if (!part) return undefined;
  const operands = (...names: string[]): (Element | undefined)[] =>
    names.map((name) => find(part, name));
  if (/Pr$|^(bookmark|proofErr$|del$)/.test(part.localName)) return "";
  switch (part.localName) {
    case "t":
      return part.textContent ?? "";
    case "br":
      return "\n";
    case "f":
      if (attribute(find(part, "fPr", "type")) === "noBar") return undefined;
      return joined(operands("num", "den"), "/", asOperand)?.replace(/.*/s, "($&)");
    case "sSup":
      return joined(operands("e", "sup"), "^", asOperand);
    case "sSub":
      return joined(operands("e", "sub"), "_", asOperand);
    case "d": {
      const sign = (name: string): string | undefined => attribute(find(part, "dPr", name));
      const inside = joined(childrenOf(part, "e"), sign("sepChr") ?? "|");
      return inside && `${sign("begChr") ?? "("}${inside}${sign("endChr") ?? ")"}`;
    }
    case "func":
      return joined(operands("fName", "e"), " ");
    default:
      return /^(oMath|r|e|num|den|sub|sup|fName|ins)$/.test(part.localName)
        ? joined(childrenOf(part), "")
        : undefined;
  }
}

function joined(
  parts: (Element | undefined)[],
  separator: string,
  format = (text: string): string => text,
): string | undefined {
  const texts = parts.map(textOf);
  return texts.every((text) => text !== undefined) ? texts.map(format).join(separator) : undefined;
}

const asOperand = (text: string): string => (/^[\p{L}\d]*$/u.test(text) ? text : `(${text})`);
