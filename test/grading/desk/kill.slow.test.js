import { expect, test } from "vitest";
import { deskOn } from "../../support/desk-page.js";
import { deliver, pseudocode, read, reopen, sheetOf } from "../../support/grading.js";

test("two desks that are killed in the middle of saving lose nothing that they confirmed", async () => {
  const folder = await deliver(Array.from({ length: 60 }, (_, at) => ({ name: `s${at}` })));
  const desks = await Promise.all([deskOn(folder.path), deskOn(folder.path)]);
  const waiting = folder.records.values();
  const confirmed = [];
  async function grade({ address }) {
    for (const { key, seen } of waiting) {
      const request = { method: "POST", body: JSON.stringify({ seen, changes: [pseudocode(30)] }) };
      const response = await fetch(`${address}api/students/${key}/decide`, request);
      if (response.ok && confirmed.push(key) === 40) for (const desk of desks) desk.kill();
    }
  }
  await Promise.allSettled([...desks, ...desks].map(grade));
  await Promise.all(desks.map((desk) => desk.kill()));

  const { records } = reopen(folder);
  const graded = records.filter(({ grade }) => grade.total === 90).map(({ key }) => key);
  expect(confirmed.length).toBeGreaterThanOrEqual(40);
  expect(graded).toEqual(expect.arrayContaining(confirmed));
  const rows = sheetOf(folder).filter((row) => row.total === "90");
  expect(rows.map((row) => row.name)).toEqual(graded);
  for (const key of graded) expect(read(folder, `students/${key}.html`)).toContain("90 of 100");
});
