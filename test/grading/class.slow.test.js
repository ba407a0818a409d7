import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  cpSync,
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
import { decide, reopen } from "../support/grading.js";
import { axeViolations, describeInBrowser, openFile, scrollsSideways } from "../support/page.js";

const CRASH = 'console.log("<script>alert(1)</script> beans"); throw new Error("<b>oops</b>")';
const ALWAYS_WINS = sourceOf("beans", [["guess === last", "true"]]);
const SYNTAX_ERROR = "beans(";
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
    [download, out] = [join(folder, "download.zip"), join(folder, "grades")];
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
    ["candy", { "ann.cjs": "" }, ["--class"], "the grades of the beans lab"],
    ["beans", { "ann.cjs": "" }, [], "the grades of a whole class"],
    ["beans", { "ann.cjs": "" }, ["--class"], "the grades of another class"],
  ])("keeps its grades from a %s check of %j %j", async (game, files, options, message) => {
    const before = read("grades.csv");
    const { status, stderr } = await check(game, folderWith(files), [...options, "--out", out]);
    expect(stderr).toContain(message);
    expect([status, read("grades.csv")]).toEqual([2, before]);
  });

  test("is not checked again for a new rubric, and an edited sheet is kept", async () => {
    appendFileSync(join(out, "grades.csv"), "my grades\n");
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
    expect(read("grades-edited-1.csv")).toMatch(/my grades\n$/);
  });

  describeInBrowser("its pages", () => {
    test.each(["light", "dark"])(
      "lead with the most common mistake, sort, and pass axe (%s)",
      async (colorScheme) => {
        const page = await openFile(join(out, "index.html"), "", { colorScheme });
        expect(await page.locator("tbody tr").first().textContent()).toMatch(
          /^crashes at the start ?2 students/,
        );
        await page.getByRole("button", { name: "Student" }).dblclick();
        expect(await page.locator(".scroll tbody a").allTextContents()).toEqual([
          "Zoë Ng",
          "Zoë Ng",
          "Rar File",
          "No Code",
          "Broken Zip",
          "Also Crashes",
          "=SUM(A1) <i>",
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

test("students whose zips are unpacked side by side each keep their own files", async () => {
  const ids = Array.from({ length: 12 }, (_, at) => at + 1);
  const planOf = (id) => `The plan of student ${id}.`.repeat(id);
  const uploads = ids.map(async (id) => [
    entry(id, "Ann", "lab.zip"),
    await zipOf({ "inner.zip": await zipOf({ "plan.txt": planOf(id) }) }),
  ]);
  const cwd = folderWith({
    "all.zip": await zipOf(Object.fromEntries(await Promise.all(uploads))),
  });
  await candycan("check beans all.zip --class --jobs 6 --out grades", "", { cwd });
  const stored = (id) => join(cwd, `grades/files/ann-${id}/lab.zip/inner.zip/plan.txt`);
  expect(ids.map((id) => readFileSync(stored(id), "utf8"))).toEqual(ids.map(planOf));
});

test("a student's line on the terminal follows the grader's word", async () => {
  const cwd = folderWith({ [`download/${entry(1, "Ann", "beans.cjs")}`]: ALWAYS_WINS });
  const lineOf = async () =>
    (await candycan("check beans download --class --out g", "", { cwd })).stdout.split("\n")[0];
  expect(await lineOf()).toMatch(/ 90\/100 {2}1 failed check$/);
  decide(reopen({ path: join(cwd, "g") }), "ann-1", { kind: "check", name: "verdict", value: 10 });
  expect(await lineOf()).toMatch(/ 100\/100 {2}all passed$/);
});

test("the folder keeps its lab, and a check that changes a total says so", async () => {
  const late = { due: "2026-05-07 23:59", percentPerDay: 10 };
  const cwd = folderWith({
    [`download/${entry(1, "Ann", "beans.cjs")}`]: ALWAYS_WINS,
    "lab.json": JSON.stringify({ version: 1, game: "beans", title: "Lab 8", late }),
    "high.json": '{"verdict": 110}',
    "other.json": '{"runs": 110}',
  });
  async function rerun(options) {
    const { stdout, stderr } = await candycan(
      `check beans download --class --json --out g${options}`,
      "",
      { cwd },
    );
    const [{ total, outOf }] = JSON.parse(stdout).submissions;
    return [`${total} of ${outOf}`, stderr];
  }
  expect((await rerun(" --lab lab.json"))[0]).toBe("80 of 100");
  expect(await rerun("")).toEqual([
    "80 of 100",
    expect.stringContaining('The folder keeps its lab, "Lab 8"'),
  ]);
  expect(await rerun(" --rubric high.json")).toEqual([
    "70 of 200",
    expect.stringContaining(
      "Ann (1): the total went from 80 of 100 to 70 of 200 with the changed lab",
    ),
  ]);
  expect((await rerun(" --rubric other.json"))[0]).toBe("170 of 200");
  expect(await rerun(" --lab lab.json --timeout 30")).toEqual([
    "80 of 100",
    expect.stringContaining("The last check had --rubric,"),
  ]);
  expect((await rerun(" --lab lab.json"))[1]).toContain("The last check had --timeout,");
  expect((await rerun(""))[1]).not.toContain("The last check had");
});

test("the class's list says what lateness costs", async () => {
  const cwd = folderWith({
    [`download/${entry(1, "Ann", "beans.cjs")}`]: ALWAYS_WINS,
    "lab.json": JSON.stringify({
      version: 1,
      game: "beans",
      late: { due: "2026-05-06", mostDays: 1 },
    }),
  });
  const { stdout } = await candycan("check beans download --class --lab lab.json", "", { cwd });
  expect(stdout).toContain("2 days late, which costs 100 of 100 points");
});

test("a stray late file makes no total 0, with a grading folder or without", async () => {
  const cwd = folderWith({
    [`download/${entry(1, "Ann", "beans.cjs")}`]: ALWAYS_WINS,
    "download/1-9 - Ann - May 18, 2026 621 PM - notes.txt": "oops",
    "lab.json": JSON.stringify({
      version: 1,
      game: "beans",
      late: { due: "2026-05-08", mostDays: 7 },
    }),
  });
  for (const out of ["", " --out g"]) {
    const { stdout } = await candycan(
      `check beans download --class --json --lab lab.json${out}`,
      "",
      { cwd },
    );
    expect(JSON.parse(stdout).submissions).toMatchObject([
      { total: null, toDecide: [expect.stringContaining("which attempt")] },
    ]);
  }
});

test("a new rule checks those who are not in the download too", async () => {
  const cwd = folderWith({
    "all/ann.cjs": sourceOf("beans", []),
    "all/bo.cjs": SYNTAX_ERROR,
    "some/bo.cjs": SYNTAX_ERROR,
    "lab.json": JSON.stringify({
      version: 1,
      game: "beans",
      rule: { putBack: ["white", "black", "white"] },
    }),
  });
  await candycan("check beans all --class --out g", "", { cwd });
  const { stderr } = await candycan("check beans some --class --lab lab.json --out g", "", { cwd });
  expect(stderr).toMatch(/ann: the total went from 100 of 100 .*put-back from 15 of 15 to 0 of 15/);
});

test.each([
  ["9322cb3", [92, null, 81]],
  ["bfce993", [91.5, 74.3, null, 0, 88, 97]],
  ["14ee871", [91, 54.3, 80]],
])(
  "a folder that %s wrote keeps its totals when its download is checked again",
  async (commit, totals) => {
    const cwd = folderWith();
    cpSync(`test/grading/released/${commit}`, cwd, { recursive: true });
    const { stdout, stderr } = await candycan(
      "check candy download --class --json --out folder",
      "",
      { cwd },
    );
    expect(JSON.parse(stdout).submissions.map(({ total }) => total)).toEqual(totals);
    expect(stderr).not.toContain("the total went");
  },
);

test("one submission's folder shows the one that was checked last", async () => {
  const cwd = folderWith({ "beans.cjs": SYNTAX_ERROR });
  const scoresOf = async (source) => {
    writeFileSync(join(cwd, "beans.cjs"), source);
    const { stdout, stderr } = await candycan("check beans . --json --out g", "", { cwd });
    return [JSON.parse(stdout).submissions.map(({ score }) => score), stderr.includes("unchanged")];
  };
  expect(await scoresOf(SYNTAX_ERROR)).toEqual([[0], false]);
  expect(await scoresOf(ALWAYS_WINS)).toEqual([[90], false]);
  expect(await scoresOf(SYNTAX_ERROR)).toEqual([[0], true]);
});

test("after a kill, the same command goes on, and checks again only what changed", async () => {
  const tmp = folderWith();
  const work = folderWith({
    "a.cjs": SYNTAX_ERROR,
    "b.cjs": SYNTAX_ERROR,
    "c.cjs": "setInterval(() => {}, 999)",
  });
  const options = ["--class", "--jobs", "1", "--out", join(work, "grades")];
  const { child, done } = start(["check", "beans", work, ...options], {
    env: { ...process.env, TMPDIR: tmp },
  });
  await expect
    .poll(() => existsSync(join(work, "grades/students/b.html")) && readdirSync(tmp).length, {
      timeout: 60_000,
    })
    .toBe(1);
  child.kill("SIGKILL");
  await done;

  writeFileSync(join(work, "b.cjs"), `${SYNTAX_ERROR}(`);
  writeFileSync(join(work, "c.cjs"), SYNTAX_ERROR);
  const { stderr, report } = await check("beans", work, options, { TMPDIR: tmp });
  expect(stderr).toContain("Kept 1 unchanged result ");
  expect(report.submissions.map((it) => it.name)).toEqual(["a", "b", "c"]);
  expect(readdirSync(tmp)).toEqual([]);
  expect((await check("beans", work, [...options, "--timeout", "5"])).stderr).not.toContain("Kept");
});

test("Ctrl-C tells how far it got, and how to go on", async () => {
  const work = folderWith({ "a.cjs": SYNTAX_ERROR, "b.cjs": "setInterval(() => {}, 999)" });
  const out = join(work, "grades");
  const { child, done } = start(["check", "beans", work, "--class", "--out", out]);
  await expect.poll(() => existsSync(join(out, "students/a.html")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await done).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("Stopped after 1 of 2. Run the same command"),
  });
});

test("a program for the other lab gets a hint, and a syntax error is named", async () => {
  const folder = folderWith({ "a.cjs": SYNTAX_ERROR });
  expect((await check("candy", folder)).messages).toContain('Was "check beans" meant?');
  const { messages } = await check("beans", folder);
  expect(messages).toContain("before it read any input. Likely cause: a syntax error.");
});

test("a plain folder of students gets a hint too", async () => {
  const files = { "ann/beans.cjs": ALWAYS_WINS, "bo/beans.cjs": sourceOf("beans", []) };
  const { status, messages } = await check("beans", folderWith(files));
  expect([status, messages]).toEqual([3, expect.stringContaining("add --class")]);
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

    test("grades a submission, as text, and not as root", () => {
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
        name: expect.stringContaining("manual grading"),
        output: "Not tried. Fix runs first.",
      });
    });

    const RIGHT = sourceOf("candy", []);
    const labWith = (more) => JSON.stringify({ version: 1, game: "candy", ...more });

    test("gives a correct program that is not Java the full points", () => {
      expect(autograde({ "submission/candy.cjs": RIGHT }).score).toBe(62);
    });

    test("follows a lab.json, with its game, and takes lateness from Gradescope's times", () => {
      const late = { due: "2026-05-08 23:59", percentPerDay: 10 };
      const { score, output } = autograde({
        "source/lab.json": labWith({ game: "beans", points: { fill: 13 }, late }),
        "submission/beans.cjs": sourceOf("beans", []),
        "submission_metadata.json": JSON.stringify({
          created_at: "2026-05-09T21:30:00.365935-07:00",
          assignment: { due_date: "2026-05-08T23:59:00.000000-04:00" },
        }),
      });
      expect([score, output]).toEqual([80, expect.stringContaining("2 days late")]);
    });

    test("setup.sh leaves a Node that is new enough alone", () => {
      const mock = (text) => `#!/bin/sh\n${text}\n`;
      const names = ["apt-get", "npm", "candycan", "javac"];
      const bin = folderWith({
        ...Object.fromEntries(names.map((name) => [name, mock("")])),
        "apt-cache": mock("echo openjdk-21-jdk-headless"),
        curl: mock("echo downloading >&2; exit 1"),
      });
      for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755);
      const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
      const { status, stderr } = spawnSync("examples/gradescope/setup.sh", {
        env,
        encoding: "utf8",
      });
      expect([status, stderr]).toEqual([0, ""]);
    });

    test.each([{ "submission/lab.rar": "" }, {}])(
      "does not show %j as the student's failure",
      (files) => {
        const { output, tests = [] } = autograde(files);
        expect(output).toContain("NOT GRADED");
        expect(tests.filter((it) => it.status)).toEqual([]);
      },
    );
  },
);
