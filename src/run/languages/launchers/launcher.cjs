// Loaded before a Node program, which is always a process of its own. README.md has the protocol.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const timers = require("node:timers");
const timerPromises = require("node:timers/promises");

/** A longer timer is more likely a time limit for an answer, which must not ring early. */
const LONGEST_PAUSE_MS = 5000;
/** A timer may tick for as long as the program waits for input. */
const MOST_SKIPPED_MS = 3_600_000;

// Before the program can replace or silence it.
const write = process.stdout.write.bind(process.stdout);
const mark = () => write("\x01\x02candycan\x03");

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

// A stream has no moment of reading. The program waits when nothing but its pipes can wake it.
const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
let stdin;
let owesMark = false;
Object.defineProperty(process, "stdin", { configurable: true, get: () => stdin ?? watchStdin() });

function watchStdin() {
  stdin = get.call(process);
  const { push } = stdin;
  stdin.push = (chunk, ...rest) => {
    owesMark = chunk !== null;
    lookSoon();
    return push.call(stdin, chunk, ...rest);
  };
  owesMark = true;
  lookSoon();
  return stdin;
}

// Timers are real, but when nothing else is left to happen, the next one rings early.
const { setTimeout, setInterval, setImmediate, clearTimeout } = timers;
const { now } = Date;
const pauses = new Map();
let skippedMs = 0;
const clock = () => now() + skippedMs;

function hurried(start, repeats) {
  const hurry = (callback, ms, ...args) => {
    if (typeof callback !== "function") return start(callback);
    const delay = Math.max(1, Number(ms) || 1);
    const ring = () => {
      if (repeats) pauses.set(timer.refresh(), { ring, delay, due: clock() + delay });
      else clearTimeout(timer);
      lookSoon();
      callback.apply(timer, args);
    };
    const timer = start(ring, ms);
    pauses.set(timer, { ring, delay, due: clock() + delay });
    lookSoon();
    return timer;
  };
  return hurry;
}

function ringNext() {
  for (const timer of pauses.keys()) if (timer._destroyed) pauses.delete(timer);
  const [timer, next] = [...pauses].reduce((a, b) => (a[1]?.due <= b[1].due ? a : b), []);
  if (!next || next.delay > LONGEST_PAUSE_MS || !timer.hasRef()) return false;
  if (skippedMs > MOST_SKIPPED_MS) return false;
  skippedMs += Math.max(0, next.due - clock());
  next.ring();
  return true;
}

let isLooking = false;
function lookSoon() {
  if (!isLooking) setImmediate(() => setImmediate(look, "Immediate"));
  isLooking = true;
}

/** `self` is what this very call counts as among the things that keep Node alive. */
function look(self) {
  isLooking = false;
  const busy = process.getActiveResourcesInfo().filter((name) => name !== "PipeWrap");
  if (busy.includes(self)) busy.splice(busy.indexOf(self), 1);
  const lookAgain = () => setTimeout(look, 1).unref();
  if (busy.length > 0) {
    if (!(busy.every((name) => name === "Timeout") && ringNext())) lookAgain();
  } else if (owesMark) {
    // One that is not reading is about to exit, and an unref'd timer will not keep it.
    if (!stdin._handle?.reading) return lookAgain();
    owesMark = false;
    mark();
  }
}

const pause = hurried(setTimeout, false);
const { setTimeout: promised } = timerPromises;
timerPromises.setTimeout = (ms, value, options) =>
  options ? promised(ms, value, options) : new Promise((resume) => pause(resume, ms, value));
pause[Symbol.for("nodejs.util.promisify.custom")] = timerPromises.setTimeout;
globalThis.setTimeout = timers.setTimeout = pause;
globalThis.setInterval = timers.setInterval = hurried(setInterval, true);

const { wait } = Atomics;
Atomics.wait = (array, index, value, ms) =>
  wait(array, index, value, ms <= LONGEST_PAUSE_MS ? 0 : ms);

syncBuiltinESMExports();
