import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sourceOf } from "../corpus/variants.js";
import { check, zipOf } from "../support/check.js";
import { CLI, candycan, folderWith, start } from "../support/command.js";
import { axeViolations, describeInBrowser, openFile, scrollsSideways } from "../support/page.js";

const CRASH = 'console.log("<script>alert(1)</script> beans"); throw new Error("<b>oops</b>")';
const ALWAYS_WINS = sourceOf("beans", [["guess === last", "true"]]);
const QUICK_FAULT = "beans(";
const entry = (id, name, file) => `${id}-9 - ${name} - May 8, 2026 621 PM - ${file}`;

describe("a class download", () => {
  const cleanUps = [];
  let [download, out, run] = [];
  const read = (name) => readFileSync(join(out, name), "utf8");
  afterAll(() => cleanUps.forEach((cleanUp) => void cleanUp()));
  beforeAll(async () => {
    const zip = await zipOf({
      [entry(1, "Zoë Ng", "lab.zip")]: await zipOf({
        "lab/beans.cjs": sourceOf("beans", []),
        "pseudocode.txt": "plan",
      }),
      [entry(2, "Zoë Ng", "beans.cjs")]: ALWAYS_WINS,
      [entry(3, "=SUM(A1) <i>", "beans.cjs")]: CRASH,
      [entry(4, "Broken Zip", "lab.zip")]: "not a zip",
      [entry(5, "Rar File", "lab.rar")]: "Rar!",
      [entry(6, "No Code", "essay.pdf")]: "",
      [entry(7, "Also Crashes", "beans.cjs")]: CRASH,
      "stray.txt": "",
    });
    const folder = folderWith({ "download.zip": zip }, (cleanUp) => cleanUps.push(cleanUp));
    [download, out] = [join(folder, "download.zip"), join(folder, "marks")];
    run = await check("beans", download, ["--class", "--out", out]);
  });

  test("gives every student one row that Excel shows as it is", () => {
    expect(read("grades.csv")).toMatch(/^\ufeffname,id,/);
    const rows = parse(read("grades.csv"), { bom: true, columns: true }).sort(
      (a, b) => a.id - b.id,
    );
    expect(rows).toMatchObject([
      {
        name: "Zoë Ng",
        status: "pass",
        score: "100",
        submitted: "2026-05-08 18:21",
        "pseudocode file": "lab.zip/pseudocode.txt",
        "pseudocode mark": "",
      },
      { name: "Zoë Ng", status: "fail", score: "90", verdict: "0", counts: "15" },
      { name: "'=SUM(A1) <i>", status: "fail", score: "0", unjudged: "90", fill: "not tried" },
      {
        status: "open by hand",
        score: "",
        notes: expect.stringContaining("not a zip that can be read"),
      },
      { status: "open by hand", notes: expect.stringContaining("lab.rar") },
      { status: "open by hand", notes: expect.stringContaining("holds no Java") },
      { name: "Also Crashes" },
    ]);
    expect(run.status).toBe(1);
    expect(JSON.parse(read("results.json"))).toEqual(run.report);
    expect(run.report).toMatchObject({ version: 1, game: "beans", unmatched: ["stray.txt"] });
  });

  test("gets a hint without --class", async () => {
    expect(await check("beans", download)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Add --class"),
    });
  });

  test.each([
    ["candy", { "ann.cjs": "" }, ["--class"], "the marks of the beans lab"],
    ["beans", { "ann.cjs": "" }, [], "the marks of a whole class"],
    ["beans", { "ann.cjs": "" }, ["--class"], "the marks of another class"],
  ])("keeps its marks from a %s check of %j %j", async (game, files, options, message) => {
    const before = read("grades.csv");
    const { status, stderr } = await check(game, folderWith(files), [...options, "--out", out]);
    expect(stderr).toContain(message);
    expect([status, read("grades.csv")]).toEqual([2, before]);
  });

  test("is not checked again for a new rubric, and an edited sheet is kept", async () => {
    appendFileSync(join(out, "grades.csv"), "my marks\n");
    const rubric = join(folderWith({ "r.json": '\ufeff{"verdict": 0}' }), "r.json");
    const { stderr, report } = await check("beans", download, [
      "--class",
      "--out",
      out,
      "--rubric",
      rubric,
    ]);
    expect(stderr).toContain("Kept 7 unchanged results");
    expect(report.submissions.find((it) => it.id === "2")).toMatchObject({
      status: "pass",
      score: 90,
      maxScore: 90,
    });
    expect(read("grades-edited-1.csv")).toMatch(/my marks\n$/);
  });

  describeInBrowser("its pages", () => {
    test.each(["light", "dark"])(
      "lead with the commonest mistake, sort, and pass axe (%s)",
      async (colorScheme) => {
        const page = await openFile(join(out, "index.html"), "", { colorScheme });
        expect(await page.locator("tbody tr").first().textContent()).toMatch(/^runs ?2 students/);
        await page.getByRole("button", { name: "Id" }).dblclick();
        expect(await page.locator(".scroll tbody th").allTextContents()).toEqual([
          "Also Crashes",
          "No Code",
          "Rar File",
          "Broken Zip",
          "=SUM(A1) <i>",
          "Zoë Ng",
          "Zoë Ng",
        ]);
        expect(await axeViolations(page)).toEqual([]);

        await page.setViewportSize({ width: 360, height: 640 });
        expect(await scrollsSideways(page)).toBe(false);
        await page.getByRole("link", { name: "=SUM(A1) <i>" }).click();
        expect(await page.locator("pre").textContent()).toContain("<script>alert(1)</script>");
        expect(await page.locator("script, a, b, i").count()).toBe(0);
        expect(await page.content()).not.toMatch(/Zoë|Also Crashes/);
        expect(await axeViolations(page)).toEqual([]);
        expect(await scrollsSideways(page)).toBe(false);
      },
    );
  });
});

