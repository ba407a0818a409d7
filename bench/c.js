import { join } from "node:path";
import { run, scratch } from "./measure.js";

/** The baseline in candy.c, compiled for this machine. */
export function compileC(...flags) {
  const program = join(scratch, `candy${flags.join("")}`);
  run(["cc", "-O3", "-march=native", ...flags, "bench/candy.c", "-o", program]);
  return program;
}
