import type { VNode } from "preact";
import type { StudentView } from "../../../grading/desk/views.ts";
import { count } from "../../../text/numbers.ts";
import { Button, TableHead } from "../../views/controls.tsx";
import type { About } from "./Saved.tsx";

export function attemptName({ attempts }: StudentView, id: string): string {
  return `attempt ${attempts.findIndex((attempt) => attempt.id === id) + 1}`;
}

/** Each of the student's attempts, if there is a choice. The latest counts until one is chosen. */
export function Attempts({ desk, student }: About): VNode | null {
  const { row, grade, attempts, isAttemptChosen } = student;
  if (attempts.length < 2) return null;
  const choose = (value: string) => (): Promise<void> =>
    desk.attempt(() => desk.decide(row.key, { kind: "attempt", value }));
  return (
    <section class="card attempts" aria-label="Attempts">
      <table>
        <TableHead headings={["Attempt", "Submitted", "Autograder", "Which counts"]} />
        <tbody>
          {attempts.map(({ id, submitted, daysLate, finding, score, maxScore }, index) => (
            <tr key={id} aria-current={id === grade.attempt}>
              <th scope="row">{index + 1}</th>
              <td>
                {submitted || "no time given"}
                {Boolean(daysLate) && `, ${count(daysLate ?? 0, "day")} late`}
              </td>
              <td>{score === null ? finding : `${score} of ${maxScore}, ${finding}`}</td>
              <td>
                <Button pressed={isAttemptChosen && id === grade.attempt} onClick={choose(id)}>
                  Count attempt {index + 1}
                </Button>{" "}
                {id === grade.attempt && <small>shown below</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
