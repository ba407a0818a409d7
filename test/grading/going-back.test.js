// An earlier attempt may count again, with what graders had decided about it.
import { expect, test } from "vitest";
import {
  CANDY,
  checkFix,
  decide,
  deliver,
  deskOf,
  examinationOf,
  LATE,
  totals,
} from "../support/grading.js";

const lab = { ...CANDY, byHand: {}, late: LATE };
const FAILING = { statuses: { passing: "fail" }, causes: { passing: "the usual one" } };
const upload = (text, more) => [{ name: "ada", files: { "candy.py": text }, ...more }];
const toDecide = (folder) => folder.records[0].grade.toDecide.join();

async function answerAll(folder, keep) {
  for (const { decision } of folder.record("ada").questions) {
    const { seen } = folder.record("ada");
    await deskOf(folder)("/students/ada/settle", { seen, id: decision.id, keep });
  }
}

test.each([
  [{ kind: "daysLate", value: 2 }, true, 34],
  [{ kind: "daysLate", value: 2 }, false, 46],
  [{ kind: "check", name: "passing", value: 10 }, true, 56],
  [{ kind: "check", name: "passing", value: 10 }, false, 46],
])("%j was dropped for a later attempt, and is asked about (%s)", async (change, keep, total) => {
  const first = await deliver(upload("first", FAILING), { lab });
  decide(first, "ada", change);
  const folder = await deliver(upload("second"), { lab, path: first.path });
  await answerAll(folder, false);
  decide(folder, "ada", { kind: "attempt", value: folder.record("ada").uploads[0].id });
  expect(toDecide(folder)).toContain("set aside while another attempt counted");
  await answerAll(folder, keep);
  expect(totals(folder)).toEqual([total]);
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
