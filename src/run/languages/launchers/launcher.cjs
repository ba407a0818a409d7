// Prints the checker's marker whenever a Node program waits for stdin.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

const mark = () => process.stdout.write("\x01\x02candycan\x03");

// As on a terminal. Otherwise an endless loop would print into memory.
process.stdout._handle?.setBlocking?.(true);

// A program may read a byte at a time, and waits only once it has used up the line.
const { readSync } = fs;
let lineIsUsedUp = true;
fs.readSync = (descriptor, buffer, ...rest) => {
  if (descriptor !== 0) return readSync(descriptor, buffer, ...rest);
  if (lineIsUsedUp) mark();
  const length = readSync(descriptor, buffer, ...rest);
  const offset = (typeof rest[0] === "number" ? rest[0] : rest[0]?.offset) ?? 0;
  lineIsUsedUp = buffer[offset + length - 1] === 10;
  return length;
};
syncBuiltinESMExports();

// A stream has no moment of reading. The program waits when nothing but its pipes can wake it.
const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
let stdin;
Object.defineProperty(process, "stdin", { configurable: true, get: () => stdin ?? watch() });

function watch() {
  stdin = get.call(process);
  let timer;
  const markWhenIdle = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (process.getActiveResourcesInfo().every((name) => name === "PipeWrap")) mark();
      else markWhenIdle();
    }, 1).unref();
  };
  const { push } = stdin;
  stdin.push = (chunk, ...rest) => {
    if (chunk !== null) markWhenIdle();
    return push.call(stdin, chunk, ...rest);
  };
  markWhenIdle();
  return stdin;
}
