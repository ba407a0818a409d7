import type { BeanLab } from "../labs/beans.ts";
import type { CandyLab } from "../labs/candy.ts";
import type { Lab } from "../labs/lab.ts";

export interface Labs {
  readonly candy: CandyLab;
  readonly beans: BeanLab;
}

/** The lab that `candycan web --lab` saved in this page, if it did. */
export function savedLab(): Lab | undefined {
  return JSON.parse(document.getElementById("lab")?.textContent ?? "null") ?? undefined;
}
