import type { Piles } from "../rules/candy.ts";

export const FIELD_WIDTH = 4;

/** The largest pile never grows, so a width that parts the deal's piles parts every row's. */
export function fieldWidth(deal: Piles): number {
  return Math.max(FIELD_WIDTH, String(Math.max(...deal)).length + 1);
}

export function formatRow(piles: Piles, width: number): string {
  return piles.map((pile) => String(pile).padStart(width)).join("");
}