test("after a kill, the same command goes on, and checks again only what changed", async () => {
  const tmp = folderWith();
  const work = folderWith({
    "a.cjs": QUICK_FAULT,
    "b.cjs": QUICK_FAULT,
    "c.cjs": "setInterval(() => {}, 999)",
  });
  const options = ["--class", "--jobs", "1", "--out", join(work, "marks")];
  const { child, done } = start(["check", "beans", work, ...options], {
    env: { ...process.env, TMPDIR: tmp },
  });
  await expect
    .poll(() => existsSync(join(work, "marks/students/b.html")) && readdirSync(tmp).length, {
      timeout: 60_000,
    })
    .toBe(1);
  child.kill("SIGKILL");
  await done;

  writeFileSync(join(work, "b.cjs"), `${QUICK_FAULT}(`);
  writeFileSync(join(work, "c.cjs"), QUICK_FAULT);
  const { stderr, report } = await check("beans", work, options, { TMPDIR: tmp });
  expect(stderr).toContain("Kept 1 unchanged result ");
  expect(report.submissions.map((it) => it.name)).toEqual(["a", "b", "c"]);
  expect(readdirSync(tmp)).toEqual([]);
  expect((await check("beans", work, [...options, "--timeout", "5"])).stderr).not.toContain("Kept");
});

test("Ctrl-C tells how far it got, and how to go on", async () => {
  const work = folderWith({ "a.cjs": QUICK_FAULT, "b.cjs": "setInterval(() => {}, 999)" });
  const out = join(work, "marks");
  const { child, done } = start(["check", "beans", work, "--class", "--out", out]);
  await expect.poll(() => existsSync(join(out, "students/a.html")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await done).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("Stopped after 1 of 2. Run the same command"),
  });
});

test("a program for the other lab gets a hint, and a syntax error is named", async () => {
  const { result, messages } = await check("candy", folderWith({ "a.cjs": QUICK_FAULT }));
  expect(result).toMatchObject({
    games: 0,
    notes: ['It speaks of beans. Was "check beans" meant?'],
  });
  expect(messages).toContain("before it read any input. Likely cause: a syntax error.");
});

test("a plain folder of students gets a hint too", async () => {
  const { stderr } = await check(
    "beans",
    folderWith({ "ann/beans.cjs": ALWAYS_WINS, "bo/beans.cjs": ALWAYS_WINS }),
  );
  expect(stderr).toContain("Add --class");
});

test.each([
  [["--out", "."], { "notes.txt": "mine" }, 'holds other files, such as "notes.txt"'],
  [["--rubric", "r"], { r: '{"verdikt": 1}' }, "Did you mean verdict?"],
  [["--rubric", "r"], { r: '{"runs": -1}' }, "runs is -1"],
  [["--rubric", "r"], { r: '{"runs": 1, "runs": 2}' }, "twice"],
  [["--rubric", "r"], { r: "runs: 1" }, "is not JSON"],
  [["--timeout", "0"], {}, "0.1 to 3,600"],
  [["--class"], {}, "holds no submission"],
  [["--class"], { "CandyGame.java": "", "Controller.java": "" }, "Leave out --class"],
])("%j is refused", async (options, files, message) => {
  const cwd = folderWith(files);
  const { status, stderr } = await candycan(["check", "beans", ".", ...options], "", { cwd });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(readdirSync(cwd)).toEqual(Object.keys(files));
});

describe.skipIf(process.platform !== "linux")(
  "Gradescope's run_autograder, on a local copy of its folders",
  () => {
    function autograde(files) {
      const root = folderWith({
        "source/rubric.json": '{"runs": 7}',
        "bin/candycan": `#!/bin/sh\nexec node "${CLI}" "$@"\n`,
        ...files,
      });
      chmodSync(join(root, "bin/candycan"), 0o755);
      const env = {
        ...process.env,
        AUTOGRADER: root,
        PATH: join(root, "bin") + delimiter + process.env.PATH,
      };
      execFileSync("examples/gradescope/run_autograder", { env, stdio: "ignore" });
      return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
    }

    test("marks a submission, as text, and not as root", () => {
      const results = autograde({
        "submission/candy.cjs": "throw new Error('<b>root: ' + (process.getuid() === 0))",
      });
      expect(results).toMatchObject({
        score: 0,
        output_format: "text",
        test_output_format: "text",
      });
      expect(results.tests[0]).toEqual({
        name: "runs",
        score: 0,
        max_score: 7,
        status: "failed",
        output: expect.stringContaining("<b>root: false"),
      });
      expect(results.tests[1]).toEqual({
        name: expect.stringContaining("not judged"),
        output: "Not tried. Mend runs first.",
      });
    });

    test.each([{ "submission/lab.rar": "" }, {}])(
      "does not show %j as the student's failure",
      (files) => {
        const { output, tests = [] } = autograde(files);
        expect(output).toContain("NOT JUDGED");
        expect(tests.filter((it) => it.status)).toEqual([]);
      },
    );
  },
);
