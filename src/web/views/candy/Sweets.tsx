// The candy that is on its way during a move, and the marks that it leaves.
import type { VNode } from "preact";
import type { Piles } from "../../../rules/candy.ts";
import type { CandyRule, Step } from "../../../rules/candy-rules.ts";
import type { Point, Seating } from "./seats.ts";

/** How many seats on each half goes. */
export const WAYS = { right: [1], left: [-1], both: [1, -1] };

const TEACHER = { x: 0, y: 0 };
const SMALLEST_SEAT_TO_MARK = 24;

export function place({ x, y }: Point): Record<string, number> {
  return { "--x": x, "--y": y };
}

interface SweetsProps {
  readonly action: Step["action"];
  /** The piles before the step. */
  readonly from: Piles;
  readonly seating: Seating;
  readonly pass: CandyRule["pass"];
}

export function Sweets({ action, from, seating, pass }: SweetsProps): VNode {
  const seat = (student: number): Point => seating.seats.at(student % from.length) as Point;
  const sweetsOf = (pile: number, student: number): VNode | VNode[] | null => {
    if (action === "pass") {
      // A half swings into the room, clear of the seats. Halves that meet pass side by side.
      return WAYS[pass].map((way) => (
        <Sweet
          key={way}
          from={seat(student)}
          to={seat(student + way)}
          swing={pass === "both" ? 0.35 : 0.75 * way}
        >
          {pile / 2}
        </Sweet>
      ));
    }
    if (pile % 2 === 0) return null;
    const eats = action === "eat";
    const [start, end] = eats
      ? [seat(student), inside(seat(student), seating.diameter)]
      : [TEACHER, seat(student)];
    return (
      <Sweet from={start} to={end} kind={action}>
        {eats ? "−1" : "+1"}
      </Sweet>
    );
  };
  return <>{from.map(sweetsOf)}</>;
}

interface SweetProps {
  readonly from: Point;
  readonly to: Point;
  /** How far it strays from the straight line, in seats. */
  readonly swing?: number;
  readonly kind?: Step["action"];
  readonly children: number | string;
}

function Sweet({ from, to, swing = 0, kind = "pass", children }: SweetProps): VNode {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = swing / Math.hypot(dx, dy);
  const path = { "--dx": dx, "--dy": dy, "--swing-x": dy * aside, "--swing-y": -dx * aside };
  return (
    <span class={`sweet ${kind}`} style={{ ...place(from), ...path }}>
      {children}
    </span>
  );
}

interface MarksProps {
  readonly wasOdd: readonly boolean[];
  readonly seating: Seating;
  readonly odd: CandyRule["odd"];
}

/** They stay beside the piles that were odd, for anyone who missed the moment. */
export function Marks({
  wasOdd,
  seating: { seats, diameter, numbers },
  odd,
}: MarksProps): VNode | null {
  const isCrowded = diameter < SMALLEST_SEAT_TO_MARK || numbers.includes(undefined);
  if (isCrowded) return null;
  return (
    <>
      {seats.map(
        (seat, student) =>
          wasOdd[student] && (
            <span key={student} class="mark" style={place(inside(seat, 0.76 * diameter))}>
              {odd === "eat" ? "−1" : "+1"}
            </span>
          ),
      )}
    </>
  );
}

/** The point `distance` nearer to the teacher. */
function inside({ x, y }: Point, distance: number): Point {
  const share = 1 - distance / Math.hypot(x, y);
  return { x: x * share, y: y * share };
}
