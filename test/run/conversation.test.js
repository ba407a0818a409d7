import { expect, test } from "vitest";
import { Conversation } from "../../src/run/conversation.ts";
import { Execution } from "../../src/run/execution.ts";

test("a host that has yet to wake is not taken for a program that waits for input", async () => {
  const host = {
    write() {},
    isReading: () => true,
    workspace: { isOverfull: () => false },
  };
  const execution = Execution.inHost(host, 10, 0);
  const conversation = new Conversation(execution, {
    second: 0,
    sendsMarkers: false,
    exitingMs: 0,
  });
  const run = () => {
    execution.hear("stdout", "Done\n");
    execution.ended(0);
  };
  setTimeout(run, 90);
  await conversation.listen();
  expect([conversation.waiting, conversation.outputs]).toEqual([false, ["Done\n"]]);
});
