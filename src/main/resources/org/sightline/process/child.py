"""The Python that Sightline starts: it holds a Runner to the limits, and ends when its input does."""
import faulthandler
import json
import os
import queue
import shutil
import signal
import sys
import threading
import time
import traceback

import sightline_runner
import sightline_tank

try:
    import resource
except ImportError:  # On Windows, where the limit on time must serve for memory too.
    resource = None

MEGABYTES, BY_THE_CLOCK, THINKING_SECONDS = map(int, sys.argv[1:])
# For Python itself, and the stacks of its threads.
OWN_MEGABYTES = 64
FOLDER = os.getcwd()

# The student's code, and any program that it starts, must reach neither pipe.
requests = os.fdopen(os.dup(0), "rb")
answers = os.fdopen(os.dup(1), "wb")
nowhere = os.open(os.devnull, os.O_RDWR)
os.dup2(nowhere, 0)
os.dup2(nowhere, 1)

runner = sightline_runner.Runner(MEGABYTES, deepest_call=5000)
thinker = sightline_tank.Thinker(runner)
inbox = queue.SimpleQueue()
answering = threading.Lock()
# The processor's time and the clock's at which the search or the thinking under way is stopped.
deadlines = None


def halt(*_):
    try:
        shutil.rmtree(FOLDER, ignore_errors=True)
        if hasattr(os, "killpg"):
            os.killpg(os.getpid(), signal.SIGKILL)
    finally:
        os._exit(0)


def send(line):
    answers.write(line.encode() + b"\n")
    answers.flush()


def listen():
    try:
        for line in requests:
            inbox.put(line)
    finally:
        halt()


def is_over_memory():
    """macOS takes no notice of a limit, and counts in bytes."""
    return sys.platform == "darwin" and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 20 > MEGABYTES + OWN_MEGABYTES


def watch():
    while True:
        time.sleep(0.1)
        try:
            with answering:
                late = deadlines and (time.process_time() > deadlines[0] or time.monotonic() > deadlines[1])
                if late or (deadlines and is_over_memory()):
                    frame = sys._current_frames()[threading.main_thread().ident]
                    line = runner.code.line_in(traceback.walk_stack(frame))
                    busy = thinker if runner.code.is_behaviour else runner
                    send(busy.out_of_time(line) if late else busy.filled_memory(line))
                    halt()
        except MemoryError:
            pass  # The student's thread is about to fail in the same way, and will say so.


def ask(question):
    with answering:
        send("?" + question)
    return inbox.get().decode().rstrip("\n")


def serve():
    global deadlines
    send(runner.load(inbox.get()))
    while True:
        line = inbox.get().decode().rstrip("\n")
        request = None if runner.code.is_behaviour else json.loads(line)
        seconds = request["seconds"] if request else THINKING_SECONDS
        # One long operation, such as a huge power, stops every Python thread but not this timer.
        faulthandler.dump_traceback_later(BY_THE_CLOCK * seconds + 1, exit=True, file=nowhere)
        deadlines = time.process_time() + seconds, time.monotonic() + BY_THE_CLOCK * seconds
        answer = runner.search(request) if request else thinker.think(line, seconds, ask)
        with answering:
            deadlines = None
            faulthandler.cancel_dump_traceback_later()
            send(answer)


if hasattr(os, "setpgid"):
    # In a group of its own, it can end all that it has started, and Ctrl+C is not taken for a crash.
    os.setpgid(0, 0)
    signal.signal(signal.SIGTERM, halt)
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_DATA, ((MEGABYTES + OWN_MEGABYTES) << 20, resource.getrlimit(resource.RLIMIT_DATA)[1]))
for work in (listen, watch):
    threading.Thread(target=work, daemon=True).start()
try:
    serve()
finally:
    halt()
