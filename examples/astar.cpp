// A* for Sightline's "check --command". It already works, so change it and see what is said.
//
//   g++ -O2 astar.cpp -o astar
//   java -jar sightline.jar check --command ./astar
//
// The input is the width and the height, the rows, and then the start and the goal as x y x y.
// In a row, '#' is a wall, '.' is ground that costs 1, and a digit is ground that costs that much.
// The output is the path, with one cell on each line, or nothing if there is no route.
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using Cell = std::pair<int, int>;  // x, y
using Entry = std::tuple<int, int, Cell>;  // f, g, cell

int width, height;
std::vector<std::string> rows;

bool is_open(int x, int y) {
  return x >= 0 && y >= 0 && x < width && y < height && rows[y][x] != '#';
}

int cost_of(int x, int y) { return rows[y][x] == '.' ? 1 : rows[y][x] - '0'; }

// The Manhattan distance never overestimates with four moves.
int heuristic(Cell cell, Cell goal) {
  return std::abs(cell.first - goal.first) + std::abs(cell.second - goal.second);
}

std::vector<Cell> find_path(Cell start, Cell goal) {
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> open;
  std::map<Cell, int> best{{start, 0}};
  std::map<Cell, Cell> parent;
  open.push({heuristic(start, goal), 0, start});
  while (!open.empty()) {
    int g = std::get<1>(open.top());
    Cell cell = std::get<2>(open.top());
    open.pop();
    if (g > best[cell]) continue;  // A cheaper entry for this cell came out earlier.
    if (cell == goal) {
      std::vector<Cell> path{goal};
      while (path.front() != start) path.insert(path.begin(), parent[path.front()]);
      return path;
    }
    // This line is optional. It lets Sightline show the search, and name a mistake in its order.
    std::cout << "expand " << cell.first << " " << cell.second << "\n";
    for (Cell move : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      Cell next{cell.first + move.first, cell.second + move.second};
      if (!is_open(next.first, next.second)) continue;
      int through = g + cost_of(next.first, next.second);
      if (!best.count(next) || through < best[next]) {
        best[next] = through;
        parent[next] = cell;
        open.push({through + heuristic(next, goal), through, next});
      }
    }
  }
  return {};
}

int main() {
  Cell start, goal;
  std::cin >> width >> height;
  rows.resize(height);
  for (std::string& row : rows) std::cin >> row;
  std::cin >> start.first >> start.second >> goal.first >> goal.second;
  for (Cell cell : find_path(start, goal)) std::cout << cell.first << " " << cell.second << "\n";
}
