import { test } from "vitest";
import { CASES } from "../corpus/cases.js";
import { check, lacks } from "../support/check.js";

for (const { name, game, tool, failures, told } of CASES) {
  test.skipIf(lacks(tool))(
    `${name} ${failures ? `does not pass ${failures}` : "passes"}`,
    async ({ expect }) => {
      const { found, messages, status } = await check(game, `test/corpus/cases/${name}`);
      expect(found.replace(/ ?\S+:skip/g, "").trim()).toBe(failures);
      if (failures) expect(messages).toContain(told);
      const fails = failures.split(" ").some((id) => id && !id.endsWith(":error"));
      expect(status).toBe(fails ? 1 : failures ? 3 : 0);
    },
  );
}
