// Every name here is a promise to keep it working, so the list stays short.
export type { Can, Color, Draw, Turn } from "./rules/beans.ts";
export { drawBeans } from "./rules/beans.ts";
export type { Piles } from "./rules/candy.ts";
export { allEqual, dealCandy } from "./rules/candy.ts";
export { beanTurns, candyRows, lastBean, passCandy, takeTurn } from "./rules/library.ts";
export type { Random } from "./rules/random.ts";
export { seededRandom } from "./rules/random.ts";
