export const VIEWS = {
  assignment: "Assignment",
  check: "Check my output",
  worksheet: "Worksheet",
};

export type View = keyof typeof VIEWS;

/** The handout that an address leads to, or undefined for a game. */
export function viewAt(hash: string): View | undefined {
  const path = /^#?\/?([^?]*?)\/?(?:\?|$)/.exec(hash)?.[1]?.toLowerCase();
  return (Object.keys(VIEWS) as View[]).find((view) => view === path);
}
