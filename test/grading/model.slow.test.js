// Random histories of a grading folder, held to a model that knows only what each person saw.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { settle, setUndone } from "../../src/grading/desk/deciding.ts";
import {
  CANDY,
  decide,
  deliver,
  LATE,
  pseudocode,
  read,
  reopen,
  saveSheet,
  sheetOf,
} from "../support/grading.js";

const NAMES = ["ada", "bo"];
/** Each student's uploads. The second has new pseudocode, and the third a bug as well. */
const UPLOADS = [
  { day: "06", plan: "first" },
  { day: "07", plan: "second" },
  { day: "08", plan: "second", statuses: { width: "fail" } },
];
const LABS = [
  { ...CANDY, late: LATE },
  { ...CANDY, late: LATE, points: { ...CANDY.points, width: 7 } },
  { ...CANDY, late: { ...LATE, due: "2026-05-01 23:59", percentPerDay: 0, mostDays: 30 } },
];

const upload = (name, version) => {
  const { day, plan, statuses } = UPLOADS[version];
  const files = { "candy.py": `version ${version}`, "pseudocode.txt": plan };
  return {
    name,
    submitted: `2026-05-${day} 12:00`,
    origin: { system: "brightspace" },
    files,
    statuses,
  };
};

/** A grade for the pseudocode remembers the plan that it was for, and every grade its giver knew of. */
class Model {
  lab = LABS[0];
  students = Object.fromEntries(NAMES.map((name) => [name, { version: 0, grades: [] }]));
  acknowledged = [];
  typed = new Set();
  /** Copies of the outputs from each moment, with what a grader could see in them. */
  copies = [];

  view(name) {
    const { version } = this.students[name];
    const standing = this.standing(name);
    const knew = new Set(standing.flatMap((grade) => [grade, ...grade.knew]));
    return { plan: UPLOADS[version].plan, knew };
  }

  standing(name) {
    const inForce = this.students[name].grades.filter(({ isUndone }) => !isUndone);
    return inForce.filter((grade) => !grade.isDrop && !inForce.some(({ knew }) => knew.has(grade)));
  }

  give(name, value, { plan, knew }, more) {
    this.students[name].grades.push({ value, plan, knew, ...more });
  }

  total(name) {
    const { plan, statuses } = UPLOADS[this.students[name].version];
    const standing = this.standing(name);
    const isAgreed = new Set(standing.map(({ value }) => value)).size === 1;
    if (!isAgreed || !standing.some((grade) => grade.plan === plan)) return null;
    return 58 + (statuses ? 0 : this.lab.points.width) + standing[0].value;
  }
}

const name = fc.constantFrom(...NAMES);
const points = fc.constantFrom(10, 20, 30);
const pick = (list, index) => list[index % list.length];
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const STEP = fc.oneof(
  { weight: 3, arbitrary: step("decide", { name, points }) },
  step("undo", { name, index: fc.nat() }),
  { weight: 2, arbitrary: step("settle", { name, index: fc.nat(), keep: fc.boolean() }) },
  { weight: 2, arbitrary: step("download", { name, version: fc.nat(UPLOADS.length - 1) }) },
  step("changeLab", { name, lab: fc.constantFrom(...LABS) }),
  { weight: 2, arbitrary: step("saveOldSheet", { name, points, index: fc.nat() }) },
  {
    weight: 2,
    arbitrary: step("restore", {
      file: fc.constantFrom("grades.csv", "decisions.json", "results.json"),
      index: fc.nat(),
    }),
  },
);

