// Mammoth reads only the indent that a paragraph itself states, and numbers lists in its own way.
// So each paragraph is given the indent and the label that it has from its style and its list.
import { Lists } from "./lists.ts";
import { attribute, childrenOf, create, createRun, descendantsOf, find, indexBy } from "./xml.ts";

/** Word measures in twips, twentieths of a point. A strict document may name another unit. */
const TWIPS_PER: Record<string, number> = { pt: 20, pc: 240, in: 1440, cm: 567, mm: 56.7 };
export const HALF_INCH = 720;
/** Styles can be based on each other in a circle. */
const MOST_BASE_STYLES = 20;

export function twips(length?: string): number {
  return Number.parseFloat(length ?? "") * (TWIPS_PER[length?.slice(-2) ?? ""] ?? 1) || 0;
}

export function resolveParagraphs(document: Element, styles?: Element, numbering?: Element): void {
  const stylesById = indexBy(childrenOf(styles, "style"), "styleId");
  const lists = new Lists(numbering);

  /** The paragraph properties of a style, and then of those that it is based on. */
  function inherited(id?: string, room = MOST_BASE_STYLES): (Element | undefined)[] {
    const style = id && room > 0 ? stylesById.get(id) : undefined;
    if (!style) return [];
    return [find(style, "pPr"), ...inherited(attribute(find(style, "basedOn")), room - 1)];
  }

  for (const paragraph of descendantsOf(document, "p")) {
    const own =
      find(paragraph, "pPr") ??
      paragraph.insertBefore(create(document, "pPr"), paragraph.firstChild);
    if (find(own, "rPr", "del")) continue;
    const sources = [own, ...inherited(attribute(find(own, "pStyle")) ?? "Normal")];
    const listed = sources.findIndex((source) => find(source, "numPr", "numId"));
    const list = attribute(find(sources[listed], "numPr", "numId"));
    const depth = sources.map((source) => attribute(find(source, "numPr", "ilvl"))).find(Boolean);
    const item = list === undefined ? undefined : lists.next(list, Number(depth ?? 0));
    if (item) {
      // A list's indent gives way to that of whatever put the paragraph in the list.
      sources.splice(listed + 1, 0, item.properties);
      // With no label, it goes on from the item before, and starts under that one's text.
      const label = item.label.trim() ? `${item.label} ` : "\t";
      paragraph.insertBefore(createRun(document, label), own.nextSibling);
    }
    const indent = indentIn(sources, item ? Number(depth ?? 0) * HALF_INCH : 0);
    own.insertBefore(create(document, "ind", indent), own.firstChild);
  }
}

/** Each measure comes from the first source that states it. */
function indentIn(sources: (Element | undefined)[], defaultStart: number): object {
  const indents = sources.map((source) => find(source, "ind"));
  const start = indents
    .map((ind) => attribute(ind, "start") ?? attribute(ind, "left"))
    .find(Boolean);
  const first = indents.find((ind) => attribute(ind, "hanging") ?? attribute(ind, "firstLine"));
  return {
    start: start === undefined ? defaultStart : twips(start),
    firstLine: -twips(attribute(first, "hanging")) || twips(attribute(first, "firstLine")),
  };
}
