"""Runs a student's think, and notes what it asks of the tank.

The desktop and the page both use this module, through the lines that TankCall and ChildBehaviour describe.
"""

from __future__ import annotations

import collections
import math
import random
import re
import types
from collections.abc import Callable, Iterable
from typing import Any

from sightline_code import UNKNOWN_LINE, Code, Line
from sightline_log import described, is_data
from sightline_recorder import LONGEST_LINE, TooManyCalls
from sightline_runner import Runner, release
from sightline_streams import listen
from sightline_work import TooMuchWork, allowance

# A function that takes a tank's question about the world, such as a ray, and returns the answer's numbers as text.
Senses = Callable[[str], str]
MOST_CALLS = 20_000
# The most questions that become steps in a frame, and the most things said and drawn.
MOST_KEPT = 200
# How many runs keep their memory. The run that was used longest ago is forgotten first.
MOST_RUNS = 8
MOST_WORDS_OF_FIELDS = 1000
LARGEST = 1e9
NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Point(collections.namedtuple("Point", "x y")):
    """A position in pixels. Any (x, y) may be given in place of a Point."""

    def distance_to(self, other: Any) -> float:
        return math.dist(self, as_point(other))

    def heading_to(self, other: Any) -> float:
        x, y = as_point(other)
        return math.degrees(math.atan2(y - self.y, x - self.x)) % 360

    def moved(self, heading: float, distance: float) -> Point:
        angle = math.radians(heading)
        return Point(self.x + distance * math.cos(angle), self.y + distance * math.sin(angle))


def as_point(value: Any) -> Point:
    try:
        x, y = value
        return Point(float(x), float(y))
    except (TypeError, ValueError):
        raise TypeError(f"a point (x, y) is needed, not {value!r:.60}") from None


def written(kind: str, line: Line, text: str = "", numbers: Iterable[float] = ()) -> str:
    return "\t".join([kind, line[0], str(line[1]), NOT_TEXT.sub(" ", text[:LONGEST_LINE]), *map(repr, numbers)])


class Calls:
    """Notes what the student's code asks, does and prints in one frame, up to the limits."""

    def __init__(self, code: Code, senses: Senses) -> None:
        self.code = code
        self.senses = senses
        self.kept: list[str] = []
        self.counts: collections.Counter[str] = collections.Counter()
        self.printing = ""

    def note(self, kind: str, group: str, text: str, values: tuple[Any, ...]) -> str:
        self.counts["all"] += 1
        self.counts[group] += 1
        if self.counts["all"] > MOST_CALLS:
            raise TooManyCalls
        for value in values:
            if isinstance(value, str) or not hasattr(value, "__float__") or not abs(value) <= LARGEST:
                raise ValueError(f"{value!r:.60} is no heading, distance or position")
        keep = group == "act" or self.counts[group] <= MOST_KEPT
        line = self.code.current_line() if keep else UNKNOWN_LINE
        call = written(kind, line, text, map(float, values))
        if keep:
            self.kept.append(call)
        return call

    def ask(self, kind: str, *values: float) -> list[float]:
        return [float(number) for number in self.senses(self.note(kind, "ask", "", values)).split()]

    def points(self, kind: str) -> list[Point]:
        numbers = self.ask(kind)
        return list(map(Point, numbers[::2], numbers[1::2]))

    def act(self, kind: str, *values: float) -> None:
        """Notes an action. Only the last action of each kind in a frame counts."""
        self.kept = [call for call in self.kept if not call.startswith(kind)]
        self.note(kind, "act", "", values)

    def show(self, kind: str, text: object, *values: float) -> None:
        self.note(kind, "show", str(text), values)

    def write(self, text: str) -> None:
        *ended, rest = (self.printing + text).split("\n")
        self.printing = rest[:LONGEST_LINE]
        for line in filter(str.strip, ended):
            self.show("SAY", line)

    def write_while_loading(self, text: str) -> None:
        if self.counts["show"] < MOST_KEPT // 2:
            self.write(text[: MOST_KEPT * LONGEST_LINE])

    def reply(self, *more: str) -> str:
        remarks = [written(kind, line, text) for kind, line, text in self.code.new_remarks()]
        return "\x1e".join([*remarks, *self.kept, *more])


