import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { totalCandy } from "../../../rules/candy.ts";
import { DEALT_PILE } from "../../../text/limits.ts";
import { count, grouped, readInteger } from "../../../text/numbers.ts";
import type { CandyModel } from "../../model/candy.ts";
import type { Classroom } from "../../model/classroom.ts";
import { type CandySetup, readCandySetup } from "../../model/link.ts";
import { Button, Field, Form, Reveal } from "../controls.tsx";
import { useInterval } from "../hooks.ts";
import { Circle } from "./Circle.tsx";

/** The time for one move at each speed. */
const MOVE_MS = [4000, 2400, 1200, 500, 150];

export function CandyGame({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.candy.value;
  const [speed, setSpeed] = useState(1);
  const [editing, setEditing] = useState<number>();
  const moveMs = MOVE_MS[speed] as number;
  const start = (setup: CandySetup): void => classroom.open({ game: "candy", setup, move: 0 });
  const { students, low, high } = game.limits;

  return (
    <div class="game">
      <Circle game={game} actMs={0.38 * moveMs} onEdit={setEditing} />
      <div class="side">
        <Button main unavailable={game.isOver} onClick={() => game.whistle()}>
          Blow the whistle
        </Button>
        <p class="status" role="status">
          {game.status}
        </p>
        <Playback game={game} moveMs={moveMs} paused={editing !== undefined} />
        <label class="speed">
          Speed
          <input
            type="range"
            max={MOVE_MS.length - 1}
            value={speed}
            aria-valuetext={`${moveMs / 1000} seconds a move`}
            onInput={(event) => setSpeed(Number(event.currentTarget.value))}
          />
        </label>
        <div class="card">
          <Form action="Deal" resetOn={game} onSubmit={(fields) => start(readCandySetup(fields))}>
            <Field label="Students" name="students" value={students} />
            <Field label="Smallest" name="low" value={low} />
            <Field label="Largest" name="high" value={high} />
          </Form>
          <Form action="Use" resetOn={game} onSubmit={(fields) => start(readCandySetup(fields))}>
            <Field
              text
              label="Your own piles (or tap a student)"
              name="deal"
              value={game.deal.join(" ")}
            />
          </Form>
          <Prediction game={game} />
        </div>
        <Reveal title="Playing with real sweets?">
          <p>
            This deal takes <strong>{count(game.result.moves, "whistle")}</strong>. Bring{" "}
            <strong>{count(totalCandy(game.deal) + game.result.added, "sweet")}</strong>:{" "}
            {grouped(totalCandy(game.deal))} to deal and {grouped(game.result.added)} for topping
            up.
          </p>
        </Reveal>
        <p class="hint more">More below: ideas, proof and experiment ↓</p>
      </div>
      {editing !== undefined && (
        <PileEditor
          game={game}
          student={editing}
          start={start}
          close={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

function Playback({
  game,
  moveMs,
  paused,
}: {
  game: CandyModel;
  moveMs: number;
  paused: boolean;
}): VNode {
  const [running, setRunning] = useState<CandyModel>();
  const isPlaying = running === game && !game.isOver && !paused;
  useInterval(() => game.whistle(), isPlaying ? moveMs : undefined);
  const stopAt = (move: number): void => {
    setRunning(undefined);
    game.goTo(move);
  };
  const playOrPause = (): void => {
    setRunning(isPlaying ? undefined : game);
    if (!isPlaying) game.whistle();
  };
  const move = game.move.value;
  return (
    <div class="buttons">
      <Button unavailable={move === 0} onClick={() => stopAt(game.move.value - 1)}>
        Step back
      </Button>
      <Button unavailable={game.isOver} onClick={playOrPause}>
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <Button unavailable={move === 0} onClick={() => stopAt(0)}>
        Start again
      </Button>
      <Button unavailable={game.isOver} onClick={() => stopAt(Infinity)}>
        Jump to the end
      </Button>
    </div>
  );
}

function Prediction({ game }: { game: CandyModel }): VNode {
  const predict = ({ final = "" }: Record<string, string>): void => {
    game.prediction.value = readInteger(final, { ...DEALT_PILE, even: false }, "The prediction");
  };
  const prediction = game.prediction.value;
  return (
    <Form action="Predict" resetOn={game} onSubmit={predict}>
      <Field
        label={
          prediction === undefined
            ? "How many will each end with?"
            : `You predict ${grouped(prediction)} each`
        }
        name="final"
      />
    </Form>
  );
}

interface EditorProps {
  readonly game: CandyModel;
  readonly student: number;
  readonly start: (setup: CandySetup) => void;
  readonly close: () => void;
}

/** Starts a new game from the piles now showing, with one of them changed. */
function PileEditor({ game, student, start, close }: EditorProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);
  const label = `Student ${student + 1}'s pile`;
  const change = ({ pile = "" }: Record<string, string>): void => {
    const candy = readInteger(pile, DEALT_PILE, label);
    start({ deal: game.piles.value.map((old, seat) => (seat === student ? candy : old)) });
    dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-label="Change a pile" onClose={close}>
      <Form action="Change" onSubmit={change}>
        <Field label={label} name="pile" value={game.piles.value[student]} />
      </Form>
      <Button onClick={() => dialog.current?.close()}>Cancel</Button>
    </dialog>
  );
}
