import { excerpt } from "../excerpt.ts";
import { error, type Verdict } from "../verdict.ts";
import type { Reading } from "./reading.ts";

export function unreadable({ run }: Reading): Verdict {
  return error(
    "The checker could not follow this in the program's words. Play it by hand.",
    excerpt(run),
  );
}
