// The slow half of the checker's tests, with real processes:
//   npm run soak -- correct [TIMES]   no correct program is accused, with every core loaded
//   npm run soak -- variants          each variant fails its own check and no other
import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { BEANS_VARIANTS } from "../test/corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../test/corpus/candy-variants.js";
import { notPassed, sourceOf } from "../test/corpus/variants.js";

const [part, times = "20"] = process.argv.slice(2);
const VARIANTS = { candy: CANDY_VARIANTS, beans: BEANS_VARIANTS };
const cores = availableParallelism();
const tally = { passed: 0, failed: 0 };

function check(game, path, ...options) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ["dist/cli.cjs", "check", game, path, "--json", ...options],
      (_, stdout) => resolve(JSON.parse(stdout).submissions[0].checks),
    );
  });
}

function record(name, checks, isExpected) {
  tally[isExpected ? "passed" : "failed"]++;
  if (isExpected) return;
  const fault = checks.find((it) => it.status !== "pass");
  console.log(
    `${name}: ${notPassed(checks) || "no fault found"}\n${fault?.message ?? ""}\n${fault?.transcript ?? ""}`,
  );
}

async function onAllCores(jobs) {
  const queue = jobs.values();
  const work = async () => {
    for (const job of queue) await job();
  };
  await Promise.all(Array.from({ length: cores }, work));
}

async function soakCorrect() {
  // One check on each core keeps them busy only part of the time. This takes up the rest.
  const spin =
    "setInterval(() => { const end = Date.now() + 100; while (Date.now() < end); }); process.stdin.resume().on('end', process.exit)";
  const load = spawn(process.execPath, ["-e", spin]);
  const jobs = Object.keys(VARIANTS).flatMap((game) =>
    readdirSync(`test/corpus/${game}`).map((name) => async () => {
      const checks = await check(game, `test/corpus/${game}/${name}`);
      record(`${game}/${name}`, checks, notPassed(checks) === "");
    }),
  );
  await onAllCores(Array(Number(times)).fill(jobs).flat());
  load.kill();
}

async function soakVariants() {
  const folder = mkdtempSync(join(tmpdir(), "candycan-soak-"));
  // Which checks get skipped depends on the games that come up. Which ones fail must not.
  const failures = (verdicts) =>
    verdicts
      .split(" ")
      .filter((it) => it && !it.endsWith(":skip"))
      .join();
  const jobs = Object.entries(VARIANTS).flatMap(([game, variants]) =>
    variants.map(({ name, edits, verdicts }) => async () => {
      const file = join(mkdtempSync(join(folder, game)), `${game}.cjs`);
      writeFileSync(file, sourceOf(game, edits));
      const checks = await check(game, file, "--timeout", "3");
      record(`${game}: ${name}`, checks, failures(notPassed(checks)) === failures(verdicts));
    }),
  );
  await onAllCores(jobs);
  rmSync(folder, { recursive: true });
}

if (part !== "variants") await soakCorrect();
if (part !== "correct") await soakVariants();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
