import { expect, test } from "vitest";
import { crashSite } from "../../src/text/crash.ts";

const python = (...frames) =>
  frames.map(([line, name]) => `  File "C:\\lab\\a.py", line ${line}, in ${name}`).join("\n");

test.each([
  ["\tat java.base/java.util.List.of(List.java:9)\n\tat app//lab.A.go(A.java:3)", "A.java 3 go"],
  ["\tat A.lambda$go$0(A.java:3)", "A.java 3 go"],
  ["\tat A.lambda$static$0(A.java:3)", "A.java 3"],
  ["\tat A$Pile.<init>(A.java:3)", "A.java 3 Pile"],
  ["\tat A.<clinit>(A.java:3)", "A.java 3"],
  ["a.rb:3:in `/': by 0\n\tfrom a.rb:3:in `go'\n\tfrom a.rb:9:in `<main>'", "a.rb 3 go"],
  ["a.rb:3:in 'block (2 levels) in Game#over?': no", "a.rb 3 over?"],
  ["a.rb:1: warning: odd\nx/a.rb:3:in `fetch': no\n\tfrom x/a.rb:3:in `<main>'", "a.rb 3"],
  ["Traceback (most recent call last):\n\t1: from a.rb:9:in `b'\na.rb:3:in `go': no", "a.rb 3 go"],
  ["a.rb:3: syntax error", "a.rb 3"],
  [python([9, "<module>"], [2, "go"], [3, "<listcomp>"]), "a.py 3 go"],
  [python([9, "caller"], [3, "<lambda>"]), "a.py 3"],
  [python([3, "<module>"]), "a.py 3"],
  ["a.js:3\n  x.y\n    ^\n\nTypeError: no\n    at Game.go [as run] (a.js:3:5)", "a.js 3 go"],
  ["b.js:3\n  x y\n    ^\n\nSyntaxError: no\n    at load (a.js:1:5)", "b.js 3"],
  ["    at async go (file:///C:/lab%20(1)/a.mjs:3:5)", "a.mjs 3 go"],
  ["    at /home/lab (1)/a.js:3:5\n    at caller (a.js:9:1)", "a.js 3"],
  ["    at Object.<anonymous> (a.js:3:5)", "a.js 3"],
  ["    at Timeout._onTimeout (a.js:3:5)", "a.js 3"],
  ["    at rules.ts (rules.ts:3)", "rules.ts 3"],
  ["It was ended by SIGSEGV.\n    at go (src/a (1).hpp:3)\n    at main (a.cc:9)", "a (1).hpp 3 go"],
  ["    at a (1).cpp:3", "a (1).cpp 3"],
  ["It was ended by SIGSEGV.", ""],
])("%j is at %j", (errors, site) => {
  expect(Object.values(crashSite(errors) ?? {}).join(" ")).toBe(site);
});
