import { join } from "node:path";
import { run, scratch } from "./measure.js";

/** The baseline in candy.c, compiled for this machine. */
export const plainC = join(scratch, "candy");
run(["cc", "-O3", "-march=native", "bench/candy.c", "-o", plainC]);
