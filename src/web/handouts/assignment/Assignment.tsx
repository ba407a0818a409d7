import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checksOf, type Lab } from "../../../labs/lab.ts";
import { requirementOf } from "../../../labs/requirements.ts";
import { Button } from "../../views/controls.tsx";
import { handoutAddress } from "../address.ts";
import {
  bonusInWords,
  briefOf,
  fullMarkOf,
  latenessInWords,
  otherLanguagesInWords,
} from "./brief.ts";
import { type SampleLine, sampleRun } from "./sample.ts";

export function Assignment({ lab }: { readonly lab: Lab }): VNode {
  const { game, steps, notes } = briefOf(lab);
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
        <ol>
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {notes.map(paragraph)}
        <Points lab={lab} />
        <p>
          Before you hand it in, run your program and paste what it prints into{" "}
          <a href={handoutAddress("check", lab.game)}>Check my output</a>, in the lab's web page.
        </p>
        <Sample lab={lab} />
      </article>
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
  const rows = [
    ...checksOf(lab).map(([name, points]) => ({
      name,
      points,
      asks: requirementOf(lab, name) + bonusInWords(lab, name),
    })),
    ...Object.entries(lab.byHand).map(([name, points]) => ({
      name,
      points,
      asks: "A person grades this.",
    })),
  ];
  const otherLanguages = otherLanguagesInWords(lab);
  return (
    <section class="points">
      <h3>How it is graded</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">each check, and what it asks of your program</th>
            <th scope="col">points</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, asks, points }, at) => (
            <tr key={at}>
              <td>
                <strong>{name}</strong>
                {points === 0 && " (not required)"}: {asks}
              </td>
              <td>{points}</td>
            </tr>
          ))}
          <tr class="total">
            <td>In all</td>
            <td>{fullMarkOf(lab)}</td>
          </tr>
        </tbody>
      </table>
      {otherLanguages && <p>{otherLanguages}</p>}
      {lab.late && <p>{latenessInWords(lab.late)}</p>}
    </section>
  );
}
