"""Runs a student's search, and answers with its transcript.

The desktop and the page both use this module, through the lines that PythonProtocol writes and reads.
"""

from __future__ import annotations

import base64
import builtins
import contextlib
import itertools
import json
import os
import random
import sys
import threading
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any

from sightline_code import Code, Line, Variant
from sightline_grid import Cell, Grid, as_cell
from sightline_lines import EXPAND, Tap
from sightline_log import described, is_data
from sightline_recorder import Recorder, TooManyCalls
from sightline_shapes import Call
from sightline_streams import listen
from sightline_watch import EnoughSteps, OwnCall, Watch
from sightline_work import TooMuchWork, allowance

DEEPEST_CALL = 5000
# The work that each statement outside a function may take, in a file whose function has a shape of its own.
LOADING_WORK = 1_000_000


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Runner:
    """Answers each line from Sightline with one line. The first line is the source, and the rest are searches."""

    code: Code
    recorder: Recorder

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.top = os.getcwd()
        # This memory is released when the rest runs out, to leave room for reporting that.
        self.reserve = bytearray(8 << 20)
        self.on_loading: Callable[[bool], None] = lambda is_loading: None
        sys.dont_write_bytecode = True
        sys.setrecursionlimit(DEEPEST_CALL)
        warnings.simplefilter("ignore")

    def load(self, line: str) -> str:
        os.chdir(self.top)
        self.code = Code(json.loads(line))
        complaints = self.code.complaints()
        self.code.install()
        return json.dumps({"complaints": complaints, "outline": self.code.outline})

    def module(self, reload: bool, module: types.ModuleType | None = None) -> types.ModuleType:
        if self.code.module and not reload:
            return self.code.module
        self.on_loading(True)
        try:
            return self.code.loaded(module)
        finally:
            self.on_loading(False)

    def search(self, line: str) -> str:
        request = json.loads(line)
        costs, moves = base64.b64decode(request["costs"]), base64.b64decode(request["moves"])
        recorder = self.recorder = Recorder(request, self.code)
        grid = Grid(request["width"], costs, moves, request["diagonal"], recorder.note)
        allowance.renew(request["mostWork"])
        random.seed(0)
        setattr(builtins, EXPAND, lambda x, y: None)
        try:
            listen(recorder.write)
            if request["ownCall"]:
                return self.own_call(request["invocation"]["function"])
            return self.in_own_shape(request, grid) if request["invocation"] else self.on_grid(request, grid)
        except BaseException as thrown:
            return self.failed(thrown, len(costs))

    def use_variant(self, request: dict[str, Any], function: str) -> None:
        self.code.use(Variant(request["watched"], Tap(*request["tap"]) if request["tap"] else None, function))

    def run(self, module: types.ModuleType, search: Callable[[], Any]) -> Any:
        """Runs the search itself. Its lines and its expansions are noted from here on."""
        recorder = self.recorder
        recorder.printed.clear()
        allowance.renew(recorder.request["mostWork"])
        setattr(builtins, EXPAND, recorder.expand)
        if recorder.watched:
            recorder.watch = Watch(self.code.sites, vars(module), recorder.request["mostLines"])
        with recorder.watch or contextlib.nullcontext():
            answer = search()
        if allowance.is_spent:
            raise TooMuchWork
        return answer

    def on_grid(self, request: dict[str, Any], grid: Grid) -> str:
        start, goal = as_cell(request["start"], ""), as_cell(request["goal"], "")
        threads = threading.active_count()
        self.use_variant(request, "")
        module = self.module(request["reload"])
        find_path = module.find_path
        if request["used"]:
            self.use(find_path, 2, b"\1\1", b"\1\4", (0, 0), (1, 0))
            self.use(find_path, grid.width, grid._costs, grid._moves, goal, start)
            listen(self.recorder.write)
        path = self.run(module, lambda: find_path(grid, start, goal))
        return self.returned(path, grid.width * grid.height, threading.active_count() > threads)

    def in_own_shape(self, request: dict[str, Any], grid: Grid) -> str:
        call = Call(request["invocation"], grid, as_cell(request["start"], ""), as_cell(request["goal"], ""))
        self.use_variant(request, request["invocation"]["function"])
        self.code.settled = call.global_values
        allowance.renew(LOADING_WORK)
        listen(lambda text: None)
        module = self.module(request["reload"])
        vars(module).update(call.global_values)
        listen(self.recorder.write)
        return self.recorder.transcript("RETURNED", answer=described(self.run(module, call.search(module))))

    def own_call(self, function: str) -> str:
        """Runs the file as a script, and answers with what its own call of the function is given."""
        self.code.use(Variant(True, None, ""))
        self.code.settled = {}
        script = types.ModuleType("__main__")
        call = OwnCall(self.code.sites, vars(script), function)
        try:
            with call:
                self.module(True, script)
        except EnoughSteps:
            variables = {name: value for name, value in vars(script).items() if is_data(name, value)}
            return self.recorder.transcript("RETURNED", answer=described({**variables, **call.given}))
        finally:
            self.code.module = None
            # What goes wrong in a demonstration is nothing to the search.
            self.code.forget_new_remarks()
        return self.recorder.transcript("RETURNED")

    def use(
        self, find_path: Callable[..., Any], width: int, costs: bytes, moves: bytes, start: Cell, goal: Cell
    ) -> None:
        unheard = Recorder({**self.recorder.request, "watched": False}, self.code)
        listen(unheard.write)
        try:
            find_path(Grid(width, costs, moves, unheard.request["diagonal"], unheard.note), start, goal)
        except (Exception, TooManyCalls, TooMuchWork):
            pass  # Only the last search is judged.
        allowance.renew(allowance.units)

    def returned(self, path: Any, cells: int, left_thread: bool) -> str:
        most = 100 + 4 * cells
        flaw = ""
        if path is None:
            return self.recorder.transcript("RETURNED", "None", left_thread=left_thread)
        if isinstance(path, (str, bytes, dict, set)) or not hasattr(path, "__iter__"):
            flaw = f"a value of type {type(path).__name__}, and not a list of cells"
        else:
            path = list(itertools.islice(path, most + 1))
            try:
                path = [as_cell(cell, "") for cell in path]
                flaw = f"a path of over {most} cells, which is far more than the map has" if len(path) > most else ""
            except TypeError:
                flaw = "a list in which something is not a cell (x, y) of whole numbers"
        if flaw:
            return self.recorder.transcript("RETURNED_NO_PATH", flaw, left_thread=left_thread)
        return self.recorder.transcript("RETURNED", path=path, left_thread=left_thread)

    def failed(self, thrown: BaseException, cells: int) -> str:
        if isinstance(thrown, MemoryError):
            self.reserve.clear()
            traceback.clear_frames(thrown.__traceback__)
            self.code.module = None
            return self.filled_memory(self.code.line_of(thrown))
        if isinstance(thrown, KeyboardInterrupt):
            return ""  # The page's clock has run out, and an empty answer says so.
        if isinstance(thrown, EnoughSteps):
            release(thrown)
            self.code.module = None
            return self.recorder.transcript("OUT_OF_STEPS")
        line, detail = self.code.crash(thrown)
        release(thrown)
        # A script may well exit where there is no route, and Sightline judges that as it does an exception.
        exits = isinstance(thrown, SystemExit) and not self.recorder.request["invocation"]
        if exits or isinstance(thrown, TooMuchWork):
            # The desktop would start a new Python now, so the page must forget the code's variables too.
            self.code.module = None
            return self.recorder.transcript("EXITED" if exits else "OUT_OF_WORK", detail, line)
        if isinstance(thrown, TooManyCalls):
            detail = (
                f"expanded cells {counted(self.recorder.most_expansions, 'time')} on a map of {counted(cells, 'cell')}"
            )
            return self.recorder.transcript("OUT_OF_CALLS", detail, line)
        return self.recorder.transcript("THREW", detail, line)

    def filled_memory(self, line: Line) -> str:
        detail = f"ran out of its {self.megabytes} MB of memory, as a loop that never ends may,"
        return self.recorder.transcript("OUT_OF_MEMORY", detail, line)


def release(thrown: BaseException) -> None:
    """Frees a traceback from its innermost call out. All at once, that could overflow a browser's stack."""
    links = []
    link, thrown.__traceback__ = thrown.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None
