import { type Piles, topUp } from "../rules/candy.ts";

/**
 * The lab's width, or more if piles would touch. No pile outgrows the deal's largest, once that is
 * topped up, so a width that parts the deal's piles parts every row's.
 */
export function fieldWidth(deal: Piles, labWidth: number): number {
  return Math.max(labWidth, String(Math.max(...topUp(deal))).length + 1);
}

export function formatRow(piles: Piles, width: number): string {
  return piles.map((pile) => String(pile).padStart(width)).join("");
}
