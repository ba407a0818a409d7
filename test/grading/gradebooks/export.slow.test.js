import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { bytesOf, listZip } from "../../../src/grading/submissions/entries.ts";
import { candycan, folderWith } from "../../support/command.js";

const THEIRS =
  'Student,ID,Section,Beans (47)\r\nPoints Possible,,,10\r\n"Quill, Ada",101,A,\r\n"Ng, Bo",102,A,\r\n';

test("from a download to a filled gradebook and a zip of feedback", async () => {
  const cwd = folderWith({
    "download/quillada_101_9001_beans.cjs": "beans(",
    "download/ngbo_102_9002_lab.rar": "?",
    "theirs.csv": THEIRS,
  });
  const run = (command) => candycan(command, "", { cwd });
  await run("check beans download --class --out grades");
  const sheet = join(cwd, "grades/grades.csv");
  const rows = parse(readFileSync(sheet), { bom: true, columns: true });
  const ada = rows.find((row) => row.id === "101");
  for (const [id, cell] of Object.entries(ada))
    if (cell === "not tried") ada[id] = id === "fair-draws" ? cell : "5";
  writeFileSync(sheet, stringify(rows, { header: true }));

  const { status, stdout, stderr } = await run(
    "export grades --gradebook theirs.csv --out filled.csv --feedback pages.zip",
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("Canvas: 1 grade out of 10")]);
  expect(stderr).toMatch(/ngbo \(102\) is not finished.*Add\s--minimal/s);
  expect(readFileSync(join(cwd, "filled.csv"), "utf8")).toBe(THEIRS.replace("101,A,", "$&3.5"));
  const { entries } = await listZip(readFileSync(join(cwd, "pages.zip")), "", 9);
  expect(entries.map((it) => it.path)).toEqual(["quillada_101_9001_beans.cjs"]);
  expect(`${await bytesOf(entries[0])}`).toContain("35 of 100");

  for (const [options, message] of [
    ["", "Give --gradebook"],
    [" --gradebook theirs.csv", "needs --out"],
    [" --gradebook theirs.csv --out ./theirs.csv", "Give another name"],
    [" --gradebook theirs.csv --out grades/grades.csv", "Give another name"],
    [" --gradebook nothing.csv --out new.csv", "no such file"],
    [" --gradebook theirs.csv --out new.csv --out-of 0", "--out-of is"],
  ]) {
    expect(await run(`export grades${options}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect([readFileSync(join(cwd, "theirs.csv"), "utf8"), existsSync(join(cwd, "new.csv"))]).toEqual(
    [THEIRS, false],
  );
});
