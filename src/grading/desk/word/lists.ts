// Word's lists. A document stores no item's number, so they are counted here as Word counts them.
import { attribute, childrenOf, find, indexBy } from "./xml.ts";

const LEVELS = 9;
const BULLETS = "•◦▪";
const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

export interface ListItem {
  /** Such as "2.1." or a bullet. */
  readonly label: string;
  /** The paragraph properties of its level, which hold the indent. */
  readonly properties?: Element;
}

export class Lists {
  readonly #lists;
  readonly #definitions;
  /** Lists with one definition count together: the latest number at each level. */
  readonly #counts = new Map<Element, number[]>();
  readonly #restarted = new Set<Element>();

  constructor(numbering?: Element) {
    this.#lists = indexBy(childrenOf(numbering, "num"), "numId");
    this.#definitions = indexBy(childrenOf(numbering, "abstractNum"), "abstractNumId");
  }

  /** Counts the next item of a list. Undefined if there is no such list. */
  next(id: string, depth: number): ListItem | undefined {
    const list = this.#lists.get(id);
    const definition = this.#definitionOf(list);
    if (!definition || !(depth >= 0 && depth < LEVELS)) return undefined;
    const overrides = indexBy(childrenOf(list, "lvlOverride"), "ilvl");
    const levels = indexBy(childrenOf(definition, "lvl"), "ilvl");
    const setting = (at: number, name: string): Element | undefined =>
      find(overrides.get(`${at}`), "lvl", name) ?? find(levels.get(`${at}`), name);
    const startOf = (at: number): number => Number(attribute(setting(at, "start")) ?? 1);

    const counts = this.#counts.get(definition)?.slice(0, depth + 1) ?? [];
    counts[depth] = (counts[depth] ?? startOf(depth) - 1) + 1;
    const restart = find(overrides.get(`${depth}`), "startOverride");
    if (restart && !this.#restarted.has(restart)) {
      counts[depth] = Number(attribute(restart));
      this.#restarted.add(restart);
    }
    this.#counts.set(definition, counts);

    const formatOf = (at: number): string | undefined => attribute(setting(at, "numFmt"));
    const pattern = attribute(setting(depth, "lvlText")) ?? "";
    // A bullet is often a letter of a symbol font, which a browser would show as a box.
    const label =
      formatOf(depth) === "bullet" && pattern.trim()
        ? BULLETS.charAt(depth % BULLETS.length)
        : pattern.replace(/%(\d)/g, (_, level) =>
            numeral(counts[level - 1] ?? startOf(level - 1), formatOf(level - 1)),
          );
    return { label, properties: setting(depth, "pPr") };
  }

  /** A definition may only name a list style, whose levels stand in another. */
  #definitionOf(list?: Element): Element | undefined {
    const own = list && this.#definitions.get(attribute(find(list, "abstractNumId")));
    const style = attribute(find(own, "numStyleLink"));
    if (!style) return own;
    return [...this.#definitions.values()].find(
      (other) => attribute(find(other, "styleLink")) === style,
    );
  }
}

/** Past the end of the alphabet, or of the Roman numerals written with I, V and X, it is in digits. */
function numeral(count: number, format = "decimal"): string {
  let text = String(count);
  if (format.endsWith("Letter") && count >= 1 && count <= 26) text = (count + 9).toString(36);
  if (format.endsWith("Roman") && count >= 1 && count < 40)
    text = "x".repeat(count / 10) + ROMAN_UNITS[count % 10];
  return format.startsWith("upper") ? text.toUpperCase() : text;
}
