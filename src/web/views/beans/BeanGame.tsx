import type { VNode } from "preact";
import { type Can, type Color, DRAWS, inWords } from "../../../rules/beans.ts";
import { pickSeed } from "../../../rules/random.ts";
import { grouped } from "../../../text/numbers.ts";
import { beanRuleInWords } from "../../../text/rules.ts";
import { nameOfDraw } from "../../../text/words.ts";
import type { BeanModel } from "../../model/beans.ts";
import type { Classroom } from "../../model/classroom.ts";
import { nameOfRule } from "../../model/link.ts";
import { type Fields, readBeanSetup } from "../../model/setup.ts";
import { Button, Choice, Field, Form, showGame } from "../controls.tsx";
import { Board, More, Status, Study, WhatIf } from "../Game.tsx";
import { Grid } from "../Proof.tsx";
import { Bean } from "./Bean.tsx";
import { Score } from "./Scores.tsx";
import { SmallCans } from "./SmallCans.tsx";
import { Table } from "./Table.tsx";

const TURNS_SHOWN = 30;

export function BeanGame({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.beans.current.value;
  const guess = game.guess.value;
  const { start } = classroom.beans.own.value;
  const fill = (fields: Fields): void => {
    classroom.open(classroom.beans.another(readBeanSetup(fields)));
    showGame();
  };
  const playSmall = (can: Can): void => {
    classroom.open(classroom.beans.another({ ...can, seed: pickSeed() }));
    showGame();
  };
  const backToOwn = (): void => classroom.open(classroom.beans.own.value.link);

  return (
    <div class="game bean-can">
      <Board
        rule={[...beanRuleInWords(game.rule), "Guess its color to win."]}
        study={<Study game={game} backToOwn={backToOwn} />}
      >
        <Table game={game} />
      </Board>
      <div class="side">
        <div class="controls">
          <div class="buttons guesses">
            {(["black", "white"] as const).map((color) => (
              <Button
                key={color}
                pressed={guess === color}
                unavailable={!game.mayGuess}
                onClick={() => game.makeGuess(color)}
              >
                <Bean color={color} /> Guess {color}
              </Button>
            ))}
          </div>
          <Button main unavailable={game.isOver} onClick={() => game.draw()}>
            Draw two beans
          </Button>
          <Status text={game.status} />
          <div class="buttons">
            <Button
              unavailable={!guess && game.progress.step.value === 0}
              onClick={() => game.stepBack()}
            >
              Step back
            </Button>
            <Button unavailable={game.isOver} onClick={() => game.jumpTo(Infinity)}>
              Jump to the end
            </Button>
          </div>
        </div>
        <More />
        <SmallCans scorebook={game.scorebook} inPlay={game.start} play={playSmall} />
        <div class="card">
          <Form action="Fill" drafts={classroom.beans.drafts} about={game} onSubmit={fill}>
            <Field label="Black beans" name="black" value={start.black} />
            <Field label="White beans" name="white" value={start.white} />
          </Form>
          <Button onClick={() => fill({})}>Fill at random</Button>
        </div>
        <OtherRules classroom={classroom} />
        <Score game={game} />
      </div>
      <History game={game} />
    </div>
  );
}

function OtherRules({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.beans.current.value;
  const labRule = classroom.labs.beans.rule;
  const change = (whites: number, color: Color): void => {
    const putBack: [Color, Color, Color] = [...game.rule.putBack];
    putBack[whites] = color;
    classroom.open(game.under({ putBack }));
  };
  const isChanged = nameOfRule(game.rule) !== nameOfRule(labRule);
  return (
    <WhatIf restore={isChanged ? () => classroom.open(game.under(labRule)) : undefined}>
      <p class="hint">The bean to put back after drawing</p>
      {Object.values(DRAWS).map((draw) => (
        <Choice
          key={draw.white}
          label={nameOfDraw(draw)}
          value={game.rule.putBack[draw.white]}
          options={{ black: "black", white: "white" }}
          onChange={(color) => change(draw.white, color)}
        />
      ))}
    </WhatIf>
  );
}

function History({ game }: { readonly game: BeanModel }): VNode {
  const { watch } = game;
  const now = game.progress.seen.value;
  const rows = Array.from({ length: Math.min(now, TURNS_SHOWN) }, (_, ago) => {
    const { draw, putBack, can } = game.turnNumber(now - ago);
    const value = watch.valueAt(can);
    return [grouped(now - ago), nameOfDraw(draw), putBack, inWords(can), ...(value ? [value] : [])];
  });
  const headings = ["turn", "drawn", "put back", "left", ...(watch.source ? ["your idea"] : [])];
  return (
    <section class="history card">
      <h2>History{now > TURNS_SHOWN && `: the last ${TURNS_SHOWN} turns`}</h2>
      {now > 0 && <Grid headings={headings} rows={rows} />}
      <p class="hint">The can started with {inWords(game.start)}.</p>
    </section>
  );
}
