import { join } from "node:path";
import { expect, test } from "vitest";
import { check, lacks } from "../../support/check.js";
import { candycan, folderWith } from "../../support/command.js";
import { button, describeDesk, deskOn, field, heading } from "../../support/desk-page.js";
import { read } from "../../support/grading.js";
import { solution } from "../../support/java.js";
import { axeViolations } from "../../support/page.js";

const filesOf = (student, name, edit = (text) => text) =>
  Object.fromEntries(solution(name).map(({ path, text }) => [`${student}/${path}`, edit(text)]));

describeDesk("a Java class at the desk", (open) => {
  test.skipIf(lacks("java"))(
    "points at the code, notes the standard, and shows a copy",
    async () => {
      const home = folderWith({
        ...filesOf("class/ada", "spanish-names", (text) => text.replace("%4d", "%6d")),
        ...filesOf("class/bo", "spanish-names", (text) => text.replaceAll("alumnos", "kids")),
        ...filesOf("class/cy", "static-methods"),
        "lab.json": JSON.stringify({ version: 1, game: "candy", rule: { pass: "left" } }),
      });
      const grades = { path: join(home, "grades") };
      const options = ["--class", "--lab", join(home, "lab.json")];
      const { report } = await check("candy", join(home, "class"), [
        ...options,
        "--out",
        grades.path,
      ]);
      expect(report.similar).toEqual([{ a: "ada", b: "bo", similarity: 1 }]);
      const place = /mostrar, CandyGame\.java:\d+/;
      expect((await candycan(["check", "candy", join(home, "class/ada")])).stdout).toMatch(place);
      expect(read(grades, "students/ada.html")).toMatch(place);
      expect(read(grades, "students/bo.html")).not.toMatch(/default lab|\bada\b/);

      const page = await open(`${(await deskOn(grades.path)).address}#/student/ada`);
      await button(page, place).click();
      await page.locator(".source .marker").waitFor();
      expect(await axeViolations(page)).toEqual([]);
      await page.keyboard.press("Escape");
      await page.keyboard.press("x");
      await page.getByText("Grade that first").waitFor();
      await page.keyboard.type("r=");
      await page.keyboard.press("Escape");
      await page.keyboard.press("x");
      await page.getByRole("button", { name: "Methods have no comment", pressed: true }).waitFor();
      expect(await field(page, "pseudocode").getAttribute("placeholder")).toBe("39");

      await page.getByRole("link", { name: "It shares passages with bo" }).click();
      await heading(page, "Programs with shared passages");
      await page.locator(".pane").nth(1).locator(".marker").first().waitFor();
      expect(await page.getByText("Solves the default lab").innerText()).toMatch(/:\s+bo\s+cy$/);
    },
  );
});
