import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lab } from "../../../labs/lab.ts";
import { pickSeed } from "../../../rules/random.ts";
import { spoilers } from "../../spoilers.ts";
import { Button, Problem, TableHead } from "../../views/controls.tsx";
import { type HandoutLink, withSettings } from "../address.ts";
import { beanSheet, pickBeanGames } from "./beans.ts";
import { candySheet, pickCandyGames } from "./candy.ts";
import type { Answer, FillIn, Question, Sheet } from "./sheet.ts";

/** Short enough to copy from the paper. */
const SEEDS_PICKED = 10_000;

export function Worksheet({ address, link }: { address: string; link: HandoutLink }): VNode | null {
  const { lab, seed, withKey } = link;
  const another = (): string => withSettings(address, { seed: `${pickSeed() % SEEDS_PICKED}` });
  // The address always holds the seed, so that a reload gives the same sheet, and its key.
  useLayoutEffect(() => {
    if (seed === undefined) location.replace(another());
  }, [address]);
  if (seed === undefined) return null;

  const { title, rule, questions } = sheetFor(lab, seed);
  const key = withKey ? spoilers?.worksheetKey(lab, seed) : undefined;
  const switchKey = (): void =>
    location.assign(withSettings(address, { key: key ? undefined : "1" }));
  return (
    <>
      <div class="tools screen-only">
        <Button onClick={() => print()}>Print</Button>
        <Button onClick={() => location.assign(another())}>Another worksheet</Button>
        {spoilers && <Button onClick={switchKey}>{key ? "Hide the key" : "Show the key"}</Button>}
        <Problem text={withKey && !key ? "This file was saved without the answer keys." : ""} />
      </div>
      <article class="paper worksheet">
        <div class="masthead">
          <h2>{key ? `${title}: the key` : title}</h2>
          {!key && <span class="name">Name</span>}
          <span>Sheet {seed}</span>
        </div>
        <p class="the-rule">{rule.join(" ")}</p>
        <ol>
          {Object.entries(questions).map(([id, question]) => (
            <Task key={id} question={question} answer={key?.[id]} />
          ))}
        </ol>
      </article>
    </>
  );
}

function sheetFor(lab: Lab, seed: number): Sheet {
  return lab.game === "candy"
    ? candySheet(pickCandyGames(seed, lab.rule))
    : beanSheet(pickBeanGames(seed, lab.rule));
}

function Task({ question, answer }: { question: Question; answer?: Answer }): VNode {
  return (
    <li>
      <p>{question.text}</p>
      <div class="tables">
        {question.tables?.map((table, at) => (
          <Table key={at} blank={table} filled={answer?.tables?.[at]} />
        ))}
      </div>
      {answer?.text && <p class="answer">{answer.text}</p>}
      {!answer && Array.from({ length: question.lines }, (_, at) => <div key={at} class="ruled" />)}
    </li>
  );
}

function Table({ blank, filled = blank }: { blank: FillIn; filled?: FillIn }): VNode {
  return (
    <div class="scrolls" tabIndex={0}>
      <table>
        <caption>{blank.caption}</caption>
        <TableHead
          headings={blank.headings.map((heading) => <span key={heading}>{heading}</span>)}
        />
        <tbody>
          {blank.rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((given, column) => (
                <td key={column} class={given === "" ? "answer" : undefined}>
                  {filled.rows[row]?.[column + 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
