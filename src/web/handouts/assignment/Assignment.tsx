import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lab } from "../../../labs/lab.ts";
import { savedInstructions } from "../../labs.ts";
import { Button, TableHead } from "../../views/controls.tsx";
import { handoutAddress } from "../address.ts";
import { briefOf } from "./brief.ts";
import { fullGradeOf, latenessInWords, otherLanguagesInWords, partsOf } from "./points.ts";
import { type SampleLine, sampleRun } from "./sample.ts";

interface AssignmentProps {
  readonly lab: Lab;
  /** Whether this page was saved with the lab, and so can stand for its lab file. */
  readonly isSaved: boolean;
}

export function Assignment({ lab, isSaved }: AssignmentProps): VNode {
  const { game, steps, notes, submit } = briefOf(lab);
  const item = (text: string): VNode => <li key={text}>{text}</li>;
  const paragraph = (text: string): VNode => <p key={text}>{text}</p>;
  return (
    <>
      <div class="tools screen-only">
        <Button onClick={() => print()}>Print</Button>
      </div>
      <article class="paper assignment">
        <div class="masthead">
          <h2>{lab.title}</h2>
          {lab.late && <strong>Due {lab.late.due}</strong>}
        </div>
        <h3>The game</h3>
        {game.map(paragraph)}
        <h3>What to build</h3>
        <p>Write a console program that:</p>
        <ol>{steps.map(item)}</ol>
        {notes.map(paragraph)}
        {lab.instructions && <Instructions />}
        <h3>What to submit</h3>
        <p>One zip file that holds:</p>
        <ul>{submit.map(item)}</ul>
        <SelfCheck lab={lab} isSaved={isSaved} />
        <Points lab={lab} />
        <Sample lab={lab} />
      </article>
    </>
  );
}

function Instructions(): VNode {
  const html = { dangerouslySetInnerHTML: { __html: savedInstructions() } };
  return (
    <>
      <h3>From your instructor</h3>
      <div class="instructions" {...html} />
    </>
  );
}

function SelfCheck({ lab, isSaved }: AssignmentProps): VNode {
  return (
    <>
      <p>
        Check your program first. If you have candycan,
        {isSaved && " put this page in your program's folder as lab.html, and"} run the autograder
        {isSaved ? " there" : " in your program's folder"}:
      </p>
      <pre class="command">
        candycan check {lab.game} .{isSaved && " --lab lab.html"}
      </pre>
      <p>
        Or paste what your program prints into{" "}
        <a href={handoutAddress("check", lab.game)}>Check my output</a>, in the lab's web page. A
        paste shows only some of the checks.
      </p>
    </>
  );
}

function Sample({ lab }: { lab: Lab }): VNode {
  const [lines, setLines] = useState<readonly SampleLine[]>([]);
  useEffect(() => {
    sampleRun(lab).then(setLines);
  }, [lab]);
  const columns = lines.reduce((widest, { text }) => Math.max(widest, text.length), 1);
  return (
    <section class="sample">
      <h3>A sample run</h3>
      <p>
        What the player types is <kbd>highlighted</kbd>. Your random numbers will differ, and your
        wording may.
      </p>
      <pre class="scrolls" tabIndex={0} style={{ "--columns": columns }}>
        {lines.map(({ text, typed }) => [typed ? <kbd>{text || "(Enter)"}</kbd> : text, "\n"])}
      </pre>
    </section>
  );
}

function Points({ lab }: { lab: Lab }): VNode {
  const otherLanguages = otherLanguagesInWords(lab);
  return (
    <section class="points">
      <h3>How it is graded</h3>
      <table>
        <TableHead headings={["each part, and what it asks of you", "points"]} />
        <tbody>
          {partsOf(lab).map(({ name, asks, points, items }, at) => (
            <tr key={at}>
              <td>
                <strong>{name}</strong>
                {points === 0 && " (checked, but for no points)"}: {asks}
                {items.length > 0 && (
                  <ul class="items">
                    {items.map(({ text, points }) => (
                      <li key={text}>
                        {text} ({points > 0 ? `+${points}` : points})
                      </li>
                    ))}
                  </ul>
                )}
              </td>
              <td>{points}</td>
            </tr>
          ))}
          <tr class="total">
            <td>In all</td>
            <td>{fullGradeOf(lab)}</td>
          </tr>
        </tbody>
      </table>
      {otherLanguages && <p>{otherLanguages}</p>}
      {lab.late && <p>{latenessInWords(lab.late)}</p>}
    </section>
  );
}
