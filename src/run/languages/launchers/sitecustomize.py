"""Prints the checker's marker before each read of stdin. Python loads this file by its name."""
import io
import os
import sys


class MarkedInput(io.RawIOBase):
    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        sys.stdout.flush()
        os.write(1, b"\1\2candycan\3")
        data = os.read(0, len(buffer))
        buffer[: len(data)] = data
        return len(data)


sys.stdin = io.TextIOWrapper(io.BufferedReader(MarkedInput()), encoding="utf-8")
