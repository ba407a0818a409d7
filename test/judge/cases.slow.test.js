import { test } from "vitest";
import { CASES } from "../corpus/cases.js";
import { check, lacks } from "../support/check.js";

for (const { name, game, tool, failures, told } of CASES) {
  test.skipIf(lacks(tool))(
    `${name} ${failures ? `fails ${failures}` : "passes"}`,
    async ({ expect }) => {
      const { found, messages, status } = await check(game, `test/corpus/cases/${name}`);
      expect(found.replace(/ ?\S+:skip/g, "").trim()).toBe(failures);
      if (failures) expect(messages).toContain(told);
      expect(status).toBe(failures ? 1 : 0);
    },
  );
}
