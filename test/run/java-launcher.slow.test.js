// The tests that import src/run compile the launcher with each program, as a build with no JDK does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lacks } from "../support/check.js";

const JAVA_8 = 52;

test.skipIf(lacks("java"))("Java's launcher is compiled ahead, for any JVM", () => {
  const classFile = readFileSync("dist/launchers/candycan/launcher/Launcher.class");
  expect(classFile.readUInt16BE(6)).toBe(JAVA_8);
});
