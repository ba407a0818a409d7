// Each sample program as a real process, again and again, two at a time so that the machine is busy.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CASES } from "../corpus/cases.js";
import { check } from "../support/check.js";

const CHECKS = 20;

const SAMPLES = ["candy", "beans"].flatMap((game) =>
  readdirSync(`test/corpus/${game}`).map((name) => ({
    game,
    path: `${game}/${name}`,
    failures: "",
  })),
);

test.each([...SAMPLES, ...CASES.map((it) => ({ ...it, path: `cases/${it.name}` }))])(
  "$path gets one score",
  async ({ game, path, failures }) => {
    const found = new Set();
    const checkOften = async () => {
      for (let done = 0; done < CHECKS / 2; done++)
        found.add((await check(game, `test/corpus/${path}`)).found);
    };
    await Promise.all([checkOften(), checkOften()]);
    expect([...found].map((it) => it.replace(/ ?\S+:skip/g, "").trim())).toEqual([failures]);
  },
);
