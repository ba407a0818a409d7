// From a download's files to attempts in the grading folder, and from those to a check.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { EnvironmentError } from "../run/errors.ts";
import type { Machine } from "../run/machine.ts";
import { withWorkspace } from "../run/workspace.ts";
import { messageOf } from "../text/error.ts";
import { withFile } from "../text/file-problem.ts";
import { type Attempt, compareOrders, orderOf, uploadId } from "./attempt.ts";
import type { Settings } from "./examination.ts";
import type { Examinee } from "./examine.ts";
import { isTime } from "./lateness.ts";
import { filesIn } from "./store/attempts.ts";
import type { GradingFolder } from "./store/folder.ts";
import { addedTo } from "./submissions/attempts.ts";
import { fileEntry } from "./submissions/entries.ts";
import type { Submission } from "./submissions/submission.ts";
import { unpack } from "./submissions/unpack.ts";

/** Adds those of a student's attempts that the folder lacks. Gives all that the download has. */
export async function addUploads(
  folder: GradingFolder,
  key: string,
  latest: Submission,
  settings: Settings,
  machine: Machine,
): Promise<Attempt[]> {
  const { attempts } = folder;
  const known = attempts.of(key, settings).filter(({ parent }) => !parent);
  const submissions = [...(latest.earlier ?? []), latest];
  // A download may leave out earlier uploads, whose files the later ones still add to.
  const [first = latest] = submissions;
  const since = first.student.submitted;
  const base = known.findLast(
    ({ student, order }) =>
      isTime(student.submitted) && isTime(since) && compareOrders(order, first.order ?? since) < 0,
  );
  const baseFiles = await Promise.all(
    (base?.files ?? []).map(({ path }) =>
      fileEntry(attempts.at(base as Attempt, "files", path), path),
    ),
  );

  async function add({ list, earlier, ...submission }: Submission, into: string): Promise<Attempt> {
    const { paths, ...unpacked } = await unpack({ list }, into).catch((error) => {
      if (error instanceof EnvironmentError) throw error;
      return { paths: [], problems: [], mayLackCode: true, obstacle: messageOf(error) };
    });
    const files = filesIn(into, [...paths]);
    const id = uploadId(files, submission.student);
    const filed = known.find((attempt) => attempt.id === id);
    // With no time to go by, an attempt is later than all that came before it.
    const order =
      submission.order ?? filed?.order ?? orderOf(submission.student) ?? known.at(-1)?.order ?? "";
    const received = filed?.received ?? known.length;
    const attempt = { ...submission, ...unpacked, key, id, order, received, files };
    withFile("write", folder.path, () => attempts.add(attempt, ({ path }) => join(into, path)));
    if (!filed) known.push(attempt);
    return attempt;
  }

  const added: Attempt[] = [];
  for (const each of submissions) {
    const whole =
      base && baseFiles.length > 0 ? await addedTo(baseFiles, base.preferred, each) : each;
    added.push(await withWorkspace(machine, ({ root }) => add(whole, root)));
  }
  return added;
}

/** `folder` holds the attempt's files. */
export function examineeOf(attempt: Attempt, folder: string): Examinee {
  const { files = [], problems, mayLackCode } = attempt;
  return {
    ...attempt,
    async copyTo(workspace) {
      if (existsSync(folder)) cpSync(folder, workspace, { recursive: true });
      return { paths: files.map(({ path }) => path), problems, mayLackCode };
    },
  };
}
