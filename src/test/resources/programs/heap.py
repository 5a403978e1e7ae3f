import heapq

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def heuristic(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def astar(maze, start, end):
    frontier, closed = [(0, start)], set()
    g, came_from = {start: 0}, {}
    while frontier:
        _, here = heapq.heappop(frontier)
        if here == end:
            path = [here]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return path[::-1]
        if here in closed:
            continue
        closed.add(here)
        for move in MOVES:
            r, c = near = here[0] + move[0], here[1] + move[1]
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == 1:
                continue
            cost = g[here] + 1
            if cost < g.get(near, 10**9):
                g[near] = cost
                came_from[near] = here
                heapq.heappush(frontier, (cost + heuristic(near, end), near))
    return None


if __name__ == "__main__":
    print(astar([[0, 1, 0, 0], [0, 0, 0, 1]], (0, 0), (0, 3)))
