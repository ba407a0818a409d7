import type { Lab } from "../../../labs/lab.ts";
import { pickBeanGames } from "./beans.ts";
import { beanKey } from "./beans-key.ts";
import { pickCandyGames } from "./candy.ts";
import { candyKey } from "./candy-key.ts";
import type { Key } from "./sheet.ts";

/** A spoiler: only spoilers.ts may import it. */
export function worksheetKey(lab: Lab, seed: number): Key {
  return lab.game === "candy"
    ? candyKey(pickCandyGames(seed, lab.rule))
    : beanKey(pickBeanGames(seed, lab.rule));
}
