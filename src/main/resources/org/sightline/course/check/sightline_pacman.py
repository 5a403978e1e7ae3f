"""Stands in for the util module of Berkeley's Pacman course, when a search.py comes without it."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable
from typing import Any, NoReturn


class Stack(list[Any]):
    def push(self, item: Any, priority: float = 0) -> None:
        self.append(item)

    def isEmpty(self) -> bool:
        return len(self) == 0

    # The course's classes keep their items under these names, and students look into them.
    heap = property(lambda self: self)
    list = heap


class Queue(Stack):
    def push(self, item: Any, priority: float = 0) -> None:
        self.insert(0, item)


class PriorityQueue(Stack):
    def __init__(self) -> None:
        self.order = itertools.count()

    def push(self, item: Any, priority: float = 0) -> None:
        heapq.heappush(self, (priority, next(self.order), item))

    def pop(self, *_: Any) -> Any:
        return heapq.heappop(self)[2]

    def update(self, item: Any, priority: float) -> None:
        index = next((index for index, entry in enumerate(self) if entry[2] == item), None)
        if index is None:
            self.push(item, priority)
        elif priority < self[index][0]:
            self[index] = (priority, *self[index][1:])
            heapq.heapify(self)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[Any], float]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any, priority: float = 0) -> None:
        super().push(item, self.priorityFunction(item))


def manhattanDistance(a: tuple[int, int], b: tuple[int, int]) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def raiseNotDefined() -> NoReturn:
    raise NotImplementedError("util.raiseNotDefined() was called")
