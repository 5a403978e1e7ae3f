from heapq import heappop, heappush
from math import inf


def find_path(grid, start, goal):
    g = {start: 0}
    parent = {}
    closed = set()
    heap = [(0, start)]  # the open list
    while heap:
        _, cell = heappop(heap)
        if cell == goal:
            return path(goal, parent)
        if cell in closed:
            continue
        closed.add(cell)
        for near in moves(grid, cell):
            move = grid.cost(cell, near)
            if move == inf:
                move = 2**0.5
            cost = g[cell] + move
            if cost < g.get(near, inf):
                g[near] = cost
                parent[near] = cell
                f = cost + h(near, goal)
                heappush(heap, (f, near))
    return []


def moves(grid, cell):
    x, y = cell
    cells = list(grid.neighbours(cell))
    for dy in (-1, 1):
        for dx in (-1, 1):
            near = (x + dx, y + dy)
            if grid.is_open(near):
                cells.append(near)
    return cells


def h(cell, goal):
    dx = abs(cell[0] - goal[0])
    dy = abs(cell[1] - goal[1])
    return (dx * dx + dy * dy) ** 0.5


def path(cell, parent):
    cells = []
    while cell is not None:
        cells.insert(0, cell)
        cell = parent.get(cell)
    return cells
