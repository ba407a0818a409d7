// The only way to the proofs, hints and answer keys. The page without spoilers is built with this
// module replaced by `undefined`, so whatever is imported here and nowhere else is not in that file.
import { worksheetKey } from "./handouts/worksheet/key.ts";
import { beanHints, candyHints } from "./model/hints.ts";
import { BeanWhy } from "./views/beans/BeanWhy.tsx";
import { CandyWhy } from "./views/candy/CandyWhy.tsx";

const all = { CandyWhy, BeanWhy, candyHints, beanHints, worksheetKey };

export const spoilers: typeof all | undefined = all;
