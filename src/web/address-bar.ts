import { effect } from "@preact/signals";
import type { Classroom } from "./model/classroom.ts";

/** Keeps the browser's address and the classroom in step, both ways. */
export function followAddressBar(classroom: Classroom): void {
  const write = (): void => {
    const { address } = classroom;
    try {
      if (address !== location.hash) history.replaceState(null, "", address);
    } catch {
      // Safari limits how often the address may change, which fast play can reach.
      setTimeout(write, 2000);
    }
  };
  const read = (): void => {
    classroom.visit(location.hash);
    write();
  };
  read();
  addEventListener("hashchange", read);
  effect(write);
}
