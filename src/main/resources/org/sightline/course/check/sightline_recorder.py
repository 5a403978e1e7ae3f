"""Notes what a student's search asks and prints, and writes Sightline's Transcript of it."""

from __future__ import annotations

import collections
import json
import operator
import re
from collections.abc import Iterable
from typing import Any

from sightline_code import UNKNOWN_LINE, Code, Line
from sightline_grid import Cell, as_cell
from sightline_watch import Watch
from sightline_work import allowance

LONGEST_LINE = 300
MOST_LINES = 2000
MOST_PRINTED = 20_000


class TooManyCalls(BaseException):
    """Stops the student's code. It is no Exception, so that "except Exception" misses it."""


def clamped(cell: Cell) -> list[int]:
    return [max(-(10**9), min(10**9, number)) for number in cell]


def followed(value: Any, path: list[str]) -> Any:
    """Follows a path from a variable, whose name comes first, through fields and indexes to a number."""
    for key in path[1:]:
        if isinstance(value, str):
            value = int(re.findall(r"\d+", value)[int(key)])
        elif isinstance(value, dict):
            value = value[key]
        else:
            value = value[int(key)] if key[-1].isdigit() and not key.isidentifier() else getattr(value, key)
    return value


class Recorder:
    """Notes what is asked and printed during one search, up to the limits."""

    def __init__(self, request: dict[str, Any], code: Code) -> None:
        self.request = request
        self.code = code
        self.watched = request["watched"]
        self.most_expansions = request["mostExpansions"]
        self.most_kept = request["mostCallsKept"][0]
        self.telling = "COST"
        self.calls: list[tuple[str, Line, Cell, Cell, str, int]] = []
        self.expansions = 0
        self.last = as_cell(request["start"], "")
        self.goal = as_cell(request["goal"], "")
        self.last_move: tuple[Cell | None, Cell | None] = (None, None)
        self.printing = ""
        self.lines = 0
        self.watch: Watch | None = None
        # What a function of its own shape has printed, since its path may be there.
        self.printed: collections.deque[str] = collections.deque(maxlen=MOST_PRINTED if request["invocation"] else 0)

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

    def expand(self, x_holder: Any, y_holder: Any) -> None:
        """Notes an expansion by a function of its own shape, which the variables of the tap show."""
        tap = self.request["tap"]
        try:
            cell = operator.index(followed(x_holder, tap[3])), operator.index(followed(y_holder, tap[4]))
        except (AttributeError, LookupError, TypeError, ValueError):
            return
        # Such a search makes no neighbours of the goal, so the goal is not counted.
        if cell != self.goal:
            self.note("NEIGHBOURS", cell, cell)

    def begins_expansion(self, a: Cell, b: Cell) -> bool:
        if abs(a[0] - b[0]) > 1 or abs(a[1] - b[1]) > 1:
            return False
        begins = a != self.last_move[0] and b != self.last_move[1]
        self.last_move = (a, b)
        return begins

    def keep(self, kind: str, a: Cell, b: Cell, text: str) -> None:
        line = self.code.current_line() if self.watched else UNKNOWN_LINE
        self.calls.append((kind, line, a, b, text, self.watch.steps if self.watch else 0))

    def write(self, text: str) -> None:
        self.printed.append(text[-MOST_PRINTED:])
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
        answer: str = "",
    ) -> str:
        if self.printing:
            self.end_line()
        calls = [[kind, *at, *clamped(a), *clamped(b), *rest] for kind, at, a, b, *rest in list(self.calls)]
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
                "dump": [self.watch.log.text() if self.watch else "", answer, "".join(self.printed)[-MOST_PRINTED:]],
            }
        )
