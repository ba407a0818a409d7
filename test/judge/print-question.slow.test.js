// Ways of asking whether to print every move, each answered rightly and the wrong way around.
import { describe, expect, test } from "vitest";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

async function verdictsOf(question, loud, quiet) {
  const asking = `let key; do key = (await input.next()).value; while (key !== "${loud}" && key !== "${quiet}");`;
  const checks = await checkVariant("candy", [
    ["Show every move? (1 for yes, 0 for no)", question],
    ["const loud = (await ask(0, 1, 1)) === 1;", `${asking} const loud = key === "${loud}";`],
  ]);
  return notPassed(checks);
}

describe.each([
  ["Enter 1 to print after each move, or 0 to print only the final configuration.", "1", "0"],
  ["Print each move? For yes, press 1. For no, press 0.", "1", "0"],
  ["Enter 1 for every move or 2 for only the result:", "1", "2"],
  ["Print the final array after each round? (y/n)", "y", "n"],
  ["Enter 1 for each move, or 0 for only the last.\\nEnter an integer in [0, 1]:", "1", "0"],
  ["Type 1 for the final result, or 2 for every move.", "2", "1"],
  ["Print (A)ll of the moves or just the (F)inal one?", "A", "F"],
  ["Show only the end, not each move? (y/n)", "n", "y"],
  ["Only the final row? (yes/no)", "no", "yes"],
  ["Escribe 1 para ver cada turno, o 2 para ver solo el final.", "1", "2"],
  ["So, print the moves? (y/n)", "y", "n"],
  ["Mostrar apenas o final? (s/n)", "n", "s"],
  ["Deseja ver só o resultado em vez de cada jogada? (s/n)", "n", "s"],
  ["Deseja imprimir só resultado em vez de cada jogada? (s/n)", "n", "s"],
  ["Print only the final row? (1 = yes, 0 = no)\\nYour choice?", "0", "1"],
  ["Show only the final row? Or every move? (y/n)", "n", "y"],
  ["Print only the final row (i.e. no steps)? (y/n)", "n", "y"],
  ["Mostrar só a última? (s/n)", "n", "s"],
  ["Ready? Show only the final row? (y/n)", "n", "y"],
  ["Quiet mode is off. Show the steps? (y/n)", "y", "n"],
  ["Enter 1 to show or 0 to hide each move", "1", "0"],
  ["Show all rounds? (y/n)", "y", "n"],
  ["Verbose? (1 for yes, 0 for no)", "1", "0"],
  ["Enter 1 to print every move:", "1", "0"],
  ["Enter 1 to print at the end of each round, or 0 to skip that:", "1", "0"],
  ["Type 0 for all the moves, or 1 to hide them:", "0", "1"],
  ["Print every step or only the result? (0 = result, 1 = steps)", "1", "0"],
  ["Hide every move? (y/n)", "n", "y"],
  ["Quiet mode? (1 for yes, 0 for no)", "0", "1"],
  ["Skip each move, and show only the last? (y/n)", "n", "y"],
])("%s", (question, loud, quiet) => {
  test("passes", async () => expect(await verdictsOf(question, loud, quiet)).toBe(""));
  test("goes to a person, if its answers do the opposite", async () =>
    expect(await verdictsOf(question, quiet, loud)).toBe("quiet-mode:error"));
});

describe.each([
  "Print after each move? If no, only the last row is printed. (1 for yes, 0 for no)",
  "Print each move? If yes that takes long (0 for no, 1 for yes)",
  "Print each move, yes or no? 0 for no, 1 for yes",
  "Print each move? 1 for yes or 0 for no (default yes)",
  "Print each move? (1 = yes, 0 = no; default is yes)",
  "Print each move? Yes or No: 0 = No, 1 = Yes",
  "Print each move (Y/N) [0=N, 1=Y]",
  "Print each move? (true/false) 0 is false, 1 is true",
  "Print each move? Enter 0 or 1 where 1 is yes and 0 is no",
  "Do you want to print the array at the end of each round? 1. Yes 0. No",
  "So, do you want to print each move? (1 for yes, 0 for no)",
  "Last question! Do you want to print each move? yes (1) or no (0)",
])("%s", (question) => {
  test("passes", async () => expect(await verdictsOf(question, "1", "0")).toBe(""));
  test("fails, if its answers do the opposite", async () =>
    expect(await verdictsOf(question, "0", "1")).toBe("quiet-mode"));
});

test.each([
  ["One last question: print every move? (y/n)", "y", "n"],
  ["The final row is always printed. Print the other moves too? (y/n)", "y", "n"],
  ["Do you want to see the final row and each move before it? (y/n)", "y", "n"],
  ["Just type 1 to see all moves or 0 for none:", "1", "0"],
  ["Just show the final row? (y/n)", "n", "y"],
  ["Show the steps? (y = yes, n = only final result)", "y", "n"],
  ["¿Mostrar los pasos o solo el resultado? (s/n)", "s", "n"],
  ["Enter 0 or 1 (1 prints every move, 0 prints only the result):", "1", "0"],
  ["Do you want every move? 1 = only the last, 2 = all", "2", "1"],
])("%s passes", async (question, loud, quiet) => {
  expect(await verdictsOf(question, loud, quiet)).toBe("");
});

test.each(["Print each move, yes or no (0/1)", "Print each move? Y/N (1 yes 0 no)"])(
  "%s leaves open which key is yes, and fails with neither",
  async (question) => {
    const both = [await verdictsOf(question, "1", "0"), await verdictsOf(question, "0", "1")];
    expect(both.sort()).toEqual(["", "quiet-mode:error"]);
  },
);
