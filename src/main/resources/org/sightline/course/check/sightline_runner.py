"""Runs a student's find_path and notes what it asks of the grid.

The desktop and the page both use this module, through the lines that PythonProtocol writes and reads.
"""

from __future__ import annotations

import base64
import itertools
import json
import math
import operator
import os
import random
import sys
import threading
import traceback
import types
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from sightline_code import UNKNOWN_LINE, Code, Line
from sightline_streams import listen
from sightline_work import TooMuchWork, allowance

Cell = tuple[int, int]
# The steps, in the order of Sightline's Direction. A cell's legal moves have one bit for each step.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
STEPS_OF = [[step for bit, step in enumerate(STEPS) if moves >> bit & 1] for moves in range(256)]
BIT_AND_LENGTH = {step: (1 << bit, math.sqrt(2) if bit > 3 else 1.0) for bit, step in enumerate(STEPS)}
LONGEST_LINE = 300
MOST_LINES = 2000
DEEPEST_CALL = 5000


class TooManyCalls(BaseException):
    """Stops the student's code. It is no Exception, so that "except Exception" misses it."""


def as_cell(value: Any, taker: str) -> Cell:
    try:
        x, y = value
        if type(x) is not int or type(y) is not int:
            x, y = operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"{taker} needs a cell (x, y) of whole numbers, not {value!r:.60}") from None
    return x, y


def clamped(cell: Cell) -> list[int]:
    return [max(-(10**9), min(10**9, number)) for number in cell]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Recorder:
    """Notes what is asked and printed during one search, up to the limits."""

    def __init__(self, request: dict[str, Any], code: Code) -> None:
        self.request = request
        self.code = code
        self.watched = request["watched"]
        self.most_expansions = request["mostExpansions"]
        self.most_kept = request["mostCallsKept"][0]
        self.telling = "COST"
        self.calls: list[tuple[str, Line, Cell, Cell, str]] = []
        self.expansions = 0
        self.last = as_cell(request["start"], "")
        self.last_move: tuple[Cell | None, Cell | None] = (None, None)
        self.printing = ""
        self.lines = 0

    def note(self, kind: str, a: Cell, b: Cell) -> None:
        allowance.spend()
        if kind == "NEIGHBOURS" and self.telling != kind:
            self.telling, self.expansions = kind, 0
            self.most_kept = self.request["mostCallsKept"][1]
        # Code that makes its own neighbours shows its expansions only by the costs that it asks for.
        if kind == self.telling:
            if kind == "NEIGHBOURS" or self.begins_expansion(a, b):
                self.expansions += 1
                if self.expansions > self.most_expansions:
                    raise TooManyCalls
        elif not self.watched:
            return
        if len(self.calls) < self.most_kept:
            self.last = b
            self.keep(kind, a, b, "")

    def begins_expansion(self, a: Cell, b: Cell) -> bool:
        if abs(a[0] - b[0]) > 1 or abs(a[1] - b[1]) > 1:
            return False
        begins = a != self.last_move[0] and b != self.last_move[1]
        self.last_move = (a, b)
        return begins

    def keep(self, kind: str, a: Cell, b: Cell, text: str) -> None:
        line = self.code.current_line() if self.watched else UNKNOWN_LINE
        self.calls.append((kind, line, a, b, text))

    def write(self, text: str) -> None:
        if self.watched and self.lines <= MOST_LINES:
            *ended, rest = text.replace("\r", "").split("\n", MOST_LINES + 1)
            for part in ended:
                self.printing += part
                self.end_line()
            self.printing = (self.printing + rest)[:LONGEST_LINE]

    def end_line(self) -> None:
        self.lines += 1
        if self.lines <= MOST_LINES + 1 and len(self.calls) < self.most_kept:
            cut = self.lines > MOST_LINES
            text = "… (the rest of its output is left out)" if cut else self.printing[:LONGEST_LINE]
            self.keep("PRINT", self.last, self.last, text)
        self.printing = ""

    def transcript(
        self,
        outcome: str,
        detail: str = "",
        line: Line = UNKNOWN_LINE,
        path: Iterable[Cell] = (),
        left_thread: bool = False,
    ) -> str:
        if self.printing:
            self.end_line()
        calls = [[kind, *at, *clamped(a), *clamped(b), text] for kind, at, a, b, text in list(self.calls)]
        return json.dumps(
            {
                "calls": calls,
                "expansions": self.expansions,
                "outcome": outcome,
                "detail": detail,
                "line": line,
                "path": [clamped(cell) for cell in path],
                "leftThread": left_thread,
                "effort": allowance.share_used(),
                "remarks": self.code.new_remarks(),
            }
        )


