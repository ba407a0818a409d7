"""Compiles the program that it is given, and forks for each run. README.md has the protocol.

Arguments: the program; "tidy" or "quick", for how a run ends; library modules to load beforehand.
"""
import _signal as signal  # Its wrapper is slow to load, and makes each fork slower.
import _thread
import atexit
import builtins
import gc
import io
import os
import site
import sys

from sitecustomize import clock, flush

START = b"\2"


def preload(names, folder):
    """Loads library modules once for all runs, unless a file of the program's hides one."""
    before = set(sys.modules)
    for name in names:
        __import__(name)
    loaded = set(sys.modules) - before
    if loaded & {name.partition(".")[0] for name in os.listdir(folder)}:
        for name in loaded:
            del sys.modules[name]


def host():
    """Returns only in a child."""
    if os.getpgrp() != os.getpid():
        os.setpgid(0, 0)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    gc.freeze()
    while True:
        line = os.read(0, 4096)
        if not line:
            os._exit(0)
        if START not in line:
            continue
        child = os.fork()
        if child == 0:
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            return clock.set(int(line.rpartition(START)[2]))
        status = os.waitpid(child, 0)[1]
        os.killpg(0, signal.SIGHUP)  # Whatever the run left running.
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
        for descriptor in 2, 1:
            os.write(descriptor, b"\1\2ended%d\3" % code)


def run(code, main):
    """Gives the exit status, having reported a crash as Python does."""
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as crash:
        crash.__traceback__ = crash.__traceback__.tb_next
        sys.excepthook(type(crash), crash, crash.__traceback__)
        return 1
    return 0


def start_lightly():
    """What `site` does, but for running its packages' start-up code, which every fork would copy."""
    site.venv(set())
    sys.path.extend(site.getsitepackages())
    site.setquit()
    site.sethelper()
    site.setcopyright()


start_lightly()
path, ending, *modules = sys.argv[1:]
preload(modules, os.path.dirname(path))
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")

this_module = sys.modules["__main__"]  # Keeps these globals alive.
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=builtins, __cached__=None, __annotations__={})
sys.argv, sys.path[0] = [path], os.path.dirname(path)
# By the line, as on a terminal.
sys.stdout = sys.__stdout__ = io.open(1, "w", buffering=1, encoding="utf-8", closefd=False)

host()
status = run(code, main)
if ending == "quick" and _thread._count() == 0:
    # Taking the interpreter apart would cost more than the whole run.
    atexit._run_exitfuncs()
    flush()
    os._exit(status)
sys.exit(status)
