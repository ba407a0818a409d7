import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { UserError } from "../../../text/error.ts";
import { candyRuleInWords } from "../../../text/rules.ts";
import type { CandyModel } from "../../model/candy.ts";
import type { Classroom } from "../../model/classroom.ts";
import { Button, Form, Input, Problem, showGame } from "../controls.tsx";
import { Board, More, Status, Study } from "../Game.tsx";
import { useActs, useInterval, useKept } from "../hooks.ts";
import { CandyHistory } from "./CandyHistory.tsx";
import { CandySetup, PileEditor } from "./CandySetup.tsx";
import { Circle } from "./Circle.tsx";

/** The time for one move at each speed. */
const MOVE_MS = [4000, 2400, 1200, 500, 150];

export function CandyGame({ classroom }: { readonly classroom: Classroom }): VNode {
  const game = classroom.candy.current.value;
  const speed = useKept("speed", 1);
  const moveMs = MOVE_MS[speed.value] as number;
  const actMs = 0.38 * moveMs;
  useActs(game.progress, actMs);
  const [editing, setEditing] = useStateOf<number>(game);
  const backToOwn = (): void => classroom.open(classroom.candy.own.value.link);

  return (
    <div class="game candy">
      <Board rule={candyRuleInWords(game.rule)} study={<Study game={game} backToOwn={backToOwn} />}>
        <Circle game={game} actMs={actMs} onEdit={setEditing} />
      </Board>
      <div class="side">
        <div class="controls">
          <Button main unavailable={game.progress.atEnd} onClick={() => game.progress.forward()}>
            Blow the whistle
          </Button>
          <Status text={game.status} />
          <Playback game={game} moveMs={moveMs} paused={editing !== undefined} />
        </div>
        <More />
        <label class="speed">
          Speed
          <input
            type="range"
            max={MOVE_MS.length - 1}
            value={speed.value}
            aria-valuetext={`${moveMs / 1000} seconds a move`}
            onInput={(event) => {
              speed.value = Number(event.currentTarget.value);
            }}
          />
        </label>
        <Prediction game={game} />
        <CandySetup classroom={classroom} />
      </div>
      <CandyHistory game={game} />
      {editing !== undefined && (
        <PileEditor classroom={classroom} student={editing} close={() => setEditing(undefined)} />
      )}
    </div>
  );
}

/** State that belongs to one game, and is gone once another shows. */
function useStateOf<Value>(game: CandyModel): [Value | undefined, (value?: Value) => void] {
  const [held, hold] = useState<{ game: CandyModel; value?: Value }>({ game });
  if (held.game !== game) hold({ game });
  return [held.game === game ? held.value : undefined, (value) => hold({ game, value })];
}

interface PlaybackProps {
  readonly game: CandyModel;
  readonly moveMs: number;
  readonly paused: boolean;
}

function Playback({ game, moveMs, paused }: PlaybackProps): VNode {
  const { progress } = game;
  const [running, setRunning] = useStateOf<boolean>(game);
  const isPlaying = running && !progress.atEnd && !paused;
  useInterval(() => progress.forward(), isPlaying ? moveMs : undefined);
  const stopAt = (move: number): void => {
    setRunning(false);
    progress.goTo(move);
  };
  const playOrPause = (): void => {
    setRunning(!isPlaying);
    if (!isPlaying) progress.forward();
  };
  const atDeal = progress.step.value === 0;
  return (
    <div class="buttons">
      <Button unavailable={atDeal} onClick={() => stopAt(progress.step.value - 1)}>
        Step back
      </Button>
      <Button unavailable={progress.atEnd} onClick={playOrPause}>
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <Button unavailable={atDeal} onClick={() => stopAt(0)}>
        Start again
      </Button>
      <Button unavailable={progress.atEnd} onClick={() => stopAt(Infinity)}>
        Jump to the end
      </Button>
    </div>
  );
}

function Prediction({ game }: { readonly game: CandyModel }): VNode {
  const { text, problem } = game.prediction;
  const isKnown = game.isKnown.value;
  const submit = (): void => {
    if (isKnown) throw new UserError("You have seen how this game ends. Deal again to predict.");
    if (!text.trim()) throw new UserError("Type the pile that you think everyone will end with.");
    if (!problem) showGame();
  };
  return (
    <div class="prediction">
      <Form action="Predict" about={`${game.deal} ${text}`} onSubmit={submit}>
        <Input
          label={`How many will each end with?${isKnown ? " (closed)" : ""}`}
          name="final"
          value={text}
          readOnly={isKnown}
          onInput={(typed) => game.predict(typed)}
        />
      </Form>
      <Problem text={problem} />
    </div>
  );
}
