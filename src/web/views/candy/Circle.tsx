import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Piles } from "../../../rules/candy.ts";
import type { CandyRule, Step } from "../../../rules/candy-rules.ts";
import { grouped } from "../../../text/numbers.ts";
import type { CandyModel } from "../../model/candy.ts";
import { type Size, useSize } from "../hooks.ts";
import { Marks, place, Sweets, WAYS } from "./Sweets.tsx";
import { onRing, type Point, type Seating, seatClass } from "./seats.ts";
import { Teacher } from "./Teacher.tsx";

interface CircleProps {
  readonly game: CandyModel;
  readonly actMs: number;
  readonly onEdit: (student: number) => void;
}

const ARROW_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The class from above. Each act of the animation is one step of the move. */
export function Circle({ game, actMs, onEdit }: CircleProps): VNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const { deal, rule, progress } = game;
  const students = deal.length;
  const seating = useMemo(() => seatClass(students, size), [students, size]);
  const [number, act, move] = [progress.step.value, progress.act.value, game.latest.value];
  const piles = move?.steps[1].piles ?? deal;
  const playing =
    move &&
    {
      first: { action: move.steps[0].action, from: move.before },
      second: { action: move.steps[1].action, from: move.steps[0].piles },
      settled: undefined,
    }[act];
  const shown = playing ? heldDuring(playing.action, playing.from, rule) : piles;
  const showsOdd = playing && playing.action !== "pass";
  const most = Math.max(...deal);

  // The whole class is one stop for Tab, and the arrow keys go around it.
  const [focused, setFocused] = useState(0);
  const goRound = (event: KeyboardEvent): void => {
    const step = ARROW_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    room.current?.querySelectorAll("button")[(focused + step + students) % students]?.focus();
  };

  const style = {
    "--width": size.width,
    "--height": size.height,
    "--diameter": seating.diameter,
    "--number-size": seating.numberSize,
    "--digits": Math.max(2, String(most + (most % 2)).length),
    "--act": `${actMs}ms`,
  };
  const caption = number === 0 ? "The deal" : `Move ${grouped(number)}`;
  const isEndless = progress.showsEnd && "cycle" in game.outcome;
  return (
    <div ref={room} class={progress.showsEnd && !isEndless ? "room over" : "room"} style={style}>
      <Rug seating={seating} size={size} pass={rule.pass} />
      <div class="middle">
        <Teacher whistling={act === "first"} />
        <strong>{isEndless ? "Never ends" : caption}</strong>
      </div>
      <ol aria-label="Students' piles. Choose one to change it.">
        {shown.map((pile, student) => (
          <li key={student} style={place(seating.seats[student] as Point)}>
            <button
              type="button"
              class={showsOdd && pile % 2 === 1 ? "seat odd" : "seat"}
              style={{ "--level": `${(100 * pile) / most}%` }}
              aria-label={`Student ${student + 1}: ${piles[student]}`}
              tabIndex={student === focused % students ? 0 : -1}
              onFocus={() => setFocused(student)}
              onKeyDown={goRound}
              onClick={() => onEdit(student)}
            >
              {pile}
            </button>
          </li>
        ))}
      </ol>
      <div aria-hidden="true">
        {seating.numbers.map(
          (point, student) =>
            point && (
              <span key={student} class="seat-number" style={place(point)}>
                {student + 1}
              </span>
            ),
        )}
      </div>
      <div key={`${number} ${act}`} aria-hidden="true">
        {playing && <Sweets {...playing} seating={seating} pass={rule.pass} />}
        {move && !playing && <Marks wasOdd={move.wasOdd} seating={seating} odd={rule.odd} />}
      </div>
    </div>
  );
}

/** What stays in the seats while a step's sweets are on their way. */
function heldDuring(action: Step["action"], from: Piles, { pass }: CandyRule): Piles {
  return action === "pass" ? from.map((pile) => (pass === "both" ? 0 : pile / 2)) : from;
}

interface RugProps {
  readonly seating: Seating;
  readonly size: Size;
  readonly pass: CandyRule["pass"];
}

/** The floor, with arrows for the way the candy goes. */
function Rug({ seating: { radii, diameter }, size: { width, height }, pass }: RugProps): VNode {
  const inner = { x: radii.x - diameter - 8, y: radii.y - diameter - 8 };
  const arrow = (quarter: number): string => {
    const at = (turn: number, outward = 0): string => {
      const { x, y } = onRing((Math.PI / 2) * (quarter + 0.5 + turn), inner, outward);
      return `${x} ${y}`;
    };
    const barb = 0.2 - 14 / (inner.x + inner.y);
    const heads = WAYS[pass].map(
      (way) => `M${at(way * barb, -8)}L${at(way * 0.2)}L${at(way * barb, 8)}`,
    );
    return `M${at(-0.2)}A${inner.x} ${inner.y} 0 0 0 ${at(0.2)}${heads.join("")}`;
  };
  return (
    <svg class="rug" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
      <ellipse rx={radii.x} ry={radii.y} />
      {Math.min(inner.x, inner.y) > 45 && <path d={[0, 1, 2, 3].map(arrow).join("")} />}
    </svg>
  );
}
