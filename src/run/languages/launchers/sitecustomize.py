"""Python loads this file by its name, before any program. README.md has the protocol."""
import _thread
import io
import os
import sys
import time

END_OF_INPUT, LEAVE = b"\4\n", b"\30\n"
LONGEST_PAUSE_SECONDS = 60


class Clock:
    """Its methods stand in for the time module's. Like those, they take no `self` in a class."""

    real_time, real_sleep = time.time, time.sleep

    def set(self, ms):
        self.shift = ms / 1000 - self.real_time() if ms else 0

    def time(self):
        return self.real_time() + self.shift

    def time_ns(self):
        return int(self.time() * 1e6) * 1000 + time.perf_counter_ns() % 1000

    def sleep(self, seconds):
        is_pause = isinstance(seconds, (int, float)) and 0 <= seconds <= LONGEST_PAUSE_SECONDS
        if is_pause and _thread._count() == 0:
            self.shift += seconds
        else:
            self.real_sleep(seconds)


class MarkedInput(io.RawIOBase):
    name, mode = "<stdin>", "rb"
    has_ended = False

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        if self.has_ended:
            return 0
        flush()
        os.write(1, b"\1\2candycan\3")
        clock.shift += 1
        data = os.read(0, len(buffer))
        if data == LEAVE:
            os._exit(0)
        self.has_ended = data == END_OF_INPUT
        if self.has_ended:
            return 0
        buffer[: len(data)] = data
        return len(data)


def flush():
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        try:
            stream.flush()
        except (AttributeError, ValueError):
            pass  # The program has closed or replaced it.


def project_roots():
    """The folders from here up to the submission's own. An IDE imports from one of them."""
    folder, top = os.getcwd(), os.environ["CANDYCAN_FILES"]
    while folder.startswith(top + os.sep):
        folder = os.path.dirname(folder)
        yield folder


sys.path.extend(project_roots())

clock = Clock()
clock.set(int(os.environ.get("CANDYCAN_CLOCK", 0)))
time.time, time.time_ns, time.sleep = clock.time, clock.time_ns, clock.sleep

sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(MarkedInput()), encoding="utf-8")
sys.stdin.mode = "r"
