"""Writes a student's values, and each change to them, as the words that Sightline's LineLog reads."""

from __future__ import annotations

import collections
import itertools
import operator
import queue
import re
import sys
import types
from collections.abc import Iterator
from typing import Any

MOST_WORDS = 2_500_000
LONGEST_TEXT = 200
# The words of a log are separated by spaces, so a space inside a text is written as a sign.
SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]")
PLAIN = frozenset([float, bool, type(None)])
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def word_for(text: str) -> str:
    return "'" + SPACE.sub("␣", text[:LONGEST_TEXT])


def is_array(value: object) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def is_data(name: str, value: object) -> bool:
    """Whether a global variable is worth showing."""
    return not (name.startswith("__") or isinstance(value, NOT_DATA) or type(value).__module__ == "typing")


def fields_of(value: Any) -> dict[str, Any]:
    if isinstance(value, tuple):
        return dict(zip(getattr(value, "_fields"), value))
    if isinstance(value, NOT_DATA) or type(value).__module__.startswith("sightline_"):
        return {}
    slots = getattr(type(value), "__slots__", ())
    fields: dict[str, Any] = getattr(value, "__dict__", None) or {
        name: getattr(value, name) for name in slots if hasattr(value, name)
    }
    return fields


def contents_of(value: Any) -> tuple[str, list[Any]]:
    """Returns an object's kind and what it holds. A map or a record holds keys and values by turns."""
    if isinstance(value, (list, collections.deque)) or (isinstance(value, tuple) and not hasattr(value, "_fields")):
        return "LIST", list(value)
    if isinstance(value, (set, frozenset)):
        return "SET", list(value)
    if isinstance(value, dict):
        return "MAP", list(itertools.chain.from_iterable(value.items()))
    if isinstance(value, queue.Queue):
        return "LIST", list(value.queue)
    return "RECORD", list(itertools.chain.from_iterable(fields_of(value).items()))


def splices(old: list[Any], new: list[Any]) -> Iterator[tuple[int, int, list[Any]]]:
    """Yields edits that turn one list into the other: where, how many values go, and which values come."""
    shared = min(len(old), len(new))
    changed = list(itertools.compress(itertools.count(), map(operator.is_not, old, new)))
    first = changed[0] if changed else shared
    differing = itertools.compress(itertools.count(), map(operator.is_not, reversed(old), reversed(new)))
    kept = min(next(differing, shared), shared - first)
    last = len(new) - kept
    if last - first > len(changed) + 2:
        # A heap moves a few entries that lie far apart.
        yield from ((index, 1, [new[index]]) for index in changed)
        first, kept, last = shared, 0, len(new)
    if len(old) - kept > first or last > first:
        yield first, len(old) - kept - first, new[first:last]


class Known:
    """An object as the log last described it. Holding the object keeps its address from being used again."""

    __slots__ = ("value", "number", "contents", "rows")

    def __init__(self, value: Any, number: int) -> None:
        self.value = value
        self.number = number
        self.contents: list[Any] = []
        # A numpy table makes a new object for a row whenever it is asked, so these lists stand for its rows.
        self.rows: list[list[Any]] = []


class Log:
    """Objects are left empty once the log has the most words, and very long ones are cut short."""

    def __init__(self, most_words: int) -> None:
        self.most_words = most_words
        self.words: list[Any] = []
        self.known: dict[int, Known] = {}
        self.unwritten: list[Known] = []
        # What the code last gave to a method called add.
        self.last_added: Any = None
        # Number 0 is that of the global variables.
        self.numbers = itertools.count(1)

    def word(self, value: Any) -> Any:
        kind = type(value)
        if kind in PLAIN:
            return value
        if kind is int:
            return value if -(10**15) < value < 10**15 else (1e300 if value > 0 else -1e300)
        if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int and max(value) < 10**15:
            return "(%d,%d" % value
        if isinstance(value, str):
            return word_for(value)
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return self.word(value.item())
        known = self.known.get(id(value))
        if known is None:
            known = self.known[id(value)] = Known(value, next(self.numbers))
            self.unwritten.append(known)
        return f"#{known.number}"

    def variable(self, frame: int, name: str, value: Any) -> None:
        self.words += ("V", frame, name, self.word(value))

    def describe_new_objects(self) -> None:
        while self.unwritten:
            known = self.unwritten.pop()
            if is_array(known.value):
                kind, name = "LIST", "list"
                known.rows = known.contents = known.value.tolist()
            else:
                kind, known.contents = contents_of(known.value)
                name = type(known.value).__name__
                room = self.most_words // 8 * 2 if len(self.words) < self.most_words else 0
                del known.contents[room:]
            self.words += ("N", known.number, kind, word_for(name), len(known.contents))
            self.words += map(self.word, known.contents)

    def describe_changes(self, value: Any) -> None:
        known = self.known.get(id(value))
        if known is None:
            if is_array(value) and value.base is not None:
                self.describe_changes(value.base)
        elif known.rows:
            self.describe_array(known)
        elif type(value) is dict and 2 * len(value) == len(known.contents) + 2:
            # Most changes to a dict or a set add one entry, and then the rest need not be compared.
            self.extend(known, list(next(reversed(value.items()))))
        elif type(value) is set and self.last_added is not None and 0 <= len(value) - len(known.contents) <= 1:
            self.extend(known, [self.last_added] * (len(value) - len(known.contents)))
        else:
            self.replace(known, contents_of(value)[1])

    def extend(self, known: Known, added: list[Any]) -> None:
        if added:
            self.splice(known, len(known.contents), 0, added)
            known.contents += added

    def describe_array(self, known: Known) -> None:
        """Compares by value, since an array makes new objects for its numbers too."""
        now = known.value.tolist()
        for row, fresh in zip(known.rows, now) if known.value.ndim == 2 else [(known.rows, now)]:
            if row != fresh:
                merged = [old if old == new else new for old, new in zip(row, fresh)]
                self.replace(known if row is known.rows else self.known[id(row)], merged)
                row[:] = merged

    def replace(self, known: Known, contents: list[Any]) -> None:
        for at, removed, added in splices(known.contents, contents):
            self.splice(known, at, removed, added)
        known.contents = contents

    def splice(self, known: Known, at: int, removed: int, added: list[Any]) -> None:
        self.words += ("S", known.number, at, removed, len(added))
        self.words += map(self.word, added)

    def text(self) -> str:
        self.describe_new_objects()
        return " ".join(map(str, self.words))


def described(variables: dict[str, Any], most_words: int = MOST_WORDS) -> str:
    """Returns a log that has these variables and no steps."""
    log = Log(most_words)
    for name, value in variables.items():
        log.variable(0, name, value)
    return log.text()
