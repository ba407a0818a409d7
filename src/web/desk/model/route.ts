// Which screen of the desk an address leads to.
export interface Route {
  readonly view: string;
  /** The students that it is about, or a group's name. */
  readonly keys: readonly string[];
}

export function addressOf(
  view: "" | "student" | "pairs" | "export" | "graders" | "group",
  ...keys: string[]
): string {
  return `#/${[view, ...keys].map(encodeURIComponent).join("/")}`;
}

export function routeAt(address: string): Route {
  const [view = "", ...keys] = address.slice(2).split("/").map(decodeURIComponent);
  return { view, keys };
}
