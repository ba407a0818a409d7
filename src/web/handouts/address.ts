// A handout as the part of an address after "#". People keep links: every form here must stay readable.
import { DEFAULT_LABS, type Game, type Lab } from "../../labs/lab.ts";
import { SEED } from "../../text/limits.ts";
import { readInteger } from "../../text/numbers.ts";
import type { Labs } from "../labs.ts";
import {
  joinAddress,
  readBeanRule,
  readCandyRule,
  readGame,
  readSwitch,
  refuseUnknown,
  splitAddress,
} from "../model/link.ts";
import type { Fields } from "../model/setup.ts";

export const VIEWS = {
  assignment: "Assignment",
  check: "Check my output",
  worksheet: "Worksheet",
};

export type View = keyof typeof VIEWS;

export interface HandoutLink {
  readonly view: View;
  /** For a worksheet, it has the link's rule in place of its own. */
  readonly lab: Lab;
  readonly seed?: number;
  readonly withKey: boolean;
}

const RULE_SETTINGS = { candy: ["pass", "odd"], beans: ["putBack"] };

/** The handout that an address leads to, or undefined for a game. */
export function viewAt(address: string): View | undefined {
  return (Object.keys(VIEWS) as View[]).find((view) => view === splitAddress(address).path);
}

export function readHandoutLink(address: string, labs: Labs): HandoutLink {
  const view = viewAt(address) as View;
  const { settings } = splitAddress(address);
  const game = readGame(settings.game?.toLowerCase() ?? ownLab(labs)?.game ?? "candy");
  const known = view === "worksheet" ? ["game", "seed", "key", ...RULE_SETTINGS[game]] : ["game"];
  refuseUnknown(settings, known);
  const { seed, key } = settings;
  return {
    view,
    lab: withRule(labs[game], settings),
    seed: seed === undefined ? undefined : readInteger(seed, SEED, "The seed"),
    withKey: readSwitch(key, "The key"),
  };
}

/** The lab that the page was saved with, if any. */
export function ownLab(labs: Labs): Lab | undefined {
  return [labs.candy, labs.beans].find((lab) => lab !== DEFAULT_LABS[lab.game]);
}

/** The game that an address shows, or is a handout for. */
export function gameAt(address: string): Game | undefined {
  const { path, settings } = splitAddress(address);
  const game = viewAt(address) ? settings.game?.toLowerCase() : path;
  return game === "candy" || game === "beans" ? game : undefined;
}

/** The address of a handout. A worksheet takes the rule that is in force at the address `from`. */
export function handoutAddress(view: View, game: Game | undefined, from = ""): string {
  const { settings } = splitAddress(from);
  const kept = view === "worksheet" && game ? RULE_SETTINGS[game] : [];
  return joinAddress(view, {
    game,
    ...Object.fromEntries(kept.map((name) => [name, settings[name]])),
  });
}

export function withSettings(address: string, changes: Fields): string {
  const { path, settings } = splitAddress(address);
  return joinAddress(path, { ...settings, ...changes });
}

function withRule(lab: Lab, settings: Fields): Lab {
  if (!RULE_SETTINGS[lab.game].some((name) => name in settings)) return lab;
  return lab.game === "candy"
    ? { ...lab, rule: readCandyRule(settings, lab) }
    : { ...lab, rule: readBeanRule(settings, lab) };
}
