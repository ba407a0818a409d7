// Runs that share a process must behave as if they did not.
import { describe, expect, test } from "vitest";
import { lacks, PORTABLE } from "../support/check.js";
import { printed, times, typing, withRunner } from "./programs.js";

// One program in each language, which does as it is told.
const OBEDIENT = {
  java: {
    "Main.java": `import java.util.*; // Date: today
      public class Main {
        static int runs;
        public static void main(String[] args) throws Exception {
          long seed = System.currentTimeMillis() / 1000;
          System.out.print("run " + ++runs + "? ");
          Scanner in = new Scanner(System.in);
          if (!in.hasNextLine()) { System.out.print("no input"); return; }
          switch (in.nextLine()) {
            case "exit": try { System.out.print("bye"); System.exit(3); } finally { System.out.print("!"); }
            case "crash": System.out.println("so far"); throw new Error("broken");
            case "close": in.close(); System.out.print("bye"); System.out.close(); break;
            case "clock": System.out.print(seed); break;
            case "sleep":
              for (int i = 0; i < 50; i++) { Thread.sleep(2000); java.util.concurrent.TimeUnit.SECONDS.sleep(1); }
              System.out.print("bye"); break;
            case "thread":
              new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.print("bye"); }).start(); break;
            case "flood": while (true) System.out.print("candy candy ");
          }
        }
      }`,
  },
  python: {
    "main.py": `
import sys, threading, time
seed = int(time.time())
sys.runs = getattr(sys, "runs", 0) + 1
try: order = input(f"run {sys.runs}? ")
except EOFError: order = print("no input", end="")
if order == "exit": print("bye", end=""); sys.exit(3)
if order == "crash": print("so far"); raise Exception("broken")
if order == "close": sys.stdin.close(); print("bye", end=""); sys.stdout.close()
if order == "clock": print(seed, end="")
if order == "sleep": [time.sleep(3) for _ in range(50)]; print("bye", end="")
if order == "thread": threading.Timer(0.05, lambda: print("bye", end="")).start()
while order == "flood": print("candy candy ", end="")`,
  },
  ruby: {
    "main.rb": `seed = Time.now.to_i
      print "run #{$runs = ($runs || 0) + 1}? "
      case gets&.chomp
      when nil then print "no input"
      when "exit" then print "bye"; exit 3
      when "crash" then puts "so far"; raise "broken"
      when "close" then STDIN.close; print "bye"; STDOUT.close
      when "clock" then print seed
      when "sleep" then 25.times { sleep 3; Kernel.sleep 3 }; print "bye"
      when "thread" then Thread.new { sleep 0.05; print "bye" }.join
      when "flood" then loop { print "candy candy " }
      end`,
  },
  c: {
    "main.cpp": `#include <cassert>
      #include <iostream>
      #include <thread>
      #include <unistd.h>
      long seed = time(0), runs;
      int main() {
        std::ios::sync_with_stdio(false);
        std::string order;
        std::cout << "run " << ++runs << "? ";
        if (!(std::cin >> order)) std::cout << "no input";
        if (order == "exit") { std::cout << "bye"; exit(3); }
        if (order == "crash") { std::cout << "so far\\n"; assert(!"broken"); }
        if (order == "close") { fclose(stdin); printf("bye"); fclose(stdout); }
        if (order == "clock") std::cout << seed;
        if (order == "sleep") {
          for (int i = 0; i < 50; i++) { sleep(1); usleep(900000); std::this_thread::sleep_for(std::chrono::seconds(1)); }
          std::cout << "bye";
        }
        if (order == "thread") std::thread([] { usleep(50000); std::cout << "bye"; }).join();
        while (order == "flood") std::cout << "candy candy ";
      }`,
  },
};

for (const [tool, files] of Object.entries(OBEDIENT)) {
  test.skipIf(lacks(tool)).each([
    ["as usual", {}],
    ["the portable way", PORTABLE],
  ])(`runs in ${tool} share a process and nothing else, %s`, (_, env) =>
    withRunner(
      files,
      async (runner) => {
        const outcome = async (...lines) => {
          const runs = await times(3, runner, typing(...lines));
          return [...new Set(runs.map((run) => `${printed(run)} ${run.end}`))].join();
        };
        expect(await outcome()).toBe("run 1?  waiting");
        expect(await outcome(null)).toBe("run 1? no input exited");
        for (const order of ["exit", "close", "sleep", "thread"]) {
          expect([order, await outcome(order)]).toEqual([order, "run 1? bye exited"]);
        }
        expect(await outcome("crash")).toBe("run 1? so far\n crashed");
        const { errors } = await runner.run(typing("crash"));
        expect(errors).toContain("broken");
        expect(errors).not.toMatch(/launcher|host/i);

        const clocks = await times(20, runner, typing("clock"));
        expect(new Set(clocks.map((run) => run.second)).size).toBe(20);
        for (const run of clocks) expect(Math.abs(run.outputs[1] - run.second)).toBeLessThan(10);

        const flood = await runner.run(typing("flood"));
        expect([flood.end, flood.outputs[1].slice(0, 11)]).toEqual([
          "tooMuchOutput",
          "candy candy",
        ]);
        expect(await outcome("exit")).toBe("run 1? bye exited");
        expect(await runner.confirmFailures()).toBe(true);
        expect(runner.sharesProcess).toBe(true);
      },
      { env },
    ),
  );
}

