import type { Signal } from "@preact/signals";
import { createContext, type RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Memory } from "../model/memory.ts";
import type { Act, Progress } from "../model/progress.ts";

export const TabMemory = createContext<Memory | undefined>(undefined);

/** State that outlasts its view, and a reload. */
export function useKept<Value>(name: string, initial: Value): Signal<Value> {
  return (useContext(TabMemory) as Memory).keep(name, initial);
}

/** Takes each step's animation through its two acts. */
export function useActs(progress: Progress, actMs: number): void {
  const [step, act] = [progress.step.value, progress.act.value];
  const reach = (next: Act): void => {
    progress.act.value = next;
  };
  useLayoutEffect(() => {
    if (act === "settled") return undefined;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return reach("settled");
    const timer = setTimeout(reach, actMs, act === "first" ? "second" : "settled");
    return () => clearTimeout(timer);
  }, [progress, step, act]);
  useLayoutEffect(() => () => reach("settled"), [progress]);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Drawing for the real size keeps text readable on every screen. */
export function useSize(element: RefObject<Element | null>): Size {
  const [size, setSize] = useState({ width: 320, height: 320 });
  useLayoutEffect(() => {
    const box = element.current as Element;
    const measure = (): void => {
      if (box.clientWidth > 0) setSize({ width: box.clientWidth, height: box.clientHeight });
    };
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
