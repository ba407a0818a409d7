import type { VNode } from "preact";
import type { Can, Color } from "../../../rules/beans.ts";

/** Black beans are kidney-shaped and white ones oval, and each bears its letter. */
const SHAPES = {
  black: "M3 22C3 10 10 4 18 5c5 1 7 4 12 4s7-3 12-4c8-1 15 5 15 17 0 13-12 19-27 19S3 35 3 22z",
  white: "M5 22a25 19 0 0 1 50 0 25 19 0 0 1-50 0z",
};

/** A picture only: the text beside it names the color. */
export function Bean({ color }: { readonly color: Color }): VNode {
  return (
    <svg class={`bean ${color}`} viewBox="0 0 60 44" aria-hidden="true">
      <path d={SHAPES[color]} />
      <path
        class="letter"
        d={
          color === "black"
            ? "M25 24h6a4 4 0 0 0 0-8h-6v17h7a4.5 4.5 0 0 0 0-9"
            : "M20 15l5 15 5-13 5 13 5-15"
        }
      />
    </svg>
  );
}

export function Beans({ black, white }: Can): VNode {
  const colors: Color[] = [...Array(black).fill("black"), ...Array(white).fill("white")];
  return (
    <>
      {colors.map((color, at) => (
        <Bean key={at} color={color} />
      ))}
    </>
  );
}
