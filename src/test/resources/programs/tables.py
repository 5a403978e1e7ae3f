ROW, COL = 3, 4


class Spot:
    def __init__(self):
        self.g = float("inf")
        self.parent_i = self.parent_j = -1


def search(grid, src, dest):
    spots = [[Spot() for _ in range(COL)] for _ in range(ROW)]
    done = [[False] * COL for _ in range(ROW)]
    spots[src[0]][src[1]].g = 0
    waiting = [(0, src[0], src[1])]
    while waiting:
        _, i, j = waiting.pop(0)
        done[i][j] = True
        if [i, j] == list(dest):
            while i >= 0:
                print("<-", (i, j), end=" ")
                i, j = spots[i][j].parent_i, spots[i][j].parent_j
            return
        for ni, nj in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            if 0 <= ni < ROW and 0 <= nj < COL and grid[ni][nj] and spots[ni][nj].g > spots[i][j].g + 1:
                spots[ni][nj].g = spots[i][j].g + 1
                spots[ni][nj].parent_i, spots[ni][nj].parent_j = i, j
                waiting.append((spots[ni][nj].g, ni, nj))
    print("There is no way from", tuple(src), "to", tuple(dest))


search([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]], [2, 1], [2, 3])