describe.skipIf(lacks("python"))("what sharing could have caused", () => {
  const program = (code) => ({ "main.py": `import os, random, sys, time\ninput()\n${code}` });
  const endsOf = async (runner, count) =>
    new Set((await times(count, runner, typing("go"))).map((run) => run.end));

  test("a crash that no fresh process shows is dismissed", () =>
    withRunner(program(`assert "gc" not in sys.modules`), async (runner) => {
      expect(await endsOf(runner, 4)).toEqual(new Set(["crashed"]));
      expect(await runner.confirmFailures()).toBe(false);
      expect(await endsOf(runner.careful(), 4)).toEqual(new Set(["exited"]));
    }));

  test("a rare crash stands", () =>
    withRunner(program("assert random.randrange(25)"), async (runner) => {
      expect(await endsOf(runner, 400)).toContain("crashed");
      expect(await runner.confirmFailures()).toBe(true);
    }));

  test("games that repeat only when shared are played afresh", () =>
    withRunner(program(`print(hash("seed"))`), async (runner) => {
      await runner.run(typing("go"));
      expect(await runner.confirmFailures()).toBe(false);
      expect(new Set((await times(3, runner.careful(), typing("go"))).map(printed)).size).toBe(3);
    }));

  test("a fixed seed stays fixed", () =>
    withRunner(program("random.seed(7); print(random.random())"), async (runner) => {
      expect(new Set((await times(6, runner, typing("go"))).map(printed)).size).toBe(1);
      expect(await runner.confirmFailures()).toBe(true);
    }));

  test("a seed from the process number varies", () =>
    withRunner(program("print(os.getpid())"), async (runner) => {
      expect(new Set((await times(40, runner, typing("go"))).map(printed)).size).toBe(40);
    }));

  test("runs do not meet in a file", () =>
    withRunner(
      program(
        `mine = str(random.random()); open("deal", "w").write(mine); input(); print(open("deal").read() == mine)`,
      ),
      async (runner) => {
        const runs = await times(20, runner, typing("go", "on"));
        expect(new Set(runs.map(printed))).toEqual(new Set(["True\n"]));
      },
    ));

  test("files that add up over many runs pass no limit", () =>
    withRunner(program(`open("log", "ab").write(bytes(30_000_000))`), async (runner) => {
      expect(await endsOf(runner, 8)).toContain("disk");
      expect(await runner.confirmFailures()).toBe(false);
      expect(await endsOf(runner.careful(), 8)).toEqual(new Set(["exited"]));
    }));

  test("what a run leaves running does not print into the next", () =>
    withRunner(program(`os.system("(sleep 0.3; echo stray) &")`), async (runner) => {
      await runner.run(typing("go"));
      const next = await runner.run(async (dialogue) => {
        await new Promise((resume) => setTimeout(resume, 600));
        await dialogue.type("go");
      });
      expect(printed(next)).toBe("");
    }));

  test.each([
    ["timeout", "while True: pass", 1],
    ["timeout", "time.sleep(600)", 1],
    ["memory", "all = [bytearray(b'x') * 10**7 for _ in range(200)]; time.sleep(90)", 20],
    ["disk", "open('big', 'wb').write(bytes(300_000_000))", 20],
  ])("the limit on %s holds for a later run: %s", (end, code, seconds) =>
    withRunner(
      program(code),
      async (runner) => {
        await times(5, runner, typing());
        expect((await runner.run(typing("go"))).end).toBe(end);
        expect(await runner.confirmFailures()).toBe(true);
      },
      { seconds },
    ),
  );
});

test.skipIf(lacks("java"))("a Java thread that outlives its run takes the JVM with it", () =>
  withRunner(
    {
      "Main.java": `class Main { public static void main(String[] args) throws Exception {
        System.in.read();
        new Thread(() -> { while (true) Thread.yield(); }).start();
        System.out.print("bye");
        Runtime.getRuntime().exit(0);
      } }`,
    },
    async (runner) => {
      for (const run of await times(3, runner, typing("go"))) {
        expect([printed(run), run.end]).toEqual(["bye", "exited"]);
      }
    },
  ),
);
