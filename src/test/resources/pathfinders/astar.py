import heapq, math

def find_path(grid, start, goal):
    frontier, g, parent = [(0, start)], {start: 0}, {}
    closed = set()
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == goal:
            return trace_back(parent, goal)
        if cell not in closed:
            closed.add(cell)
            for near in grid.neighbours(cell):
                cost = g[cell] + grid.cost(cell, near)
                if near not in g or cost < g[near]:
                    g[near], parent[near] = cost, cell
                    heapq.heappush(frontier, (cost + math.dist(near, goal), near))
    return []

def trace_back(parent, cell):
    path = [cell]
    while cell in parent:
        cell = parent[cell]
        path.append(cell)
    return path[::-1]
