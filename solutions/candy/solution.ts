// The Java solution of a candy lab, as an Eclipse project and as the zip that students submit.
import { ECLIPSE_PROJECT } from "../../src/kit/eclipse.ts";
import { type Files, within, zipOf } from "../../src/kit/files.ts";
import type { CandyLab } from "../../src/labs/candy.ts";
import type { CandyRule } from "../../src/rules/candy-rules.ts";
import { fill } from "../fill.ts";
import candyGame from "./CandyGame.java.mustache";
import controller from "./Controller.java.mustache";
import pseudocode from "./pseudocode.txt.mustache";

export async function candySolution(lab: CandyLab): Promise<Files> {
  const view = { ...lab, ...wordsFor(lab.rule) };
  const project = {
    "Controller.java": fill(controller, view),
    "CandyGame.java": fill(candyGame, view),
    "pseudocode.txt": fill(pseudocode, view),
    ...ECLIPSE_PROJECT,
  };
  return { ...project, "CandyGame.zip": await zipOf(within("CandyGame", project)) };
}

function wordsFor({ pass, odd }: CandyRule): object {
  const [passesRight, eats, addsFirst] = [pass === "right", odd === "eat", odd === "add-first"];
  const passes = `each student passes half of their candy to the ${pass}`;
  const evens = eats
    ? "each student with an odd pile eats one piece"
    : "the teacher adds one piece to each odd pile";
  return {
    passesRight,
    eats,
    addsFirst,
    side: pass,
    neighbor: passesRight ? "next" : "previous",
    wrapsFrom: passesRight ? "last" : "first",
    wrapsTo: passesRight ? "first" : "last",
    firstStep: `First ${addsFirst ? evens : passes}.`,
    secondStep: `Then ${addsFirst ? passes : evens}.`,
    evenOut: eats ? "eatOddPieces" : "topUpOddPiles",
    evensOut: `Makes the piles even: ${evens}.`,
    invariant: `every pile is ${addsFirst ? "" : "even, and "}from lower to upper`,
  };
}
