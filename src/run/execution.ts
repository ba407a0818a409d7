// One run of a program or a compiler, watched until it ends or passes a limit.
// It has a process to itself, or takes its turn in a host: languages/launchers/README.md has the protocol.
import { constants } from "node:os";
import { RUN } from "../text/run-limits.ts";
import type { End } from "../text/transcript.ts";
import type { Child, Listener, Stream } from "./child.ts";

const WAITING = "\x01\x02candycan\x03";
const ENDED = "\x01\x02ended";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a launcher's words are made of them.
const TRACE = /\x01\x02trace((?: [\da-f]{1,16}){0,64})\x03/g;
const [START, END_OF_INPUT, LEAVE] = ["\x02", "\x04\n", "\x18\n"];

const WATCH_MS = 40;
const LEAVING_MS = 1000;
/** A longer gap between two looks means that the machine slept, or the autograder was suspended. */
const PAUSED_MS = 1000;
const LAST_SIGNAL = 31;
const OUT_OF_MEMORY =
  /OutOfMemoryError|MemoryError|heap out of memory|bad_alloc|failed to allocate memory/;
const FILE_TOO_LARGE = /SIGXFSZ|EFBIG|File too large|File size limit exceeded/;

export class Execution implements Listener {
  stdout = "";
  stderr = "";
  end: End | undefined;
  status: number | undefined;
  /** Where a C or C++ program was when a signal ended it, innermost first. */
  addresses: readonly string[] = [];
  /** Whether its launcher has said that it waits, and no line has been typed since. */
  isMarked = false;
  isHosted = false;
  lastOutputAt = performance.now();
  deadline: number;
  /** Time that does not count, because the machine or the autograder stood still. */
  pausedMs = 0;
  /** Called when it is marked, and when it ends. */
  onChange: () => void = () => {};
  /** Resolves once it is over and its output is read. */
  readonly gone: Promise<void>;
  private isGone = false;
  private bytes = 0;
  /** A launcher's word may come in two pieces. This is the first. */
  private readonly unfinished = { stdout: "", stderr: "" };
  private endedStreams = 0;
  private watchedAt = performance.now();
  private readonly watch = setInterval(() => this.checkLimits(), WATCH_MS);
  private resolveGone = (): void => {};

  constructor(
    readonly child: Child,
    private readonly seconds: number,
  ) {
    this.deadline = performance.now() + 1000 * seconds;
    this.gone = new Promise((resolve) => {
      this.resolveGone = resolve;
    });
    child.listener = this;
  }

  /** Has a host start a run, with its clock at `clockMs`, or the real one for 0. */
  static inHost(host: Child, seconds: number, clockMs: number): Execution {
    const execution = new Execution(host, seconds);
    execution.isHosted = true;
    host.write(`${START}${clockMs}\n`);
    return execution;
  }

  /** Whether a signal ended it. A shell reports one as 128 and its number. */
  get wasSignaled(): boolean {
    return this.status === undefined || (this.status > 128 && this.status <= 128 + LAST_SIGNAL);
  }

  type(line: string): void {
    this.isMarked = false;
    this.child.write(`${line}\n`);
  }

  closeInput(): void {
    if (this.isHosted && this.isMarked) this.child.write(END_OF_INPUT);
    else this.child.closeInput();
    this.isMarked = false;
  }

  /** A hosted run that waits is asked to go. Any other takes its process with it. */
  stop(end: End): void {
    if (this.end) return;
    this.end = end;
    this.deadline = performance.now() + LEAVING_MS;
    if (end === "waiting" && this.isHosted && this.isMarked) this.child.write(LEAVE);
    else this.child.kill();
    this.onChange();
  }

  hear(stream: Stream, chunk: string): void {
    const text = this.unfinished[stream] + chunk;
    const cut = text.lastIndexOf("\x01");
    const isCut = cut >= 0 && startsWord(text.slice(cut));
    this.unfinished[stream] = isCut ? text.slice(cut) : "";
    const whole = isCut ? text.slice(0, cut) : text;

    const endedAt = this.isHosted ? whole.indexOf(ENDED) : -1;
    this.record(stream, endedAt < 0 ? whole : whole.slice(0, endedAt));
    if (endedAt >= 0 && ++this.endedStreams === 2) {
      this.ended(howOf(Number.parseInt(whole.slice(endedAt + ENDED.length), 10)));
    }
  }

  ended(how: number | string): void {
    if (this.isGone) return;
    this.isGone = true;
    clearInterval(this.watch);
    this.discountPause();
    if (typeof how === "number") this.status = how;
    else if (!this.end) this.stderr += `\n${how}`;
    this.takeTrace();
    // A shell gives 128 and the number of the signal that ended its command.
    if (how === 128 + constants.signals.SIGKILL && !this.end && /^Killed$/m.test(this.stderr)) {
      this.stderr += `\n${howOf(-constants.signals.SIGKILL)}`;
    }
    this.end ??= this.howItEnded();
    this.onChange();
    this.resolveGone();
  }

  private record(stream: Stream, text: string): void {
    if (this.end || text === "") return;
    const printed = text.replaceAll(WAITING, "");
    this[stream] += printed;
    this.bytes += Buffer.byteLength(printed);
    this.lastOutputAt = performance.now();
    if (this.bytes > RUN.outputBytes) this.stop("tooMuchOutput");
    if (printed === text) return;
    this.isMarked = true;
    this.onChange();
  }

  private takeTrace(): void {
    const last = [...this.stderr.matchAll(TRACE)].at(-1);
    if (this.wasSignaled) this.addresses = last?.[1]?.match(/\w+/g) ?? [];
    this.stderr = this.stderr.replace(TRACE, "");
  }

  private howItEnded(): End {
    if (this.child.workspace.isOverfull()) return "disk";
    if (this.status === 0) return "exited";
    if (FILE_TOO_LARGE.test(this.stderr)) return "disk";
    if (OUT_OF_MEMORY.test(this.stderr)) return "memory";
    // An odd status alone is no crash: an old-style `void main` returns whatever lies around.
    return this.stderr.trim() === "" ? "exited" : "crashed";
  }

  private discountPause(): void {
    const gap = performance.now() - this.watchedAt;
    this.watchedAt += gap;
    if (gap <= PAUSED_MS) return;
    this.pausedMs += gap;
    this.deadline += gap;
  }

  private checkLimits(): void {
    this.discountPause();
    const now = performance.now();
    if (this.end) {
      if (now > this.deadline) this.child.kill();
    } else if (this.child.isAlive) {
      const outOfTime = now - this.lastOutputAt < 300 * this.seconds ? "slow" : "timeout";
      const passed = now > this.deadline ? outOfTime : this.child.limitPassed();
      if (passed) this.stop(passed);
    }
  }
}

/** Whether `text` could grow into one of a launcher's words. */
function startsWord(text: string): boolean {
  if (text.startsWith(ENDED)) return /^-?\d{0,3}$/.test(text.slice(ENDED.length));
  return ENDED.startsWith(text) || (WAITING.startsWith(text) && text !== WAITING);
}

function howOf(code: number): number | string {
  if (code >= 0) return code;
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === -code) ?? [];
  return `It was ended by ${signal}.`;
}
