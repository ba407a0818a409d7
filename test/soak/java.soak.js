// Every check of the Java solutions, as real processes.
import { expect, test } from "vitest";
import { check } from "../support/check.js";
import { JOBS } from "../support/java.js";

test.each(Object.keys(JOBS))("%s passes every check", async (name) => {
  const { result } = await check("candy", `test/corpus/java/${name}`);
  const others = result.checks.filter(({ status }) => status !== "pass");
  expect(others.map(({ id, message, transcript }) => `${id}: ${message}\n${transcript}`)).toEqual(
    [],
  );
});
