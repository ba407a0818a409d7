import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { grouped } from "../../../text/numbers.ts";
import type { CandyModel } from "../../model/candy.ts";
import { useAct, useSize } from "../hooks.ts";
import { onRing, type Point, type Seating, seatClass } from "./seats.ts";
import { Teacher } from "./Teacher.tsx";

interface CircleProps {
  readonly game: CandyModel;
  readonly actMs: number;
  readonly onEdit: (student: number) => void;
}

const MIDDLE = { x: 0, y: 0 };
const ARROW_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The class from above. In the first act the halves travel; in the second, the teacher's pieces. */
export function Circle({ game, actMs, onEdit }: CircleProps): VNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const students = game.deal.length;
  const seating = useMemo(() => seatClass(students, size), [students, size]);
  const seat = (student: number): Point => seating.seats[student % students] as Point;
  const move = game.move.value;
  const act = useAct(move, game.stepped.value, actMs);
  const halves = game.before.value.map((pile) => pile / 2);
  const shown = { first: halves, second: game.passed.value, settled: game.piles.value }[act];
  const isOdd = (student: number): boolean => (game.passed.value[student] as number) % 2 === 1;
  const most = Math.max(...game.deal);

  // The whole class is one stop for Tab, and the arrow keys go round it.
  const [focused, setFocused] = useState(0);
  const goRound = (event: KeyboardEvent): void => {
    const step = ARROW_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    room.current?.querySelectorAll("button")[(focused + step + students) % students]?.focus();
  };

  const style = {
    "--seat": `${seating.diameter}px`,
    "--digits": Math.max(2, String(most).length),
    "--act": `${actMs}ms`,
  };
  return (
    <div ref={room} class={`room ${game.isOver && act === "settled" ? "over" : ""}`} style={style}>
      <Rug seating={seating} />
      <div class="middle">
        <Teacher whistling={act === "first"} />
        <strong>{move === 0 ? "The deal" : `Move ${grouped(move)}`}</strong>
      </div>
      <ol aria-label="Students' piles. Choose one to change it.">
        {shown.map((pile, student) => (
          <li key={student} style={place(seat(student))}>
            <button
              type="button"
              class={act === "second" && isOdd(student) ? "seat odd" : "seat"}
              style={{ "--level": `${(100 * pile) / most}%` }}
              aria-label={`Student ${student + 1}: ${game.piles.value[student]}`}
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
      <div key={`${move} ${act}`} aria-hidden="true">
        {halves.map((half, student) => {
          if (act === "first")
            return (
              <Sweet key={student} from={seat(student)} to={seat(student + 1)} pieces={half} />
            );
          if (!isOdd(student)) return null;
          if (act === "second")
            return <Sweet key={student} from={MIDDLE} to={seat(student)} pieces="+1" />;
          return (
            students <= 44 && (
              <Gift key={student} seat={seat(student)} diameter={seating.diameter} />
            )
          );
        })}
      </div>
    </div>
  );
}

function place({ x, y }: Point): Record<string, string> {
  return { "--x": `${x}px`, "--y": `${y}px` };
}

function Sweet({ from, to, pieces }: { from: Point; to: Point; pieces: number | "+1" }): VNode {
  // A half swings out into the room, clear of the seats. Two students' halves pass side by side.
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const swing = pieces === "+1" ? 0 : 1 / Math.hypot(dx, dy);
  const style = {
    ...place(from),
    "--dx": `${dx}px`,
    "--dy": `${dy}px`,
    "--swing-x": dy * swing,
    "--swing-y": -dx * swing,
  };
  return (
    <span class={pieces === "+1" ? "sweet extra" : "sweet"} style={style}>
      {pieces}
    </span>
  );
}

/** Stays beside a pile that was topped up, for anyone who missed the moment. */
function Gift({ seat, diameter }: { seat: Point; diameter: number }): VNode {
  const inward = 1 - (0.5 * diameter + Math.min(15, 0.3 * diameter)) / Math.hypot(seat.x, seat.y);
  return (
    <span class="gift" style={place({ x: seat.x * inward, y: seat.y * inward })}>
      +1
    </span>
  );
}

/** The floor, with arrows for the way the candy goes. */
function Rug({ seating: { radii, diameter } }: { seating: Seating }): VNode {
  const inner = { x: radii.x - 1.05 * diameter - 14, y: radii.y - 1.05 * diameter - 14 };
  const arrow = (quarter: number): string => {
    const at = (turn: number, out = 0): string => {
      const { x, y } = onRing((Math.PI / 2) * (quarter + turn), {
        x: inner.x + out,
        y: inner.y + out,
      });
      return `${x} ${y}`;
    };
    const barb = 0.7 - 14 / (inner.x + inner.y);
    return `M${at(0.3)}A${inner.x} ${inner.y} 0 0 0 ${at(0.7)}M${at(barb, -8)}L${at(0.7)}L${at(barb, 8)}`;
  };
  return (
    <svg class="rug" aria-hidden="true">
      <ellipse rx={radii.x} ry={radii.y} />
      {inner.y > 70 && inner.x > 70 && <path d={[0, 1, 2, 3].map(arrow).join("")} />}
    </svg>
  );
}
