import { classesIn, type JavaClass, words } from "../../text/code.ts";
import { fail, PASS, type Verdict } from "../verdict.ts";

/** As many as the handout lists. */
const METHODS = 6;

/** The lab prescribes two Java classes. What their methods do is for a person to grade. */
export function judgeClasses(sources: readonly string[]): Verdict {
  const classes = sources.flatMap(classesIn);
  const named = (name: string): JavaClass | undefined => classes.find((type) => type.name === name);
  const [controller, game] = [named("Controller"), named("CandyGame")];
  if (!controller || !game) {
    const missing = ["Controller", "CandyGame"].filter((name) => !named(name));
    return fail("missingClass", { missing, found: classes.map((type) => type.name) });
  }
  if (!controller.hasMain) return fail("mainElsewhere", {});
  if (!words(controller.body).includes(game.name)) return fail("unusedClass", {});
  const methods = game.methods.filter(({ name }) => name !== "main").length;
  return methods < METHODS ? fail("fewMethods", { methods, wanted: METHODS }) : PASS;
}
