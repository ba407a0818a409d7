import { setTimeout as sleep } from "node:timers/promises";

/** With `srand(time(0))`, all runs in one second are the same game. */
export function nextSecond(): Promise<void> {
  return sleep(1010 - (Date.now() % 1000));
}
