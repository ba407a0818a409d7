import { TOOLS } from "./tools.js";

/** Tells the tests which tools are here, and says at the end what was skipped for want of one. */
export default function setup(project) {
  const missing = Object.keys(TOOLS).filter((name) => !TOOLS[name][0]());
  const report = missing.map((name) => `Skipped the ${name} tests. To run them: ${TOOLS[name][1]}`);
  if (missing.length > 0 && process.env.CANDYCAN_SKIP_NOTHING) {
    throw new Error(`No test may be skipped here.\n${report.join("\n")}`);
  }
  project.provide("missing", missing);
  return () => {
    for (const line of report) console.log(line);
  };
}
