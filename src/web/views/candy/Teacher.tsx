import type { VNode } from "preact";

export function Teacher({ whistling }: { readonly whistling: boolean }): VNode {
  return (
    <svg class="teacher" viewBox="0 0 120 110" role="img" aria-label="The teacher">
      <circle class="hair" cx="60" cy="12" r="10" />
      <circle class="hair" cx="60" cy="40" r="26" />
      <path class="dress" d="M22 110c0-26 15-38 38-38s38 12 38 38z" />
      <path class="skin" d="M53 62h14v12a7 7 0 0 1-14 0z" />
      <path class="skin" d="M39 42c12-1 22-6 28-14 3 7 8 12 14 14a21 24 0 0 1-42 0z" />
      <path class="face" d={`M52 46v2M68 46v2${whistling ? "" : "M54 56q6 5 12 0"}`} />
      {!whistling && <path class="cord" d="M49 74l11 19 11-19" />}
      <g transform={whistling ? "translate(58 55)" : "translate(50 91)"}>
        <path class="whistle" d="M0 0h15a6 6 0 1 1-6 5H0z" />
        {whistling && <path class="sound" d="M30-6l8-6M32 4h11M30 14l8 6" />}
      </g>
    </svg>
  );
}
