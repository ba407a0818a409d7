import type { BeanLab } from "../labs/beans.ts";
import type { CandyLab } from "../labs/candy.ts";
import type { Game, Lab } from "../labs/lab.ts";

export interface Labs {
  readonly candy: CandyLab;
  readonly beans: BeanLab;
  /** Set in a page that leaves the other game out. */
  readonly only?: Game;
}

/** The lab that `web --lab` or `kit` saved in this page, if one did. */
export function savedLab(): Lab | undefined {
  return JSON.parse(document.getElementById("lab")?.textContent ?? "null") ?? undefined;
}

export function isSavedAlone(): boolean {
  return document.getElementById("lab")?.dataset.alone !== undefined;
}

/** The saved lab's instructions. They became safe HTML when the page was saved. */
export function savedInstructions(): string {
  return document.getElementById("instructions")?.innerHTML ?? "";
}
