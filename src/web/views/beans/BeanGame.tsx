import type { VNode } from "preact";
import { inWords } from "../../../rules/beans.ts";
import { grouped } from "../../../text/numbers.ts";
import { nameOfDraw } from "../../../text/words.ts";
import type { BeanModel } from "../../model/beans.ts";
import type { Classroom, Round } from "../../model/classroom.ts";
import { readBeanSetup } from "../../model/link.ts";
import { Button, Field, Form } from "../controls.tsx";
import { Grid } from "../Proof.tsx";
import { Bean } from "./Bean.tsx";
import { Table } from "./Table.tsx";

const TURNS_SHOWN = 30;
const ROUNDS_SHOWN = 10;

export function BeanGame({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.beans.value;
  const guess = game.guess.value;
  const fill = (fields: Record<string, string>): void =>
    classroom.open({ game: "beans", setup: readBeanSetup(fields), turn: 0 });

  return (
    <div class="game">
      <Table game={game} />
      <div class="side">
        <div class="buttons guesses">
          {(["black", "white"] as const).map((color) => (
            <Button
              key={color}
              pressed={guess === color}
              unavailable={game.turn.value > 0 || game.last !== undefined}
              onClick={() => {
                game.guess.value = color;
              }}
            >
              <Bean color={color} /> Guess {color}
            </Button>
          ))}
        </div>
        <Button main unavailable={!game.mayDraw} onClick={() => game.draw()}>
          Draw two beans
        </Button>
        <p class="status" role="status">
          {game.status}
        </p>
        <div class="buttons">
          <Button unavailable={!guess} onClick={() => game.stepBack()}>
            Step back
          </Button>
          <Button unavailable={!game.mayDraw} onClick={() => game.goTo(game.turns)}>
            Jump to the end
          </Button>
        </div>
        <div class="card">
          <Form action="Fill" resetOn={game} onSubmit={fill}>
            <Field label="Black beans" name="black" value={game.start.black} />
            <Field label="White beans" name="white" value={game.start.white} />
          </Form>
          <Button onClick={() => fill({})}>Fill at random</Button>
        </div>
        <Score rounds={[...classroom.rounds.value.values()]} />
      </div>
      <History game={game} />
    </div>
  );
}

function Score({ rounds }: { rounds: readonly Round[] }): VNode {
  const right = rounds.filter(({ guess, last }) => guess === last).length;
  const rows = rounds
    .slice(-ROUNDS_SHOWN)
    .reverse()
    .map(({ start, guess, last }) => [
      start.black,
      start.white,
      last,
      guess === last ? "right" : "wrong",
    ]);
  return (
    <div class="card">
      <p>
        <strong>
          Right guesses: {right} of {rounds.length}.
        </strong>{" "}
        There is a way to be right every time. Can you find it?
      </p>
      {rows.length > 0 && <Grid headings={["black", "white", "last bean", "guess"]} rows={rows} />}
    </div>
  );
}

function History({ game }: { game: BeanModel }): VNode | null {
  const now = game.turn.value;
  if (now === 0) return null;
  const rows = Array.from({ length: Math.min(now, TURNS_SHOWN) }, (_, ago) => {
    const { draw, putBack, can } = game.turnNumber(now - ago);
    return [grouped(now - ago), nameOfDraw(draw), putBack, inWords(can)];
  });
  return (
    <section class="history card">
      <h2>History{now > TURNS_SHOWN && `: the last ${TURNS_SHOWN} turns`}</h2>
      <Grid headings={["turn", "drawn", "put back", "left"]} rows={rows} />
    </section>
  );
}
