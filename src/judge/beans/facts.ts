// The second step: which mentions belong together, and what they tell.
// Words alone mislead, so many games are read at once: a statement whose two numbers always add up
// to 2 shows the draw, whatever it calls it.
import { type Can, type Color, countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import type { Cue, Mention } from "./mentions.ts";

interface Place {
  readonly line: number;
  readonly step: number;
  readonly cue?: Cue;
  /** The same for everything that one statement of the program prints. */
  readonly statement: string;
}

export type Fact = Place &
  (
    | { readonly kind: "counts" | "draw"; readonly beans: Can }
    | { readonly kind: "bean"; readonly color: Color }
  );

/** Facts in the order printed. A number for each colour is taken for the can's counts, for now. */
export function factsIn(mentions: readonly Mention[]): Fact[] {
  const facts: Fact[] = [];
  // From the right, because in "put back 1 black, 3 white and 4 black left" the last two are the pair.
  const rest = [...mentions];
  for (let second = rest.pop(); second; second = rest.pop()) {
    const first = rest.at(-1);
    const isPair = first !== undefined && areCounted(first, second);
    if (isPair) rest.pop();
    const { line, step, template } = isPair ? first : second;
    const earlier = rest.slice(-4).filter((it) => it.line === line).length;
    const place = {
      line,
      step,
      cue: (isPair && first.cue) || second.cue,
      statement: `${template} ${earlier}`,
    };
    const beans = { black: 0, white: 0, [second.color]: second.count };
    if (isPair)
      facts.push({ ...place, kind: "counts", beans: { ...beans, [first.color]: first.count } });
    else if (second.count === 2 && second.cue !== "count")
      facts.push({ ...place, kind: "draw", beans });
    else if ((second.count ?? 1) === 1) facts.push({ ...place, kind: "bean", color: second.color });
    else if (second.cue === "count") facts.push({ ...place, kind: "counts", beans });
  }
  return joinDrawnBeans(facts.reverse());
}

/** Looks again at each pair of numbers, now that all that its statement ever printed is known. */
export function tellDrawsFromCounts(games: readonly (readonly Fact[])[]): Fact[][] {
  const pairs = games.flat().flatMap((fact) => (fact.kind === "counts" ? [fact] : []));
  const kinds = new Map<string, Fact["kind"]>();
  for (const alike of groupBy(pairs, (fact) => fact.statement)) {
    const sums = alike.map((fact) => countBeans(fact.beans));
    kinds.set(alike[0].statement, kindOf(alike[0].cue, sums));
  }
  return games.map((facts) =>
    facts.map((fact) => {
      if (fact.kind !== "counts") return fact;
      const kind = kinds.get(fact.statement) as Fact["kind"];
      return kind === "bean"
        ? { ...fact, kind, color: fact.beans.white === 1 ? "white" : "black" }
        : { ...fact, kind };
    }),
  );
}

function kindOf(cue: Cue | undefined, sums: readonly number[]): Fact["kind"] {
  if (cue === "put" && sums.every((sum) => sum === 1)) return "bean";
  if (cue === "draw" && sums.every((sum) => sum >= 0 && sum <= 4)) return "draw";
  return sums.length >= 8 && sums.every((sum) => sum === 2) ? "draw" : "counts";
}

function areCounted(first: Mention, second: Mention): boolean {
  if (first.count === undefined || second.count === undefined) return false;
  if (first.color === second.color || first.step !== second.step) return false;
  if (second.cue === first.cue) return second.line - first.line <= 1;
  const isSameSentence = first.line === second.line && first.sentence === second.sentence;
  if (!isSameSentence || second.cue === "put") return false;
  return first.cue !== "put" || !first.leads || !second.leads;
}

/** "A black bean and a white bean" is a draw. */
function joinDrawnBeans(facts: readonly Fact[]): Fact[] {
  const joined: Fact[] = [];
  const isDrawn = (fact: Fact): boolean =>
    fact.cue !== "put" && fact.cue !== "guess" && fact.cue !== "last";
  for (const fact of facts) {
    const last = joined.at(-1);
    const followsDraw = joined.at(-2)?.kind === "draw" && joined.at(-2)?.line === fact.line;
    if (
      last?.kind === "bean" &&
      fact.kind === "bean" &&
      last.line === fact.line &&
      isDrawn(last) &&
      isDrawn(fact) &&
      !followsDraw
    ) {
      joined[joined.length - 1] = {
        ...last,
        kind: "draw",
        beans: twoBeans(last.color, fact.color),
      };
    } else {
      joined.push(fact);
    }
  }
  return joined;
}

export function twoBeans(first: Color, second: Color): Can {
  const white = Number(first === "white") + Number(second === "white");
  return { black: 2 - white, white };
}
