import type { Size } from "../hooks.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Seating {
  /** From the middle of the room. */
  readonly seats: readonly Point[];
  readonly diameter: number;
  /** Half the width and height of the ring. */
  readonly radii: Point;
}

const LARGEST_SEAT = 116;
const MOST_IN_ONE_RING = 44;
const SAMPLES = 1440;

/**
 * Seats a class evenly round the room. Students face the teacher, so from above the neighbour on the
 * right is the next one anticlockwise. A large class stretches the circle to fill the room, and a
 * very large one sits in a zigzag, to keep the numbers as large as they can be.
 */
export function seatClass(students: number, { width, height }: Size): Seating {
  const side = Math.min(width, height);
  const stretch = students <= 20 ? 1 : 1.5;
  const room = { x: Math.min(width, side * stretch) / 2, y: Math.min(height, side * stretch) / 2 };
  const zigzag = students > MOST_IN_ONE_RING;
  // The ring is about π (x + y) long, and lies `inset` seats inside the walls.
  const inset = zigzag ? 0.95 : 0.55;
  const spacing = zigzag ? 0.6 : 1.13;
  const fitting = (Math.PI * (room.x + room.y)) / (students * spacing + 2 * Math.PI * inset);
  const diameter = Math.min(fitting, LARGEST_SEAT, side / 4.5);
  const radii = { x: room.x - inset * diameter, y: room.y - inset * diameter };

  const seats = evenAngles(students, radii).map((angle, student) => {
    const outward = zigzag ? (student % 2 === 0 ? 0.43 : -0.43) * diameter : 0;
    return onRing(angle, { x: radii.x + outward, y: radii.y + outward });
  });
  return { seats, diameter, radii };
}

/** Angle 0 is the top. */
export function onRing(angle: number, radii: Point): Point {
  return { x: -radii.x * Math.sin(angle), y: -radii.y * Math.cos(angle) };
}

/** Equal angles would crowd the ends of an oval, so this walks round it in equal lengths. */
function evenAngles(students: number, radii: Point): number[] {
  const step = (2 * Math.PI) / SAMPLES;
  let walked = 0;
  const lengths = Array.from({ length: SAMPLES }, (_, sample) => {
    walked += Math.hypot(radii.x * Math.cos(sample * step), radii.y * Math.sin(sample * step));
    return walked;
  });
  return Array.from(
    { length: students },
    (_, student) => step * lengths.findIndex((length) => length > (walked * student) / students),
  );
}
