// Every name here is a promise to keep it working, so the list stays short.
export type { Can, Color, Draw, Turn } from "./rules/beans.ts";
export { beanTurns, drawBeans, lastBean, takeTurn } from "./rules/beans.ts";
export type { Piles } from "./rules/candy.ts";
export { allEqual, candyRows, dealCandy, passCandy } from "./rules/candy.ts";
export type { Random } from "./rules/random.ts";
export { seededRandom } from "./rules/random.ts";