class Grid:
    """The grid that a student's find_path is given."""

    def __init__(self, width: int, costs: bytes, moves: bytes, recorder: Recorder) -> None:
        self.width = self._width = width
        self.height = self._height = len(costs) // width
        self._costs = costs
        self._moves = moves
        self._note = recorder.note

    def _at(self, values: bytes, x: int, y: int) -> int:
        return values[y * self._width + x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def is_open(self, cell: Cell) -> bool:
        cell = as_cell(cell, "is_open")
        self._note("IS_OPEN", cell, cell)
        return self._at(self._costs, *cell) != 0

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell = as_cell(cell, "neighbours")
        self._note("NEIGHBOURS", cell, cell)
        return [(x + dx, y + dy) for dx, dy in STEPS_OF[self._at(self._moves, x, y)]]

    neighbors = neighbours

    def cost(self, a: Cell, b: Cell) -> float:
        ax, ay = a = as_cell(a, "cost")
        bx, by = b = as_cell(b, "cost")
        self._note("COST", a, b)
        bit, length = BIT_AND_LENGTH.get((bx - ax, by - ay), (0, 0))
        return self._costs[by * self._width + bx] * length if self._at(self._moves, ax, ay) & bit else math.inf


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
        return json.dumps({"complaints": complaints})

    def module(self, reload: bool) -> types.ModuleType:
        if self.code.module and not reload:
            return self.code.module
        self.on_loading(True)
        try:
            return self.code.loaded()
        finally:
            self.on_loading(False)

    def search(self, line: str) -> str:
        request = json.loads(line)
        costs, moves = base64.b64decode(request["costs"]), base64.b64decode(request["moves"])
        start, goal = as_cell(request["start"], ""), as_cell(request["goal"], "")
        recorder = self.recorder = Recorder(request, self.code)
        threads = threading.active_count()
        allowance.renew(request["mostWork"])
        random.seed(0)
        try:
            listen(recorder.write)
            find_path = self.module(request["reload"]).find_path
            if request["used"]:
                self.use(find_path, 2, b"\1\1", b"\1\4", (0, 0), (1, 0))
                self.use(find_path, request["width"], costs, moves, goal, start)
                listen(recorder.write)
            path = find_path(Grid(request["width"], costs, moves, recorder), start, goal)
            if allowance.is_spent:
                raise TooMuchWork
            return self.returned(path, len(costs), threading.active_count() > threads)
        except BaseException as thrown:
            return self.failed(thrown, len(costs))

    def use(
        self, find_path: Callable[..., Any], width: int, costs: bytes, moves: bytes, start: Cell, goal: Cell
    ) -> None:
        unheard = Recorder({**self.recorder.request, "watched": False}, self.code)
        listen(unheard.write)
        try:
            find_path(Grid(width, costs, moves, unheard), start, goal)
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
        line, detail = self.code.crash(thrown)
        release(thrown)
        if isinstance(thrown, (TooMuchWork, SystemExit)):
            # The desktop would start a new Python now, so the page must forget the code's variables too.
            self.code.module = None
            return self.recorder.transcript("EXITED" if isinstance(thrown, SystemExit) else "OUT_OF_WORK", detail, line)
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
