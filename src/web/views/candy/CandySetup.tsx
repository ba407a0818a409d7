// The ways to start another candy game.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { totalCandy } from "../../../rules/candy.ts";
import type { CandyRule } from "../../../rules/candy-rules.ts";
import { pickSeed, seededRandom } from "../../../rules/random.ts";
import { dealtPile } from "../../../text/limits.ts";
import { count, grouped, type Range, readInteger } from "../../../text/numbers.ts";
import { ODD_LABELS, PASS_LABELS } from "../../../text/rules.ts";
import type { CandyModel } from "../../model/candy.ts";
import type { Classroom } from "../../model/classroom.ts";
import { nameOfRule } from "../../model/link.ts";
import { type Fields, readOwnDeal, readRandomDeal } from "../../model/setup.ts";
import { findShortDeal } from "../../model/short-deal.ts";
import { Button, Choice, Field, Form, Problem, Reveal, useProblem } from "../controls.tsx";
import { WhatIf } from "../Game.tsx";
import { useKept } from "../hooks.ts";

const WHISTLES: Range = { low: 1, high: 100 };

export function CandySetup({ classroom }: { readonly classroom: Classroom }): VNode {
  const { candy } = classroom;
  const { drafts } = candy;
  const [game, own] = [candy.current.value, candy.own.value];
  const { limits } = own;
  const deal = (fields: Fields): void =>
    classroom.open(candy.another(readRandomDeal(fields, limits)));
  const use = ({ deal = "" }: Fields): void =>
    classroom.open(candy.another(readOwnDeal(deal, game.rule)));
  return (
    <>
      <OtherRules classroom={classroom} />
      <div class="card">
        <Form action="Deal" drafts={drafts} about={game} onSubmit={deal}>
          <Field label="Students" name="students" value={limits.students} />
          <Field label="Smallest" name="low" value={limits.low} />
          <Field label="Largest" name="high" value={limits.high} />
        </Form>
        <Form action="Use" drafts={drafts} about={game} onSubmit={use}>
          <Field
            text
            label="Your own piles (or tap a student)"
            name="deal"
            value={own.deal.join(" ")}
          />
        </Form>
      </div>
      <Reveal game="candy" title="Playing with real candy?">
        <RealCandy classroom={classroom} />
      </Reveal>
    </>
  );
}

function OtherRules({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.candy.current.value;
  const labRule = classroom.labs.candy.rule;
  const [problem, attempt] = useProblem(game);
  const change = (part: Partial<CandyRule>): void =>
    attempt(() => classroom.open(game.under({ ...game.rule, ...part })));
  const isChanged = nameOfRule(game.rule) !== nameOfRule(labRule);
  return (
    <WhatIf restore={isChanged ? () => change(labRule) : undefined}>
      <Choice
        label="Passing"
        value={game.rule.pass}
        options={PASS_LABELS}
        onChange={(pass) => change({ pass })}
      />
      <Choice
        label="An odd pile"
        value={game.rule.odd}
        options={ODD_LABELS}
        onChange={(odd) => change({ odd })}
      />
      <Problem text={problem} />
    </WhatIf>
  );
}

function RealCandy({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.candy.current.value;
  const drafts = useKept<Fields>("whistles", {});
  const find = ({ whistles = "" }: Fields): void => {
    const most = readInteger(whistles, WHISTLES, "The number of whistles");
    // The limits are those in the fields, and they stay there for the next search.
    const typed = { ...classroom.candy.drafts.value, deal: undefined };
    const limits = readRandomDeal(typed, classroom.candy.own.value.limits);
    const deal = findShortDeal(limits, game.rule, most, seededRandom(pickSeed()));
    classroom.open(classroom.candy.another({ deal }));
    classroom.candy.drafts.value = { low: String(limits.low), high: String(limits.high) };
  };
  return (
    <>
      <p aria-live="polite">
        <Shopping game={game} />
      </p>
      <Form action="Find a deal" drafts={drafts} about={game} onSubmit={find}>
        <Field label="Whistles you have time for" name="whistles" value={8} />
      </Form>
    </>
  );
}

function Shopping({ game: { deal, outcome } }: { readonly game: CandyModel }): VNode {
  if ("cycle" in outcome) return <>No number of whistles ends this deal.</>;
  const dealt = totalCandy(deal);
  const added = deal.length * outcome.final - dealt;
  return (
    <>
      This deal takes <strong>{count(outcome.moves, "whistle")}</strong>. Bring{" "}
      <strong>{count(dealt + Math.max(added, 0), "piece")}</strong>
      {added < 0
        ? `, of which ${grouped(-added)} will be eaten.`
        : `: ${grouped(dealt)} to deal and ${grouped(added)} for topping up.`}
    </>
  );
}

interface EditorProps {
  readonly classroom: Classroom;
  readonly student: number;
  readonly close: () => void;
}

/** Changes what one student was dealt. The rest of the deal stays, however far it has been played. */
export function PileEditor({ classroom, student, close }: EditorProps): VNode {
  const game = classroom.candy.current.value;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);
  const label = `Student ${student + 1}'s pile`;
  const change = ({ pile = "" }: Fields): void => {
    const candy = readInteger(pile, dealtPile(game.rule), label);
    dialog.current?.close();
    if (candy !== game.deal[student]) {
      classroom.open(game.withPile(student, candy));
    }
  };
  return (
    <dialog ref={dialog} aria-label="Change a pile" onClose={close}>
      <Form action="Change" onSubmit={change}>
        <Field label={`${label} at the deal`} name="pile" value={game.deal[student]} />
      </Form>
      {game.progress.step.value > 0 && (
        <p class="hint">If you change it, the game starts again from the deal.</p>
      )}
      <Button onClick={() => dialog.current?.close()}>Cancel</Button>
    </dialog>
  );
}
