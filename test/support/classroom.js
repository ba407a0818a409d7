// The page's model with no browser: a tab that can be reloaded, and its history.
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { Classroom } from "../../src/web/model/classroom.ts";
import { Memory } from "../../src/web/model/memory.ts";

export function openTab(address, { labs = DEFAULT_LABS, saved, stored = {} } = {}) {
  const shelf = {
    getItem: (name) => stored[name] ?? null,
    setItem: (name, text) => Object.assign(stored, { [name]: text }),
  };
  const visited = [];
  const classroom = new Classroom(labs, new Memory(() => shelf, saved), () =>
    visited.push(classroom.address),
  );
  classroom.visit(address);
  return {
    classroom,
    get game() {
      return classroom[classroom.showing.value].current.value;
    },
    back: () => classroom.visit(visited.pop()),
    reload: () => openTab(classroom.address, { labs, saved, stored }),
  };
}
