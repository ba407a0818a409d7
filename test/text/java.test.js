import { expect, test } from "vitest";
import { hasMain, JavaFile } from "../../src/text/java.ts";

test("a Java class's methods are told from what only looks like one", () => {
  const [game, , other] = new JavaFile(
    "",
    `import java.util.*; /* class Old {
    } */
    public class CandyGame {
      int[] piles = { 1, 2 }; Runnable job = new Runnable() { public void run() {} };
      CandyGame() { }
      static { load(); }
      @SuppressWarnings("x") private static <T> int ask(int low,
          int high) throws IOException
      { if (low > 0) { print("} void fake() {"); } return '{'; }
      record Seat(int pile) { int half() { return 1; } }
      boolean over() { return true; } // void hidden() {}
    }
    class Controller { public static void main(String[] args) {} }`,
  ).classes;
  expect(game).toMatchObject({ name: "CandyGame", isPublic: true });
  expect(game.methods).toMatchObject([
    { name: "CandyGame", returns: "" },
    { name: "ask", line: 7 },
    { name: "over", line: 11 },
  ]);
  expect(other).toMatchObject({ name: "Controller", isPublic: false });
  expect([game, other].map(hasMain)).toEqual([false, true]);
});
