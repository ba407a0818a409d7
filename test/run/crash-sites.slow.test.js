// A crash is traced to the method and line in the student's own source, in every language.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { crashSite } from "../../src/text/crash.ts";
import { lacks } from "../support/check.js";
import { typing, withRunner } from "./programs.js";

const SCRIPTS = {
  java: {
    "Game.java": `public class Game {
      static void passCandy(java.util.List<String> piles) {
        piles.forEach(pile -> Integer.parseInt(pile)); // here
      }
      public static void main(String[] args) {
        passCandy(java.util.Arrays.asList(new java.util.Scanner(System.in).nextLine()));
      }
    }`,
  },
  ruby: {
    "my game.rb": `def passCandy(piles)
      piles.each do |pile|
        pile / 0 # here
      end
    end
    gets
    passCandy([1])`,
  },
  python: {
    "game.py": `import random
def passCandy(piles):
    return [random.choice(pile) for pile in piles] # here
input()
passCandy([[]])`,
  },
  javascript: {
    "game.js": `function passCandy(piles) {
      return piles[1].size; // here
    }
    process.stdin.once("data", () => passCandy([]));`,
  },
  typescript: {
    "game.ts": `import { passCandy as pass } from "./rules";
    function passCandy(): void { pass([]); }
    process.stdin.once("data", () => passCandy());`,
    "rules.ts": `interface Pile {
      size: number;
    }

    export function passCandy(piles: Pile[]): number {
      return piles[1].size; // here
    }`,
  },
};

const C = `#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int *nowhere, zero;
char *nothing;
void rest(void) { char room[99]; sprintf(room, "%d", zero); }
void passCandy(int how) {
  if (how == 'p') *nowhere = 1; // pointer
  if (how == 'l') zero = strlen(nothing); // library
  if (how == 'a') assert(zero); // assert
  if (how == 'd') zero = how / zero; // division
  if (how == 's') raise(SIGSEGV); // signal
  rest();
  if (how == 'o') passCandy(how); // overflow
  if (how == 'w') ((void (*)(void))nowhere)();
}
int main(void) { passCandy(getchar()); return 0; }`;

const CPP = `#include <cstdio>
#include <vector>
struct Game {
  std::vector<int> piles;
  template <class Index> int passCandy(Index at) const {
    return piles.at(at); // here
  }
};
int main() { return Game().passCandy(getchar()); }`;

function siteOf(files, mark = "here") {
  const isMarked = (line) => line.endsWith(` ${mark}`);
  const [file, text] = Object.entries(files).find(([, it]) => it.split("\n").some(isMarked));
  return { file, line: text.split("\n").findIndex(isMarked) + 1, method: "passCandy" };
}

const crashOf = (files, options) => withRunner(files, (it) => it.run(typing("p")), options);
const namesNoPlace = (tool) => process.platform !== "linux" || lacks(tool);

for (const [language, files] of Object.entries(SCRIPTS)) {
  test.skipIf(lacks(language))(language, async () => {
    expect(crashSite((await crashOf(files)).errors)).toEqual(siteOf(files));
  });
}

test.skipIf(namesNoPlace("c"))("C, in a shared process and in a fresh one", () =>
  withRunner({ "game.c": C }, async (shared) => {
    // Only x86 traps a division by zero.
    const traps = process.arch === "x64" ? { division: /SIGFPE|Floating point/ } : {};
    const fault = /SIGSEGV|Segmentation fault/;
    const faults = { pointer: fault, library: fault, signal: fault, overflow: fault };
    for (const runner of [shared, shared.careful()]) {
      for (const [how, cause] of Object.entries({ ...faults, ...traps, assert: /ABRT|Aborted/ })) {
        const { end, errors } = await runner.run(typing(how));
        expect(crashSite(errors), how).toEqual(siteOf({ "game.c": C }, how));
        expect(end).toBe("crashed");
        expect(errors).toMatch(cause);
        expect(errors).not.toMatch(/0x|trace/);
      }
      const wild = await runner.run(typing("wild"));
      expect(wild.errors).toMatch(fault);
      expect(crashSite(wild.errors)).toBeUndefined();
    }
  }),
);

test.skipIf(namesNoPlace("cpp"))("C++, with an uncaught exception", async () => {
  const files = { "game.cpp": CPP };
  expect(crashSite((await crashOf(files)).errors)).toEqual(siteOf(files));
});

test.skipIf(namesNoPlace("c"))("C names no place if addr2line does not work", async () => {
  const folder = mkdtempSync(join(tmpdir(), "broken-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "addr2line"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const env = { PATH: folder + delimiter + process.env.PATH };
  const { end, errors } = await crashOf({ "game.c": C }, { env });
  expect([end, errors.trim()]).toEqual(["crashed", "It was ended by SIGSEGV."]);
});
