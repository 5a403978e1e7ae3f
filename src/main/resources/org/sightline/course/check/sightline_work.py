"""Counts the work that a student's code does, so that its limit is the same on every machine and every Python.

A unit of work is a statement that is run, a turn of a while loop or of a comprehension, or a call of a lambda.
"""

from __future__ import annotations

import ast
import builtins
import itertools
import operator
import threading
import time
from collections.abc import Iterator
from typing import NoReturn

# The builtin that counted code calls. A name with underscores at both ends is not changed inside a class.
COUNT = "__sightline_count__"
# The units that a call into Sightline is charged, since it takes as long as this many statements.
CALL = 10


class TooMuchWork(BaseException):
    """Stops the student's code. It is no Exception, so that "except Exception" misses it."""


class WaitsForEver(TooMuchWork):
    """The code waits for another thread, and there is none."""


class Allowance:
    """The work that is left. Once it is spent, every further statement raises TooMuchWork."""

    def __init__(self) -> None:
        self.renew(0)

    def renew(self, units: int) -> None:
        self.units = units
        self.is_spent = False
        self._left = itertools.repeat(True, units)
        # Iterators count in C, which is several times as quick as a function would be.
        self._turns: Iterator[bool] = itertools.chain(self._left, iter(self._refuse, None))
        setattr(builtins, COUNT, self._turns.__next__)

    def _refuse(self) -> NoReturn:
        self.is_spent = True
        raise TooMuchWork

    def spend(self, units: int = CALL) -> None:
        next(itertools.islice(self._turns, units, units), None)

    def share_used(self) -> float:
        return 1 - operator.length_hint(self._left) / self.units


allowance = Allowance()


def call_of(builtin: str, place: ast.AST) -> ast.Call:
    name = ast.copy_location(ast.Name(builtin, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)


def statement_calling(builtin: str, place: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Expr(call_of(builtin, place)), place)


def must_come_first(statement: ast.stmt) -> bool:
    """Whether the statement is a docstring or an import from __future__."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    value = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(value, ast.Constant) and isinstance(value.value, str)


def count_work_in(tree: ast.Module) -> None:
    """Makes the code spend the allowance as it runs. The code's lines keep their numbers."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, call_of(COUNT, node.target))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [call_of(COUNT, node), node.body]), node.body)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                setattr(node, field, list(counted(block)))
        if isinstance(node, ast.While):
            node.body.insert(0, statement_calling(COUNT, node))


def counted(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in block:
        if not must_come_first(statement):
            yield statement_calling(COUNT, statement)
        yield statement


def skip_waiting() -> None:
    """While the code has no other thread to wait for, a sleep ends at once and an endless wait is a fault."""
    own_threads = threading.active_count()
    sleep, wait = time.sleep, threading.Condition.wait

    def sleep_if_needed(seconds: float) -> None:
        allowance.spend()
        if threading.active_count() > own_threads:
            sleep(seconds)

    def wait_if_possible(condition: threading.Condition, timeout: float | None = None) -> bool:
        # A thread that is being started is counted already.
        if timeout is None and threading.active_count() <= own_threads:
            raise WaitsForEver
        return wait(condition, timeout)

    setattr(time, "sleep", sleep_if_needed)
    setattr(threading.Condition, "wait", wait_if_possible)
