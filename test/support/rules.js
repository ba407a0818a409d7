// Every rule, and a plain statement of the candy rules that shares no code with the product.
import fc from "fast-check";

export const CANDY_RULES = ["right", "left", "both"].flatMap((pass) =>
  ["add", "eat", "add-first"].map((odd) => ({ pass, odd })),
);

export const BEAN_RULES = Array.from({ length: 8 }, (_, bits) => ({
  putBack: [4, 2, 1].map((bit) => (bits & bit ? "white" : "black")),
}));

export function dealsUnder({ odd }) {
  const pile = fc.nat(40).map((it) => (odd === "add-first" ? it : 2 * it));
  return fc.array(pile, { minLength: 1, maxLength: 12 });
}

/** Remembers every row, and stops at one that is equal or has come before. */
export function plainGame(deal, rule) {
  const rows = [deal];
  const seen = new Map();
  while (new Set(rows.at(-1)).size > 1) {
    const [row, move] = [rows.at(-1), rows.length - 1];
    const start = seen.get(String(row));
    if (start !== undefined) return { rows, cycle: { start, length: move - start } };
    seen.set(String(row), move);
    rows.push(plainMove(row, rule));
  }
  return { rows, cycle: undefined };
}

function plainMove(row, { pass, odd }) {
  const held = row.map((pile) => (odd === "add-first" && pile % 2 ? pile + 1 : pile));
  const next = [...held];
  held.forEach((pile, seat) => {
    for (const way of { right: [1], left: [-1], both: [1, -1] }[pass]) {
      next[seat] -= pile / 2;
      next[(seat + way + row.length) % row.length] += pile / 2;
    }
  });
  return next.map((pile) => (pile % 2 ? pile + { add: 1, eat: -1, "add-first": 0 }[odd] : pile));
}
