// What consoles show of a program's games.

import { playBeans } from "../../src/judge/beans/play.ts";
import { findProtocol } from "../../src/judge/candy/protocol.ts";
import { playScript as playCandy } from "../../src/judge/candy/script.ts";
import { judgePaste } from "../../src/judge/paste.ts";
import { playable } from "./in-memory.js";

export const CONSOLES = {
  eclipse: { echoes: true, before: "", after: "" },
  intelliJ: {
    echoes: true,
    before: "/opt/jdk-21.0.2/bin/java -javaagent:idea_rt.jar=51234 -Dfile.encoding=UTF-8 Main\n",
    after: "\nProcess finished with exit code 0\n",
  },
  terminal: { echoes: true, before: "me@lab-12:~/lab08$ ./game\n", after: "" },
  pipe: { echoes: false, before: "", after: "" },
};

export function consoleOf(runs, { echoes, before, after }) {
  const shown = ({ outputs, answers }) =>
    outputs
      .map((text, step) => text + (echoes && step < answers.length ? `${answers[step]}\n` : ""))
      .join("");
  return runs.map((run) => `${before}${shown(run).trimEnd()}\n${after}`).join("");
}

/** A few whole games of a program in memory. */
export async function gamesOf(lab, main) {
  const program = playable(main);
  if (lab.game === "beans") {
    const { runs } = await playBeans(lab, program, {
      games: 8,
      allowsMore: (all) => all.length < 8,
    });
    return runs.filter((run) => run.guess && run.answers.length > 2).slice(0, 4);
  }
  const { script, run } = await findProtocol(lab, program);
  const play = (choice) => playCandy(program, script, { ...run.legal, choice });
  return [run, await play("no"), await play("yes")];
}

/** Many whole games, with tiny cans and near-equal deals among them. */
export async function singleGamesOf(lab, program, games) {
  if (lab.game === "beans") {
    const effort = { games, allowsMore: (all) => all.length < games };
    const { runs } = await playBeans(lab, program, effort);
    return runs.filter((run) => run.guess);
  }
  const { script, run } = await findProtocol(lab, program);
  const answers = Array.from({ length: games }, (_, at) => ({
    students: 15 + (at % 3),
    lower: 4,
    upper: [6, 6, 8, 20][at % 4],
    choice: at % 5 ? "yes" : "no",
  }));
  return [run, ...(await Promise.all(answers.map((legal) => playCandy(program, script, legal))))];
}

/** What is held against these games, pasted singly and together from every console. */
export function accusationsIn(lab, runs) {
  const pastes = [runs.slice(0, 4), ...runs.map((run) => [run])];
  return Object.entries(CONSOLES).flatMap(([name, console], turn) =>
    pastes.flatMap((some, at) => {
      if (at > 0 && at % 4 !== turn) return [];
      const text = consoleOf(some, console);
      try {
        const failures = Object.values(judgePaste(lab, text).findings).filter(
          (it) => it.status === "fail",
        );
        return failures.map((it) => `${some.length} from ${name}: ${it.message}\n${it.transcript}`);
      } catch (error) {
        // To find no game is no accusation.
        if (error.message.includes("could be found")) return [];
        throw error;
      }
    }),
  );
}
