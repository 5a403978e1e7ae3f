"""Calls a student's function in its own shape, as one of Sightline's Invocations describes."""

from __future__ import annotations

import functools
import importlib
import inspect
import itertools
import math
import types
from typing import Any, Callable

from sightline_grid import Cell, Graph, Grid, Problem, edges_of

CONSTANTS = {"True": True, "False": False, "None": None, "inf": math.inf}


@functools.cache
def literal(written: str) -> Any:
    if written.startswith("'"):
        return written[1:-1]
    return CONSTANTS[written] if written in CONSTANTS else int(written)


class Call:
    def __init__(self, invocation: dict[str, Any], grid: Grid, start: Cell, goal: Cell) -> None:
        self.invocation, self.grid, self.start, self.goal = invocation, grid, start, goal
        self.module = types.ModuleType("unloaded")
        self.map = self.made_map(invocation["form"])
        self.global_values = {name: self.value_of(kind, text) for name, kind, text in invocation["globals"]}

    def made_map(self, form: str) -> Any:
        if form == "GRAPH":
            return Graph(self.grid)
        if form == "PROBLEM":
            return Problem(self.grid, self.start, self.goal)
        if form in ("LISTS", "WALLS", "CELLS", "NUMPY"):
            rows = [list(map(literal, row.split("|"))) for row in self.invocation["rows"]]
            if form == "CELLS":
                return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row) if value is not None}
            if form == "WALLS":
                # A ring of walls keeps in a search that knows no size.
                cells = itertools.product(range(-1, len(rows[0]) + 1), range(-1, len(rows) + 1))
                return {(x, y) for x, y in cells if not (0 <= y < len(rows) and 0 <= x < len(rows[0])) or rows[y][x]}
            return importlib.import_module("numpy").array(rows) if form == "NUMPY" else rows
        edges = {
            self.end(cell): {self.end(other): cost for other, cost in around.items()}
            for cell, around in edges_of(self.grid).items()
        }
        as_form = {
            "COSTS_BY_NEIGHBOUR": dict,
            "NEIGHBOURS_AND_COSTS": lambda around: list(around.items()),
            "COSTS_AND_NEIGHBOURS": lambda around: [(cost, other) for other, cost in around.items()],
            "NEIGHBOURS": list,
        }
        convert: Any = as_form[form]
        return {cell: convert(around) for cell, around in edges.items()}

    def end(self, pair: Cell) -> Any:
        """Returns a cell in the form that the function takes its start and its goal in."""
        form = self.invocation["ends"]
        if form in ("TUPLE", "LIST", "TEXT"):
            return {"TUPLE": pair, "LIST": list(pair), "TEXT": str(pair)}[form]
        node = getattr(self.module, form)
        parameters = inspect.signature(node).parameters
        names = list(parameters)
        blanks: dict[str, Any] = {name: None for name in names if parameters[name].default is inspect.Parameter.empty}
        position = [name for name in names if name.startswith(("pos", "loc", "coord", "state", "point", "cell"))]
        placed: dict[str, Any] = {position[0]: pair} if position else dict(zip(names, pair))
        return node(**{**blanks, **placed})

    def estimate(self, cell: Any, other: Any = None) -> float:
        """An admissible heuristic under any rules, between two cells or from one cell of a graph to the goal."""
        if not isinstance(other, (tuple, list)):
            other = cell if self.invocation["rows"] else self.goal
        dx, dy = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        return int(dx + dy if self.invocation["moves"] == 4 else max(dx, dy))

    def value_of(self, kind: str, text: str) -> Any:
        if kind == "MAP":
            return self.map
        if kind == "CELL":
            first, second = map(int, text.split())
            return self.end((first, second))
        if kind == "FUNCTION":
            return getattr(self.module, text) if text else self.estimate
        if kind == "ESTIMATES":
            return {self.end(cell): self.estimate(cell) for cell in edges_of(self.grid)}
        if kind == "EMPTY":
            return {"list": list, "set": set, "dict": dict}[text]()
        return literal(text)

    def values_of(self, arguments: list[tuple[str, str, str]]) -> tuple[list[Any], dict[str, Any]]:
        """Returns a value for each parameter, by its name once a parameter has been left to its default."""
        in_order: list[Any] = []
        by_name = {}
        for index, (name, kind, text) in enumerate(arguments):
            if kind != "DEFAULT" and len(in_order) == index:
                in_order.append(self.value_of(kind, text))
            elif kind != "DEFAULT":
                by_name[name] = self.value_of(kind, text)
        return in_order, by_name

    def search(self, module: types.ModuleType) -> Callable[[], dict[str, Any]]:
        """Returns the call. Its arguments are made first, since making them is no step of the search."""
        self.module = module
        making_in_order, making_by_name = self.values_of(self.invocation["making"])
        in_order, by_name = self.values_of(self.invocation["arguments"])

        def answer() -> dict[str, Any]:
            """Returns what the function returned and, in case the path is left there, its object."""
            owner, _, name = self.invocation["function"].rpartition(".")
            holder = getattr(module, owner) if owner else module
            if self.invocation["makesObject"]:
                holder = holder(*making_in_order, **making_by_name)
            returned = getattr(holder, name)(*in_order, **by_name)
            looks_inside = self.invocation["makesObject"] and (returned is None or isinstance(returned, bool))
            if isinstance(returned, (types.GeneratorType, reversed, type(reversed([])), map)):
                returned = list(returned)
            return {"answer": returned, "self": holder} if looks_inside else {"answer": returned}

        return answer
