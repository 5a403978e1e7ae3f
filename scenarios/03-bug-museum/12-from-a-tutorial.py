from operator import attrgetter

by_f = attrgetter("f")


class Node:
    def __init__(self, pos, parent):
        self.pos = pos
        self.parent = parent


def astar(maze, start, end):
    first = Node(start, None)
    first.g = first.h = first.f = 0
    open_list = [first]
    closed = set()
    while open_list:
        node = min(open_list, key=by_f)
        open_list.remove(node)
        if node.pos in closed:
            continue
        closed.add(node.pos)
        if node.pos == end:
            return path_to(node)
        for pos in around(maze, node.pos):
            if pos in closed:
                continue
            child = Node(pos, node)
            child.g = node.g + 1
            dr = pos[0] - end[0]
            dc = pos[1] - end[1]
            child.h = dr**2 + dc**2
            child.f = child.g + child.h
            open_list.append(child)
    return None


def around(maze, pos):
    r, c = pos
    near = [(r - 1, c), (r + 1, c)]
    near += [(r, c - 1), (r, c + 1)]
    return [
        (a, b)
        for a, b in near
        if 0 <= a < len(maze)
        and 0 <= b < len(maze[0])
        and maze[a][b] == 0
    ]


def path_to(node):
    path = []
    while node:
        path.insert(0, node.pos)
        node = node.parent
    return path


if __name__ == "__main__":
    maze = [
        [0, 0, 0, 1, 0],
        [0, 1, 0, 1, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 0, 1, 0],
    ]
    print(astar(maze, (2, 0), (0, 4)))
