// An earlier attempt may count again, with what graders had decided about it.
import { expect, test } from "vitest";
import {
  CANDY,
  checkFix,
  decide,
  deliver,
  deskOf,
  examinationOf,
  items,
  LATE,
  pseudocode,
  totals,
} from "../support/grading.js";

const lab = { ...CANDY, byHand: {}, late: LATE };
const FAILING = { statuses: { passing: "fail" }, causes: { passing: "the usual one" } };
const upload = (text, more) => [{ name: "ada", files: { "candy.py": text }, ...more }];
const toDecide = (folder) => folder.records[0].grade.toDecide.join();
const points = (value) => ({ kind: "check", name: "passing", value });
const choose = (folder, at) =>
  decide(folder, "ada", { kind: "attempt", value: folder.record("ada").uploads[at].id });

async function answerAll(folder, keep) {
  for (const { decision } of folder.record("ada").questions) {
    const { seen } = folder.record("ada");
    await deskOf(folder)("/students/ada/settle", { seen, id: decision.id, keep });
  }
}

test.each([
  [{ kind: "daysLate", value: 2 }, true, 34],
  [{ kind: "daysLate", value: 2 }, false, 46],
  [points(10), true, 56],
  [points(10), false, 46],
])("%j was dropped for a later attempt, and is asked about (%s)", async (change, keep, total) => {
  const first = await deliver(upload("first", FAILING), { lab });
  decide(first, "ada", change);
  const folder = await deliver(upload("second"), { lab, path: first.path });
  await answerAll(folder, false);
  choose(folder, 0);
  expect(toDecide(folder)).toContain("set aside while another attempt counted");
  await answerAll(folder, keep);
  expect(totals(folder)).toEqual([total]);
});

test("stale days late cost nothing, and are no reason to go back to an earlier attempt", async () => {
  const first = await deliver(upload("same", { late: true }), { lab });
  decide(first, "ada", { kind: "daysLate", value: 2 });
  const folder = await deliver(upload("same", { late: false }), { lab, path: first.path });
  expect(folder.records[0].grade).toMatchObject({
    toDecide: [expect.stringContaining("days late")],
    penalty: 0,
  });
  await answerAll(folder, false);
  expect(totals(folder)).toEqual([60]);
});

test("days late that are only up for review still count", async () => {
  const sameTime = { submitted: "2026-05-12 10:00" };
  const first = await deliver(upload("first", sameTime), { lab });
  decide(first, "ada", { kind: "daysLate", value: 1 });
  const folder = await deliver(upload("second", sameTime), { lab, path: first.path });
  choose(folder, 1);
  decide(folder, "ada", { kind: "daysLate", value: 2 });
  choose(folder, 0);
  expect(folder.record("ada").questions.map(({ kind }) => kind)).toEqual(["review"]);
  expect(totals(folder)).toEqual([48]);
});

test("only the corrected grade is asked about, after going back twice", async () => {
  const first = await deliver(upload("first", FAILING), { lab });
  decide(first, "ada", points(5));
  const folder = await deliver(upload("second"), { lab, path: first.path });
  await answerAll(folder, false);
  choose(folder, 0);
  await answerAll(folder, true);
  decide(folder, "ada", points(12));
  choose(folder, 1);
  await answerAll(folder, false);
  choose(folder, 0);
  expect(folder.record("ada").questions.map(({ decision }) => decision.value)).toEqual([12]);
});

test("a grade that was replaced by way of another attempt is not asked about", async () => {
  const first = await deliver(upload("first", FAILING), { lab });
  decide(first, "ada", points(3));
  const folder = await deliver(upload("second"), { lab, path: first.path });
  decide(folder, "ada", points(9));
  choose(folder, 0);
  decide(folder, "ada", points(8));
  choose(folder, 1);
  await answerAll(folder, false);
  choose(folder, 0);
  expect(folder.record("ada").questions.map(({ decision }) => decision.value)).toEqual([8]);
});

test("a number that was typed over items is the one that is asked about", async () => {
  const first = await deliver(upload("first"));
  decide(first, "ada", items(first, 0));
  decide(first, "ada", pseudocode(10));
  const folder = await deliver(upload("second"), { path: first.path });
  await answerAll(folder, false);
  choose(folder, 0);
  expect(folder.record("ada").questions.map(({ decision }) => decision.value)).toEqual([10]);
});

test("points that replaced an attempt's own, and still hold, are flagged", async () => {
  const first = await deliver(upload("first", FAILING), { lab });
  decide(first, "ada", points(8));
  const folder = await deliver(upload("second", FAILING), { lab, path: first.path });
  decide(folder, "ada", points(2));
  choose(folder, 0);
  expect(folder.records[0].grade).toMatchObject({
    total: 48,
    toReview: ["passing 2 of 14 (this attempt had been given something else)"],
  });
  await answerAll(folder, true);
  expect(folder.records[0].grade).toMatchObject({ total: 48, toReview: [] });
});

test("a part's items take the place of its number that was set aside", async () => {
  const first = await deliver(upload("first"));
  decide(first, "ada", pseudocode(5));
  const folder = await deliver(upload("second"), { path: first.path });
  await answerAll(folder, false);
  choose(folder, 0);
  decide(folder, "ada", items(folder, 0));
  expect(totals(folder)).toEqual([90]);
});

test("what was dropped while its own attempt counted stays dropped", async () => {
  const at = { submitted: "2026-05-08 12:00" };
  const first = await deliver(upload("first", at), { lab });
  decide(first, "ada", { kind: "daysLate", value: 2 });
  const moved = { ...lab, late: { ...LATE, due: "2026-05-09 23:59" } };
  const folder = await deliver(upload("first", at), { lab: moved, path: first.path });
  await answerAll(folder, false);
  expect(totals(folder)).toEqual([60]);
});

test("a late attempt waits for a choice, if the earlier one did better with its fix", async () => {
  const first = await deliver(upload("first", { ...FAILING, submitted: "2026-05-08 12:00" }), {
    lab,
  });
  const fix = { seen: first.record("ada").seen, path: "candy.py", text: "fixed" };
  await deskOf(first)("/students/ada/edit", fix);
  checkFix(first, examinationOf());
  const late = upload("second", { submitted: "2026-05-09 12:00" });
  const folder = await deliver(late, { lab, path: first.path });
  await answerAll(folder, false);
  expect(toDecide(folder)).toContain("which attempt counts");
});