class Tank:
    """The tank that a student's think is given. It is the same object in every frame, so the code may keep it."""

    def _begin(self, pose: list[str], calls: Calls) -> None:
        self.name, self.frame = pose[0], int(pose[1])
        x, y, self.heading, self.speed, self.radius, *target = map(float, pose[2:])
        self.position = Point(x, y)
        self.target = Point(*target) if target else None
        self._calls = calls

    def heading_to(self, point: Point) -> float:
        return self.position.heading_to(point)

    def distance_to(self, point: Point) -> float:
        return self.position.distance_to(point)

    def ray(self, heading: float, length: float) -> float | None:
        return next(iter(self._calls.ask("RAY", heading, length)), None)

    def sees(self, point: Point) -> bool:
        return bool(self._calls.ask("SEES", *as_point(point)))

    def is_clear(self, start: Point, end: Point) -> bool:
        return bool(self._calls.ask("CLEAR", *as_point(start), *as_point(end)))

    def path(self) -> list[Point]:
        return self._calls.points("PATH")

    def squad(self) -> list[Point]:
        return self._calls.points("SQUAD")

    def turn(self, heading: float) -> None:
        self._calls.act("TURN", heading)

    def move(self, heading: float, distance: float) -> None:
        self._calls.act("MOVE", heading, distance)

    def fire(self) -> None:
        self._calls.act("FIRE")

    def say(self, sentence: object) -> None:
        self._calls.show("SAY", sentence)

    def draw_line(self, start: Point, end: Point) -> None:
        self._calls.show("LINE", "", *as_point(start), *as_point(end))

    def draw_point(self, at: Point) -> None:
        self._calls.show("POINT", "", *as_point(at))

    def draw_label(self, at: Point, text: object) -> None:
        self._calls.show("LABEL", text, *as_point(at))


# One tank's own copy of the file, and the Tank that its think is given.
Memory = tuple[types.ModuleType, Tank]


class Thinker:
    """Runs one frame for each request, which names a run and a tank and gives its pose. Answers with the calls."""

    calls: Calls

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.runs: dict[str, dict[str, Memory]] = {}

    def think(self, request: str, most_work: int, senses: Senses) -> str:
        run, tank, *pose = request.split("\t")
        code = self.runner.code
        calls = self.calls = Calls(code, senses)
        allowance.renew(most_work)
        try:
            # What the file prints as it loads must not use up the calls of the first frame.
            listen(calls.write_while_loading)
            module, lent = self.memory_of(run, tank)
            listen(calls.write)
            lent._begin(pose, calls)
            module.think(lent)
            if allowance.is_spent:
                raise TooMuchWork
            calls.write("\n")
            fields = {name: value for name, value in vars(module).items() if is_data(name, value)}
            return "!" + calls.reply(written("FIELDS", UNKNOWN_LINE) + described(fields, MOST_WORDS_OF_FIELDS))
        except MemoryError as thrown:
            self.runner.reserve.clear()
            return self.filled_memory(code.line_of(thrown))
        except KeyboardInterrupt:
            return ""  # The page's clock has run out, and an empty answer says so.
        except BaseException as thrown:
            line, detail = code.crash(thrown)
            release(thrown)
            if isinstance(thrown, TooManyCalls):
                detail = f"called the tank {MOST_CALLS:,} times in one frame"
            kind = "NEVER_ENDS" if isinstance(thrown, (TooManyCalls, TooMuchWork)) else "CRASH"
            return "!" + calls.reply(written(kind, line, detail))

    def memory_of(self, run: str, tank: str) -> Memory:
        """Each tank loads the file for itself, so that tanks share no global variables."""
        if run not in self.runs:
            random.seed(0)
        tanks = self.runs[run] = self.runs.pop(run, {})
        if len(self.runs) > MOST_RUNS:
            del self.runs[next(iter(self.runs))]
        if tank not in tanks:
            tanks[tank] = self.runner.module(reload=True), Tank()
        return tanks[tank]

    def filled_memory(self, line: Line) -> str:
        return "#" + self.calls.reply(written("CRASH", line, f"ran out of its {self.runner.megabytes} MB of memory"))
