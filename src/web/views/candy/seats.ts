import type { Size } from "../hooks.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Points are measured from the middle of the room. */
export interface Seating {
  readonly seats: readonly Point[];
  readonly diameter: number;
  /** Half the width and height of the ring. */
  readonly radii: Point;
  /** Where each seat's number stands, if it has room for one. */
  readonly numbers: readonly (Point | undefined)[];
  readonly numberSize: number;
}

const MOST_IN_ONE_RING = 44;
const SAMPLES = 1440;

/**
 * Seats a class evenly round the room. Students face the teacher, so from above the neighbor on the
 * right is the next one counterclockwise. A large class stretches the circle to fill the room, and a
 * very large one sits in a zigzag, to keep the numbers as large as they can be.
 */
export function seatClass(students: number, { width, height }: Size): Seating {
  const side = Math.min(width, height);
  const numberSize = Math.max(10, side / 40);
  const stretch = students <= 12 ? 1 : 1.5;
  const half = (length: number): number => Math.min(length, side * stretch) / 2 - 1.5 * numberSize;
  const room = { x: half(width), y: half(height) };
  const zigzag = students > MOST_IN_ONE_RING;
  // A zigzag only closes with an even number of places, so an odd class leaves the last one empty.
  const places = zigzag ? students + (students % 2) : students;
  // The ring is about π (x + y) long, and lies `inset` seats inside the walls.
  const [inset, spacing, sway] = zigzag ? [0.95, 0.62, 0.44] : [0.52, 1.13, 0];
  const fitting = (Math.PI * (room.x + room.y)) / (places * spacing + 2 * Math.PI * inset);
  const diameter = Math.min(fitting, side / 7);
  const radii = { x: room.x - inset * diameter, y: room.y - inset * diameter };

  const angles = evenAngles(places, radii).slice(0, students);
  const seats = angles.map((angle, student) =>
    onRing(angle, radii, (student % 2 === 0 ? sway : -sway) * diameter),
  );
  const numbers = angles.map((angle, student) =>
    zigzag && student % 2 === 1
      ? undefined
      : onRing(angle, radii, (sway + 0.5) * diameter + 0.8 * numberSize),
  );
  // The inner row is tighter at the ends of an oval. Seats shrink rather than overlap.
  const gaps = seats.flatMap((a, at) =>
    seats.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  return { seats, diameter: Math.min(diameter, ...gaps), radii, numbers, numberSize };
}

/** Angle 0 is the top. `outward` is a distance from the ring, at right angles to it. */
export function onRing(angle: number, radii: Point, outward = 0): Point {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const out = outward / Math.hypot(radii.y * sin, radii.x * cos);
  return { x: -(radii.x + out * radii.y) * sin, y: -(radii.y + out * radii.x) * cos };
}

/** Equal angles would crowd the ends of an oval, so this walks round it in equal lengths. */
function evenAngles(places: number, radii: Point): number[] {
  const step = (2 * Math.PI) / SAMPLES;
  let walked = 0;
  const lengths = Array.from({ length: SAMPLES }, (_, sample) => {
    walked += Math.hypot(radii.x * Math.cos(sample * step), radii.y * Math.sin(sample * step));
    return walked;
  });
  return Array.from(
    { length: places },
    (_, place) => step * lengths.findIndex((length) => length > (walked * place) / places),
  );
}
