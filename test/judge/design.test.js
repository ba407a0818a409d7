// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are pieces of a program
import { expect, test } from "vitest";
import { reviewJava } from "../../src/judge/judge.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { checkVariant } from "../support/in-memory.js";
import { JOBS, solution } from "../support/java.js";

const review = (sources) => reviewJava(DEFAULT_LABS.candy, sources);
const ORDER = ["readInteger", "readEven", "deal", "print", "pass", "test"];

test.each(Object.keys(JOBS))("%s passes both checks of its design", (name) => {
  const { findings } = review(solution(name));
  expect(
    Object.values(findings).map(({ status, message }) => status === "pass" || message),
  ).toEqual([true, true]);
});

test("at least 95 in 100 methods are matched to their jobs", () => {
  const wrong = Object.entries(JOBS).flatMap(([name, jobs]) =>
    review(solution(name)).methods.flatMap(({ site }, at) =>
      site?.method === jobs[ORDER[at]]
        ? []
        : `${name}: ${ORDER[at]} is ${jobs[ORDER[at]]}, not ${site?.method}`,
    ),
  );
  expect(wrong.length, wrong.join("\n")).toBeLessThanOrEqual(
    0.05 * ORDER.length * Object.keys(JOBS).length,
  );
});

const GAME = {
  ask: "int ask(int low, int high) { int n; do n = in.nextInt(); while (n < low || n > high); return n; }",
  even: "int even(int low, int high) { int n; do n = ask(low, high); while (n % 2 != 0); return n; }",
  deal: "void deal(int low, int high) { for (int i = 0; i < p.length; i++) p[i] = low + 2 * r.nextInt((high - low) / 2 + 1); }",
  show: 'void show() { for (int n : p) System.out.printf("%4d", n); }',
  pass: "void pass() { int[] h = p.clone(); for (int i = 0; i < p.length; i++) p[(i + 1) % p.length] += h[i] / 2; }",
  over: "boolean over() { for (int n : p) if (n != p[0]) return false; return true; }",
};
const MAIN =
  "g.ask(15, 30); int a = g.even(4, 10); g.deal(a, g.even(a + 2, a + 50)); while (!g.over()) { g.pass(); g.show(); }";
const program = (changes = {}, main = MAIN) => [
  {
    path: "Controller.java",
    text: `class Controller { public static void main(String[] x) { var g = new CandyGame(); ${main} } }`,
  },
  {
    path: "src/CandyGame.java",
    text: `class CandyGame { int[] p;\n${Object.values({ ...GAME, ...changes }).join("\n")}\n}`,
  },
];

test.each([
  [
    "structure",
    "fail",
    "empty or never called does not count: show",
    { show: "void show() { /* later */ }" },
  ],
  ["structure", "fail", "does not count: over", { over: "boolean over() { return true; }" }],
  ["structure", "fail", "does not count: show", {}, MAIN.replace("g.show();", "")],
  [
    "structure",
    "error",
    "Not all of src/CandyGame.java",
    { show: "void show() { int # }", over: "" },
  ],
  [
    "parameters",
    "fail",
    "deal does not get both",
    { deal: GAME.deal.replace("int low, int high", "") },
    MAIN.replace(/g.deal.*?\)\);/, "g.even(6, 54); g.deal();"),
  ],
  [
    "parameters",
    "fail",
    "ask does not get both",
    { ask: GAME.ask.replace("n < low || n > high", "n < 15 || n > 30") },
  ],
  [
    "parameters",
    "fail",
    "read by even and upper",
    { upper: GAME.even.replace("even", "upper") },
    MAIN.replace("g.even(a", "g.upper(a"),
  ],
  ["parameters", "fail", "main does that itself", {}, "int n = in.nextInt();"],
  [
    "parameters",
    "error",
    "No method to deal",
    { deal: "void deal(int a, int b) { p = Dealer.make(a, b); }" },
  ],
])("%s is a %s that says %j", (id, status, message, changes, main) => {
  expect(review(program()).findings[id].status).toBe("pass");
  expect(review(program(changes, main)).findings[id]).toMatchObject({
    status,
    message: expect.stringContaining(message),
  });
});

