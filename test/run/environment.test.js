import { expect, test } from "vitest";
import { throwIfEnvironmentError } from "../../src/run/environment.ts";
import { throwIfJavaIsTooOld } from "../../src/run/languages/java-versions.ts";
import { throwIfRubyIsTooOld } from "../../src/run/languages/script-versions.ts";

test.each([
  ["ModuleNotFoundError: No module named 'colorama'", '"colorama"'],
  ["in `require': cannot load such file -- colorize (LoadError)", '"colorize"'],
  ["Error: Cannot find module 'prompt-sync'", '"prompt-sync"'],
  [
    "a.c:1:10: fatal error: conio.h: No such file or directory\n    1 | #include <conio.h>",
    '"conio.h"',
  ],
  ["A.java:1: error: package javafx.scene does not exist", '"javafx.scene"'],
  ["A.java:1: error: error while writing A: No space left on device", "is full"],
  ["bwrap: Creating new namespace failed: Resource temporarily unavailable", "could not run it"],
  ["\nIt was ended by SIGKILL.", "could not run it"],
])("%j is the machine's", (errors, reason) => {
  expect(() => throwIfEnvironmentError(errors)).toThrow(reason);
});

test.each([
  "Error: Cannot find module './game'",
  "in `require_relative': cannot load such file -- /game (LoadError)",
  'a.c:1:10: fatal error: game.h: No such file or directory\n    1 | #include "game.h"',
  "A.java:1: error: package java.utill does not exist",
  "\nIt was ended by SIGSEGV.",
])("%j is the student's", (errors) => {
  expect(() => throwIfEnvironmentError(errors)).not.toThrow();
});

const inClass = { text: "class A { public static void main(String[] a) {} }" };

// The complaints are those of javac 11 and 17.
test.each([
  [17, "A.java:1: error: no suitable method found for nextInt(int,int)", inClass],
  [14, "A.java:1: error: : expected\n  case 1 -> go();", inClass],
  [21, "A.java:1: error: cannot find symbol\n  symbol:   method getFirst()", inClass],
  [18, "A.java:1: error: cannot find symbol\n  symbol:   method ceilDiv(int,int)", inClass],
  [25, "A.java:1: error: class, interface, or enum expected", { text: "void main() {}" }],
])("source for Java %i is not judged by an older one", (since, complaint, entry) => {
  expect(() => throwIfJavaIsTooOld(complaint, entry, "javac 11.0.2")).toThrow(
    `needs Java ${since} `,
  );
  expect(() => throwIfJavaIsTooOld(complaint, entry, "javac 1.8.0")).toThrow(
    `needs Java ${since} `,
  );
  expect(() => throwIfJavaIsTooOld(complaint, entry, `javac ${since}`)).not.toThrow();
});

test("a brace too many is not taken for a file with no class", () => {
  const entry = { text: "class A { void f() {} } public static void main(String[] a) {} }" };
  expect(() =>
    throwIfJavaIsTooOld("class, interface, or enum expected", entry, "javac 17"),
  ).not.toThrow();
});

test("Data is no mistake of the student's before Ruby 3.2", async () => {
  const crashIn = (version) =>
    throwIfRubyIsTooOld("uninitialized constant Data (NameError)", { sources: [] }, version);
  await expect(crashIn("ruby 3.1.2")).rejects.toThrow("a later Ruby");
  await expect(crashIn("ruby 3.4.1")).resolves.toBeUndefined();
});
