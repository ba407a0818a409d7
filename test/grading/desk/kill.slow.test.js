import { expect, test } from "vitest";
import { GradingFolder } from "../../../src/grading/store/folder.ts";
import { deskOn } from "../../support/desk-page.js";
import { deliver, pseudocode, read, sheetOf } from "../../support/grading.js";

test("two desks that are killed in the middle of saving lose nothing that they confirmed", async () => {
  const folder = await deliver(Array.from({ length: 60 }, (_, at) => ({ name: `s${at}` })));
  const desks = await Promise.all([deskOn(folder.path), deskOn(folder.path)]);
  const waiting = folder.dossiers.values();
  const confirmed = [];
  async function mark({ address }) {
    for (const { work } of waiting) {
      const seen = { attempt: work.attempt, standing: [] };
      const request = { method: "POST", body: JSON.stringify({ seen, changes: [pseudocode(30)] }) };
      const response = await fetch(`${address}api/students/${work.key}/decide`, request);
      if (response.ok && confirmed.push(work.key) === 40) for (const desk of desks) desk.kill();
    }
  }
  await Promise.allSettled([...desks, ...desks].map(mark));
  await Promise.all(desks.map((desk) => desk.kill()));

  const { dossiers } = await GradingFolder.open(folder.path);
  const marked = dossiers.filter(({ mark }) => mark.total === 90).map(({ work }) => work.key);
  expect(confirmed.length).toBeGreaterThanOrEqual(40);
  expect(marked).toEqual(expect.arrayContaining(confirmed));
  const rows = sheetOf(folder).filter((row) => row.total === "90");
  expect(rows.map((row) => row.name)).toEqual(marked);
  for (const key of marked) expect(read(folder, `students/${key}.html`)).toContain("90 of 100");
});
