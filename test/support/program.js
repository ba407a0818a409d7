import { chooseProgram } from "../../src/grading/submissions/choose.ts";
import { submissionAt } from "../../src/grading/submissions/submission.ts";
import { unpack } from "../../src/grading/submissions/unpack.ts";
import { build } from "../../src/run/build.ts";
import { Machine } from "../../src/run/machine.ts";
import { withWorkspace } from "../../src/run/workspace.ts";

const TIMEOUT_SECONDS = 60;

/** Builds the program at `path`, and lets `use` play it as a real process. */
export async function withProgram(game, path, use) {
  const submission = await submissionAt(path);
  return withWorkspace(new Machine(), async (workspace) => {
    const files = await unpack(submission, workspace.files);
    const search = { ...submission, game, plays: async () => true };
    const { program } = await chooseProgram(workspace.files, files, search);
    return use((await build(program, workspace, TIMEOUT_SECONDS)).runner);
  });
}
