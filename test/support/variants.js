import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { notPassed, OPTIONAL_DESIGN } from "../corpus/variants.js";
import { checkVariant } from "./in-memory.js";

export function testVariants(game, variants) {
  test.each(variants)(`a ${game} program that $name`, async ({ edits, verdicts, cause }) => {
    const checks = await checkVariant(game, edits);
    expect(notPassed(checks)).toBe(verdicts);
    const failures = checks.filter((check) => check.status === "fail");
    if (cause) expect(failures.map((check) => check.message).join()).toContain(cause);
    // The message, the line that is marked, and what is said under it.
    const marked = failures.map(
      ({ message, transcript }) =>
        `${message}\n${/.*\n(expected:.*\n)?.*\^\^\^.*/.exec(transcript)?.[0] ?? ""}`,
    );
    if (failures.length > 0) expect(marked.join("\n")).toMatchSnapshot();
  });

  test(`a ${game} program can fail every check`, () => {
    const failed = variants.flatMap(({ verdicts }) => verdicts.split(" "));
    const played = Object.keys(DEFAULT_LABS[game].points).filter(
      (id) => !["structure", ...OPTIONAL_DESIGN].includes(id),
    );
    expect(played.filter((id) => !failed.includes(id))).toEqual([]);
  });
}
