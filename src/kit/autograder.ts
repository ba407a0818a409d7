// The zip that Gradescope builds an autograder from: two scripts, the lab, and candycan itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import { name, version } from "../../package.json";
import type { Lab } from "../labs/lab.ts";
import { asLabFile } from "../labs/saved.ts";
import { zipOf } from "./files.ts";

const PACKAGE = join(__dirname, "..");
const SCRIPTS = ["setup.sh", "run_autograder"];

export async function autograderFor(lab: Lab): Promise<Buffer> {
  const scripts = SCRIPTS.map((script) => [
    script,
    readFileSync(join(PACKAGE, "examples", "gradescope", script)),
  ]);
  // This very installation is packed, so Gradescope grades as the instructor's own machine does.
  const tarball = create({ cwd: PACKAGE, prefix: "package", gzip: true, portable: true }, [
    "package.json",
    "LICENSE",
    "dist",
  ]);
  return zipOf({
    ...Object.fromEntries(scripts),
    "lab.json": asLabFile(lab),
    [`${name}-${version}.tgz`]: await tarball.concat(),
  });
}
