import { classesIn, type JavaClass, words } from "../../text/code.ts";
import { count } from "../../text/numbers.ts";
import { fail, pass, type Verdict } from "../verdict.ts";

const METHODS = 6;

/** The lab prescribes two Java classes. What their methods do is for a person to mark. */
export function judgeStructure(sources: readonly string[]): Verdict {
  const classes = sources.flatMap(classesIn);
  const named = (name: string): JavaClass | undefined => classes.find((it) => it.name === name);
  const [controller, game] = [named("Controller"), named("CandyGame")];
  if (!controller || !game) {
    const missing = ["Controller", "CandyGame"].filter((name) => !named(name));
    const found = classes.map((it) => it.name).join(", ") || "none";
    return fail(
      `The program has no class ${missing.join(" and no class ")}. Its classes are: ${found}.`,
    );
  }
  if (!controller.hasMain) return fail("The main method must be in the class Controller.");
  if (!words(controller.body).includes(game.name)) return fail("Controller never uses CandyGame.");
  if (game.methods.length < METHODS)
    return fail(`CandyGame has ${count(game.methods.length, "method")}.`);
  return pass("There are classes Controller, with main, and CandyGame.");
}
