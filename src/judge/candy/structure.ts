import { fail, pass, type Verdict } from "../verdict.ts";

/** The lab prescribes two Java classes. Their methods are for a person to mark. */
export function judgeStructure(
  classes: readonly { readonly name: string; readonly hasMain: boolean }[],
): Verdict {
  const named = (name: string): (typeof classes)[number] | undefined =>
    classes.find((it) => it.name === name);
  const missing = ["Controller", "CandyGame"].filter((name) => !named(name));
  if (missing.length > 0) {
    const found = classes.map((it) => it.name).join(", ") || "none";
    return fail(
      `The program has no class ${missing.join(" and no class ")}. Its classes are: ${found}.`,
    );
  }
  if (!named("Controller")?.hasMain)
    return fail("The main method must be in the class Controller.");
  return pass("There are classes Controller, with main, and CandyGame.");
}
