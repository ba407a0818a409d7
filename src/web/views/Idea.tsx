import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Example, type Finding, telling } from "../../conjecture/finding.ts";
import type { Work } from "../../rules/work.ts";
import { Button, Field, Form } from "./controls.tsx";

interface IdeaProps<State> {
  readonly test: (source: string) => Work<Finding<State>>;
  readonly draw: (state: State) => VNode;
  readonly play: (example: Example<State>) => void;
  /** What may be typed. */
  readonly children: ComponentChildren;
}

export function Idea<State>({ test, draw, play, children }: IdeaProps<State>): VNode {
  const [finding, setFinding] = useState<Finding<State> | "testing">();
  const latest = useRef<Work<Finding<State>> | undefined>(undefined);

  const run = async ({ idea = "" }: Record<string, string>): Promise<void> => {
    const work = test(idea);
    latest.current = work;
    setFinding("testing");
    try {
      for (let pausedAt = 0; latest.current === work; ) {
        const step = work.next();
        if (step.done) return setFinding(step.value);
        if (performance.now() - pausedAt < 30) continue;
        await new Promise((resume) => setTimeout(resume));
        pausedAt = performance.now();
      }
    } catch (error) {
      setFinding(undefined);
      throw error;
    }
  };

  return (
    <div class="idea">
      <p>
        {children} You can also use <code>+ - * / %</code>, comparisons, <code>and</code>,{" "}
        <code>or</code>, <code>not</code>, <code>abs()</code>, <code>odd()</code> and{" "}
        <code>even()</code>.
      </p>
      <Form action="Test it" onSubmit={run}>
        <Field text label="Your expression" name="idea" />
      </Form>
      <div aria-live="polite">
        {finding === "testing" && <p>Testing…</p>}
        {typeof finding === "object" && (
          <>
            <p>
              <strong>{finding.headline}</strong> {finding.use}
            </p>
            {telling(finding.examples).map(({ title, example }) => (
              <figure key={title} class="example">
                <figcaption>{title}</figcaption>
                {draw(example.before)}
                <span class="hint">becomes</span>
                {draw(example.after)}
                <Button onClick={() => play(example)}>Play this example</Button>
              </figure>
            ))}
            <p class="hint">{finding.evidence}</p>
          </>
        )}
      </div>
    </div>
  );
}