test.each([
  ["one constructor calls another", "CandyGame() { this(1); } CandyGame(int n) { CALLS }"],
  [
    "a constructor calls that of its superclass",
    "Object game = new Last(); class First { First(int n) { CALLS } } class Last extends First { Last() { super(1); } }",
  ],
  [
    "a method takes any number of values, and gets none",
    "CandyGame() { play(); } void play(String... options) { CALLS }",
  ],
])("methods are in use where %s", (_, code) => {
  const start = code.replace("CALLS", MAIN.replaceAll("g.", ""));
  expect(review(program({ start }, "")).findings.structure.status).toBe("pass");
});

test("a pause before the first question is not taken for the method that reads a number", () => {
  const sources = program({ pause: "void pause() { in.nextLine(); }" }, `g.pause(); ${MAIN}`);
  expect(review(sources).findings.parameters.status).toBe("pass");
});

test("a reader that stores its number is judged by its own parameters", () => {
  const count =
    "int size; void count(int low, int high) { do size = read(); while (size < low || size > high); }";
  const changes = { count, read: "int read() { return in.nextInt(); }" };
  const sources = program(changes, MAIN.replace("g.ask", "g.count"));
  expect(review(sources).findings.parameters.status).toBe("pass");
});

test("a call of super reaches no constructor of another class", () => {
  const start = `CandyGame(int n) { ${MAIN.replaceAll("g.", "")} }
    static class Oops extends Exception { Oops(String why) { super(why); } }`;
  const { structure } = review(program({ start }, 'g.show(); new CandyGame.Oops("");')).findings;
  expect(structure.status).toBe("fail");
});

test("a failure is placed only where one method does the job", () => {
  const failure = { code: "wrongPile", values: {} };
  expect(review(program()).locate("passing", failure, {})).toEqual({
    method: "pass",
    file: "CandyGame.java",
    line: 6,
  });
  const twice = program({ again: GAME.pass.replace("pass", "again") }, `${MAIN} g.again();`);
  expect(review(twice).locate("passing", failure, {})).toBeUndefined();
  expect(review(program()).locate("quiet-mode", failure, {})).toBeUndefined();
});

test("a wrong limit is not blamed on a method that reads the other one rightly", () => {
  const { locate } = review(program());
  const failure = { status: "fail", code: "accepts", values: {} };
  const siteIf = (other) => locate("upper-range", failure, { "lower-range": other });
  expect(siteIf({ status: "pass" })).toBeUndefined();
  expect(siteIf(failure)).toMatchObject({ method: "even" });
});

test("the notes on the coding standard give their lines", () => {
  const text = `class candy_game {
    static final int MOST_PILES = 30;
    /** Deals. */
    void Deal(int pile_count) {
        int a = 1;
        int b = 2;
          int c = 3;
    }
    void pass() {
    int flat = 1;
    }
}`;
  const notes = review([{ path: "A.java", text }]).standard.map(({ kind, line, name }) =>
    [kind, line, name ?? []].flat().join(" "),
  );
  expect(notes).toEqual([
    "comments 9 pass",
    "names 1 candy_game",
    "names 4 Deal",
    "names 4 pile_count",
    "indentation 7",
    "indentation 10",
  ]);
});

test.each([
  ["pass", "Type a number from ${low} to ${high}:", "Again, ${low}-${high}:"],
  ["pass", "More than ${low - 1}, less than ${high + 1}:", "[${low}, ${high}]"],
  ["fail", "?", "${low} to ${high}"],
  ["fail", "${low} to ${high}", "Try again."],
  ["error", "From fifteen to thirty", "${low} to ${high}"],
])("prompts is a %s for %j and the retry %j", async (status, question, retry) => {
  const checks = await checkVariant(
    "candy",
    [
      ["Type a number from ${low} to ${high}:", question],
      ['"That will not do. Again:"', `\`${retry}\``],
    ],
    { withPrompts: true },
  );
  expect(checks.find(({ id }) => id === "prompts").status).toBe(status);
});
