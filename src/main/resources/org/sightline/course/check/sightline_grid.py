"""The map as a student's search is given it: Sightline's own grid, or a graph or a problem as tutorials have them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any

Cell = tuple[int, int]
# The steps, in the order of Sightline's Direction. A cell's legal moves have one bit for each step.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
ACTIONS = dict(zip(STEPS, "East South West North SouthEast SouthWest NorthWest NorthEast".split()))
STEPS_OF = [[step for bit, step in enumerate(STEPS) if moves >> bit & 1] for moves in range(256)]
BIT_OF = {step: 1 << bit for bit, step in enumerate(STEPS)}


def as_cell(value: Any, taker: str) -> Cell:
    try:
        x, y = value
        if type(x) is not int or type(y) is not int:
            x, y = operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"{taker} needs a cell (x, y) of whole numbers, not {value!r:.60}") from None
    return x, y


class Grid:
    """The grid that a student's find_path is given. It tells note of each call."""

    def __init__(
        self, width: int, costs: bytes, moves: bytes, diagonal: float, note: Callable[[str, Cell, Cell], None]
    ) -> None:
        self.width = self._width = width
        self.height = self._height = len(costs) // width
        self._costs = costs
        self._moves = moves
        self._diagonal = float(diagonal)
        self._note = note

    def _at(self, values: bytes, x: int, y: int) -> int:
        return values[y * self._width + x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def _around(self, x: int, y: int) -> list[Cell]:
        return [(x + dx, y + dy) for dx, dy in STEPS_OF[self._at(self._moves, x, y)]]

    def _cost(self, a: Cell, b: Cell) -> float:
        (ax, ay), (bx, by) = a, b
        if not self._at(self._moves, ax, ay) & BIT_OF.get((bx - ax, by - ay), 0):
            return math.inf
        return self._costs[by * self._width + bx] * (self._diagonal if ax != bx and ay != by else 1.0)

    def is_open(self, cell: Cell) -> bool:
        cell = as_cell(cell, "is_open")
        self._note("IS_OPEN", cell, cell)
        return self._at(self._costs, *cell) != 0

    def neighbours(self, cell: Cell) -> list[Cell]:
        cell = as_cell(cell, "neighbours")
        self._note("NEIGHBOURS", cell, cell)
        return self._around(*cell)

    neighbors = neighbours

    def cost(self, a: Cell, b: Cell) -> float:
        a, b = as_cell(a, "cost"), as_cell(b, "cost")
        self._note("COST", a, b)
        return self._cost(a, b)


def edges_of(grid: Grid) -> dict[Cell, dict[Cell, float]]:
    cells = [(x, y) for y in range(grid.height) for x in range(grid.width) if grid._at(grid._costs, x, y)]
    return {cell: {other: whole(grid._cost(cell, other)) for other in grid._around(*cell)} for cell in cells}


def whole(cost: float) -> float:
    return int(cost) if cost.is_integer() else cost


class AnySpelling:
    """Finds a method by any spelling of its name: get_start_state serves for getStartState and for start_state."""

    def __getattr__(self, name: str) -> Any:
        plain = name.lower().replace("_", "").removeprefix("get").replace("neighbour", "neighbor")
        for own in dir(type(self)):
            if own.replace("_", "") == plain and not own.startswith("_"):
                return getattr(self, own)
        raise AttributeError(f"the {type(self).__name__.lower()} has no {name}")


class Graph(AnySpelling):
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.width, self.height = grid.width, grid.height

    def neighbors(self, cell: Cell) -> list[Cell]:
        return self._grid.neighbours(cell)

    def cost(self, a: Cell, b: Cell) -> float:
        return whole(self._grid.cost(a, b))

    def heuristic(self, a: Cell, b: Cell) -> int:
        return max(abs(a[0] - b[0]), abs(a[1] - b[1]))

    weight = move_cost = cost
    vertex_neighbors = neighbors


class Problem(AnySpelling):
    """A search problem as in Berkeley's Pacman course."""

    def __init__(self, grid: Grid, start: Cell, goal: Cell) -> None:
        self._grid, self._start, self.goal = grid, start, goal

    def start_state(self) -> Cell:
        return self._start

    def is_goal_state(self, state: Cell) -> bool:
        return state == self.goal

    is_goal = is_goal_state

    def successors(self, state: Cell) -> list[tuple[Cell, str, float]]:
        return [
            (after, ACTIONS[after[0] - state[0], after[1] - state[1]], whole(self._grid._cost(state, after)))
            for after in self._grid.neighbours(state)
        ]

    expand = successors

    def cost_of_actions(self, actions: list[str]) -> float:
        steps = {action: step for step, action in ACTIONS.items()}
        at, total = self._start, 0.0
        for dx, dy in (steps[action] for action in actions):
            after = (at[0] + dx, at[1] + dy)
            at, total = after, total + self._grid._cost(at, after)
        return whole(total)

    cost_of_action_sequence = cost_of_actions
