"""The program that Sightline starts in Python. It holds a Runner to the limits, and ends when its input does."""

from __future__ import annotations

import contextlib
import faulthandler
import os
import queue
import shutil
import signal
import sys
import threading
import traceback
from time import sleep

import sightline_confine
import sightline_runner
import sightline_tank
import sightline_versions
import sightline_work

if sys.platform != "win32":
    import resource

# ChildPython gives these arguments. The libraries follow only if the code is confined.
MEGABYTES, MOST_SECONDS, THINKING_WORK = map(int, sys.argv[1:4])
LIBRARIES = sys.argv[4:]
# The memory that the code's imports may take, which is not charged to its searches.
LOADING_MEGABYTES = 1024
LARGEST_FILE = 64 << 20
FOLDER = os.getcwd()

# The student's code, and any program that it starts, must reach neither pipe.
requests = os.fdopen(os.dup(0), "rb")
answers = os.fdopen(os.dup(1), "wb")
nowhere = os.open(os.devnull, os.O_RDWR)
os.dup2(nowhere, 0)
os.dup2(nowhere, 1)

inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
answering = threading.Lock()
most_bytes = sys.maxsize
is_busy = False


def halt(*_: object) -> None:
    try:
        shutil.rmtree(FOLDER, ignore_errors=True)
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)
    finally:
        os._exit(0)


def send(line: str) -> None:
    answers.write(line.encode() + b"\n")
    answers.flush()


def listen() -> None:
    try:
        for line in requests:
            inbox.put(line)
    finally:
        halt()


def allow_memory(megabytes: int) -> None:
    """Allows this much more memory than is in use. Windows has no such limit, so only work is limited there."""
    global most_bytes
    if sys.platform == "linux":
        in_use = int(os.pread(statm, 200, 0).split()[5]) * resource.getpagesize()
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        wanted = in_use + (megabytes << 20)
        resource.setrlimit(resource.RLIMIT_DATA, (wanted if hard < 0 else min(hard, wanted), hard))
    elif sys.platform == "darwin":
        most_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + (megabytes << 20)


def watch_memory() -> None:
    """Ends a program that takes too much memory. macOS needs this, since it ignores a limit on memory."""
    while True:
        sleep(0.1)
        with answering:
            if is_busy and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > most_bytes:
                frame = sys._current_frames()[threading.main_thread().ident or 0]
                line = runner.code.line_in(traceback.walk_stack(frame))
                send(thinker.filled_memory(line) if runner.code.is_behaviour else runner.filled_memory(line))
                halt()


def refuse_windows() -> None:
    """Makes Tk refuse to open a window, in which a student's demonstration would wait for ever."""
    with contextlib.suppress(ImportError):
        import _tkinter

        def refuse(*_: object) -> None:
            raise _tkinter.TclError("code that Sightline runs has no window")

        setattr(_tkinter, "create", refuse)


def ask(question: str) -> str:
    with answering:
        send("?" + question)
    return inbox.get().decode().rstrip("\n")


def serve() -> None:
    global is_busy
    send(runner.load(inbox.get().decode()))
    if LIBRARIES:
        sightline_confine.confine(runner.code, LIBRARIES)
    while True:
        line = inbox.get().decode().rstrip("\n")
        # Sightline times each answer. If it has died, an endless call into C would keep this program from noticing.
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True, file=nowhere)
        is_busy = True
        answer = thinker.think(line, THINKING_WORK, ask) if runner.code.is_behaviour else runner.search(line)
        with answering:
            is_busy = False
            faulthandler.cancel_dump_traceback_later()
            send(answer)


runner = sightline_runner.Runner(MEGABYTES)
runner.on_loading = lambda is_loading: allow_memory(LOADING_MEGABYTES if is_loading else MEGABYTES)
thinker = sightline_tank.Thinker(runner)
if sys.platform != "win32":
    # In its own process group, this program can end all that it has started, and Ctrl+C is not taken for a crash.
    os.setpgid(0, 0)
    signal.signal(signal.SIGTERM, halt)
    if LIBRARIES:
        resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
if sys.platform == "linux":
    statm = os.open("/proc/self/statm", os.O_RDONLY)
elif sys.platform == "darwin":
    threading.Thread(target=watch_memory, daemon=True).start()
threading.Thread(target=listen, daemon=True).start()
refuse_windows()
sightline_work.skip_waiting()
sightline_versions.round_distances_alike()
try:
    serve()
finally:
    halt()