/** Each does one thing to the folder and the model, and gives the folder of the command that did it. */
const ACTIONS = {
  decide(model, desk, { name, points }) {
    const [{ id }] = decide(desk, name, pseudocode(points));
    model.give(name, points, model.view(name), { id });
    model.acknowledged.push(id);
    return desk;
  },
  async undo(model, desk, { name, index }) {
    const grade = pick(model.students[name].grades, index);
    if (!grade) return desk;
    grade.isUndone = !grade.isUndone;
    const decisions = setUndone(desk, desk.record(name), [grade.id], grade.isUndone);
    desk.notices.push(...(await desk.decide(decisions)));
    model.acknowledged.push(decisions[0].id);
    return desk;
  },
  async settle(model, desk, { name, index, keep }) {
    const record = desk.record(name);
    const { id } = pick(record.questions, index)?.decision ?? {};
    if (!id) return desk;
    const decisions = settle(desk, record, record.seen, { id, keep });
    desk.notices.push(...(await desk.decide(decisions)));
    const grade = model.students[name].grades.find((each) => each.id === id);
    const view = keep ? model.view(name) : { knew: new Set([grade, ...grade.knew]) };
    model.give(name, grade.value, view, { id: decisions[0].id, isDrop: !keep });
    model.acknowledged.push(decisions[0].id);
    return desk;
  },
  download(model, { path }, { name, version }) {
    model.students[name].version = Math.max(model.students[name].version, version);
    return deliver([upload(name, version)], { path, lab: model.lab });
  },
  changeLab(model, { path }, { name, lab }) {
    model.lab = lab;
    return deliver([upload(name, 0)], { path, lab });
  },
  saveOldSheet(model, desk, { name, points, index }) {
    const { rows, views } = pick(model.copies, index);
    const row = rows.find((each) => each.name === name);
    saveSheet(
      desk,
      rows.map((each) => (each === row ? { ...row, "pseudocode mark": points } : each)),
    );
    const before = new Set(desk.log.of(name).map(({ id }) => id));
    const folder = reopen(desk);
    const cell = `${row["row code"]} ${points}`;
    const isNew = row["pseudocode mark"] !== `${points}` && !model.typed.has(cell);
    const made = folder.log.of(name).filter(({ id }) => !before.has(id));
    expect(made).toHaveLength(isNew ? 1 : 0);
    model.typed.add(cell);
    if (isNew) model.give(name, points, views[name], { id: made[0].id });
    if (isNew) model.acknowledged.push(made[0].id);
    return folder;
  },
  restore(model, desk, { file, index }) {
    writeFileSync(join(desk.path, file), pick(model.copies, index)[file]);
    return reopen(desk);
  },
};

function takeCopies(model, folder) {
  const files = ["grades.csv", "decisions.json", "results.json"].map((file) => [
    file,
    read(folder, file),
  ]);
  const views = Object.fromEntries(NAMES.map((name) => [name, model.view(name)]));
  model.copies.push({ ...Object.fromEntries(files), rows: sheetOf(folder), views });
}

test("no acknowledged decision is lost, and no finished total changes unannounced", async () => {
  const seen = { announced: 0, held: 0 };
  const property = fc.asyncProperty(
    fc.array(STEP, { minLength: 15, maxLength: 25 }),
    async (steps) => {
      const model = new Model();
      // This one stays open throughout, as a desk does, while other commands come and go.
      const desk = await deliver(
        NAMES.map((name) => upload(name, 0)),
        { lab: model.lab },
      );
      for (const step of steps) {
        takeCopies(model, desk);
        const before = desk.records.map(({ grade }) => grade);
        desk.notices.length = 0;
        const told = (await ACTIONS[step.kind](model, desk, step)).notices.join("\n");
        desk.refresh();

        const published = JSON.parse(read(desk, "results.json")).submissions;
        expect(published.map(({ total }) => total)).toEqual(NAMES.map((name) => model.total(name)));
        expect(sheetOf(desk).map(({ total }) => total)).toEqual(
          published.map(({ total }) => `${total ?? ""}`),
        );
        for (const id of model.acknowledged) expect(read(desk, "decisions.json")).toContain(id);
        for (const [at, { name, total, outOf }] of before.entries()) {
          const now = published[at];
          if (total === null || (now.total === total && now.outOf === outOf)) continue;
          const to = now.total === null ? "none" : `${now.total} of ${now.outOf}`;
          expect(told).toContain(`${name}: the total went from ${total} of ${outOf} to ${to}`);
          seen[now.total === null ? "held" : "announced"]++;
        }
      }
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 25 });
  expect(Math.min(seen.announced, seen.held)).toBeGreaterThan(20);
});
