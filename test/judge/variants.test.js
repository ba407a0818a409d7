import { describe, expect, test } from "vitest";
import { USUAL_LABS } from "../../src/labs/lab.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { notPassed } from "../corpus/variants.js";
import { checkInMemory } from "../support/in-memory.js";

describe.each([
  ["candy", CANDY_VARIANTS],
  ["beans", BEANS_VARIANTS],
])("a %s program", (game, variants) => {
  test("that is correct passes, whatever it draws", async () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(notPassed(await checkInMemory(game, [], { seed }))).toBe("");
    }
  });

  test.each(variants)("that $name", async ({ edits, verdicts, cause }) => {
    const checks = await checkInMemory(game, edits);
    expect(notPassed(checks)).toBe(verdicts);
    const faults = checks.filter((check) => check.status === "fail");
    expect(faults.map((check) => check.message).join()).toContain(cause);
    // The message, the line that is marked, and what is said under it.
    const marked = faults.map(
      ({ message, transcript }) =>
        `${message}\n${/.*\n *\^\^\^.*(\n.*\(expected\))?/.exec(transcript)?.[0] ?? ""}`,
    );
    if (faults.length > 0) expect(marked.join("\n")).toMatchSnapshot();
  });

  test("can fail every check", () => {
    const failed = variants.flatMap(({ verdicts }) => verdicts.split(" "));
    expect(
      Object.keys(USUAL_LABS[game].points).filter(
        (id) => id !== "structure" && !failed.includes(id),
      ),
    ).toEqual([]);
  });
});
