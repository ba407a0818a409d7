import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Example, type SearchResult, telling } from "../../conjecture/finding.ts";
import type { Work } from "../../rules/work.ts";
import { messageOf } from "../../text/error.ts";
import type { Fields } from "../model/setup.ts";
import type { Watch } from "../model/watch.ts";
import { Button, Field, Form, Problem, showGame } from "./controls.tsx";
import { useKept } from "./hooks.ts";

const MS_BETWEEN_PAUSES = 30;

interface IdeaProps<State> {
  readonly game: string;
  /** Names the rule that `test` follows. When it changes, the idea is tested again. */
  readonly rule: string;
  /** What each name means, and the word "invariant". */
  readonly terms: Readonly<Record<string, string>>;
  /** An expression to start from, which gives nothing away. */
  readonly sample: string;
  readonly test: (idea: string) => Work<SearchResult<State>>;
  readonly draw: (state: State) => VNode;
  readonly play: (example: Example<State>, idea: string) => void;
  readonly watch: Watch<State>;
}

export function Idea<State>(props: IdeaProps<State>): VNode {
  const drafts = useKept<Fields>(`${props.game} idea typed`, {});
  const tested = useKept<Fields>(`${props.game} idea tested`, {});
  const { idea } = tested.value;
  const { invariant, ...names } = props.terms;
  const column = useRef<HTMLDivElement>(null);
  const [tries, setTries] = useState(0);
  const isAwaited = useRef(false);
  const submit = (fields: Fields): void => {
    tested.value = fields;
    isAwaited.current = true;
    setTries(tries + 1);
  };
  // Only an answer that was just asked for moves the page: not one after a reload or a new rule.
  const bringIntoView = (): void => {
    if (isAwaited.current) column.current?.scrollIntoView({ block: "nearest" });
    isAwaited.current = false;
  };
  return (
    <div class="pair idea">
      <div ref={column}>
        <Form action="Test it" drafts={drafts} onSubmit={submit}>
          <Field text label="Your expression" name="idea" />
        </Form>
        <div aria-live="polite">
          {idea !== undefined && (
            <Result key={`${props.rule} ${tries}`} {...props} idea={idea} onDone={bringIntoView} />
          )}
        </div>
      </div>
      <div>
        <dl>
          {Object.entries(names).map(([term, meaning]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p>
          Try <code>{props.sample}</code>. You can use <code>+ - * / %</code>, comparisons,{" "}
          <code>and</code>, <code>or</code>, <code>not</code>, <code>abs()</code>,{" "}
          <code>odd()</code>, <code>even()</code>, and a list like <code>[a, b]</code>.
        </p>
        <p>
          An <dfn>invariant</dfn> is {invariant}.
        </p>
      </div>
    </div>
  );
}

function Result<State>(props: IdeaProps<State> & { readonly idea: string; onDone(): void }): VNode {
  const { idea, draw } = props;
  const { result: finding, problem } = useWork(() => props.test(idea));
  useEffect(() => {
    if (finding || problem) props.onDone();
  }, [finding, problem]);
  const watch = (): void => {
    props.watch.follow(idea);
    showGame();
  };
  if (problem) return <Problem text={problem} />;
  if (!finding) return <p>Testing…</p>;
  return (
    <>
      <p>
        <strong>{finding.headline}</strong> {finding.use} {finding.order}
      </p>
      {finding.proved && (
        <ul>
          {finding.proof.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <p class="hint">{finding.evidence}</p>
      {telling(finding.examples).map(({ title, example }) => (
        <figure key={title} class="example">
          <figcaption>{title}</figcaption>
          {draw(example.before)}
          <span class="hint">becomes</span>
          {draw(example.after)}
          <Button onClick={() => props.play(example, idea)}>Play this example</Button>
        </figure>
      ))}
      <Button onClick={watch}>Watch it in the game above</Button>
    </>
  );
}

/** Does a long job in short stretches, so that the page stays alive. */
function useWork<Result>(start: () => Work<Result>): { result?: Result; problem?: string } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    let work: Work<Result> | undefined;
    const goOn = (): void => {
      try {
        work ??= start();
        const until = performance.now() + MS_BETWEEN_PAUSES;
        let step = work.next();
        while (!step.done && performance.now() < until) step = work.next();
        if (step.done) setOutcome({ result: step.value });
        else timer = setTimeout(goOn);
      } catch (error) {
        setOutcome({ problem: messageOf(error) });
      }
    };
    let timer = setTimeout(goOn);
    return () => clearTimeout(timer);
  }, []);
  return outcome;
}
