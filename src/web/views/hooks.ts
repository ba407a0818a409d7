import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** An animation has two acts, and then the settled state shows. */
export type Act = "first" | "second" | "settled";

/** Follows the animation of `step`. A newer step cuts it short, so quick presses lose nothing. */
export function useAct(step: number, animate: boolean, actMs: number): Act {
  const [reached, setReached] = useState<{ step: number; act: Act }>();
  useLayoutEffect(() => {
    setReached(undefined);
    if (!animate) return undefined;
    const timers = [
      setTimeout(() => setReached({ step, act: "second" }), actMs),
      setTimeout(() => setReached({ step, act: "settled" }), 2 * actMs),
    ];
    return () => timers.forEach(clearTimeout);
  }, [step, animate]);
  if (!animate || prefersStillness()) return "settled";
  return reached?.step === step ? reached.act : "first";
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Drawing in real pixels keeps text readable at every screen size. */
export function useSize(element: RefObject<Element | null>): Size {
  const [size, setSize] = useState({ width: 320, height: 320 });
  useLayoutEffect(() => {
    const box = element.current as Element;
    const measure = (): void => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Calls `tick` every `ms`, or never if that is undefined. */
export function useInterval(tick: () => void, ms: number | undefined): void {
  useEffect(() => {
    if (ms === undefined) return undefined;
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms]);
}
