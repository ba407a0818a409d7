// The grading folder against that of an earlier release, which is built here from git's history.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startDeskOf } from "../test/support/desk.js";
import { classWithMistake } from "./download.js";
import { median, node, race, report, run, scratch, secondsOf } from "./measure.js";

const [BASELINE, STUDENTS, SAVES] = ["bfce993", 300, 60];

const old = join(scratch, BASELINE);
mkdirSync(old);
run(["git", "archive", BASELINE, "--output", `${old}.tar`]);
run(["tar", "-xf", `${old}.tar`, "-C", old]);
run(["npm", "ci"], { cwd: old, env: process.env });

const args = classWithMistake(STUDENTS);
const releases = [".", old].map((root, at) => {
  const [cli, folder] = [join(root, "dist/cli.cjs"), join(scratch, `grades-${at}`)];
  return { cli, folder, check: () => run(node(cli, ...args, "--out", folder)), saves: [] };
});
for (const { check } of releases) check();

async function save({ address }, key) {
  const student = `${address}api/students/${key}`;
  const view = await (await fetch(student)).json();
  const seen = view.seen ?? { attempt: view.attempt, standing: view.standing };
  const changes = [{ kind: "byHand", name: "pseudocode", value: 35 }];
  const body = JSON.stringify({ seen, changes });
  return secondsOf(async () => (await fetch(`${student}/decide`, { method: "POST", body })).text());
}

const desks = await Promise.all(releases.map(({ cli, folder }) => startDeskOf(cli, folder)));
try {
  for (let student = 0; student < SAVES; student++)
    for (const [at, { saves }] of releases.entries())
      saves.push(await save(desks[at], `s${student}`));
} finally {
  for (const desk of desks) await desk.kill();
}
for (const { folder } of releases) {
  const { submissions } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  const finished = submissions.filter(({ total }) => total === 90).length;
  if (finished !== SAVES) throw new Error(`${folder} has ${finished} of ${SAVES} saved grades.`);
}

const against = `${STUDENTS} students: now / ${BASELINE}`;
const medians = releases.map(({ saves }) => median(saves));
report(`one save, ${against}`, medians, { atMost: 1 });
const reruns = race(7, ...releases.map(({ check }) => check));
report(`an unchanged rerun, ${against}`, reruns, { atMost: 1 });
