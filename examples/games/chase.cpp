// An enemy hunts the player with A*. Build: g++ chase.cpp -o chase   Run: ./chase [--live] [FILE]
#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <map>
#include <set>
#include <thread>
#include <vector>

#include "sightline_log.hpp"

using Cell = std::pair<int, int>;  // column, row
struct Point { double x, y; };

const std::vector<std::string> TILES = {
    "####################",
    "#..................#",
    "#........#.........#",
    "#........#.........#",
    "#........#.........#",
    "#........#....##...#",
    "#........#....##...#",
    "#........#.........#",
    "#..................#",
    "#...###............#",
    "#..................#",
    "####################"};
const int TILE = 32, FRAMES = 500;
const int STRAIGHT = 1000, DIAGONAL = 1414;  // Costs are in thousandths of a tile.
const double RADIUS = 10, SPEED = 2;

bool isWall(int column, int row) { return TILES[row][column] == '#'; }
Cell cellOf(Point at) { return {int(at.x / TILE), int(at.y / TILE)}; }
Point centreOf(Cell cell) { return {(cell.first + 0.5) * TILE, (cell.second + 0.5) * TILE}; }
double rounded(double value) { return std::round(value * 100) / 100; }

bool touchesWall(Point at) {
  for (double x : {at.x - RADIUS, at.x + RADIUS}) {
    for (double y : {at.y - RADIUS, at.y + RADIUS}) {
      Cell cell = cellOf({x, y});
      double dx = std::max(0.0, std::abs(at.x - centreOf(cell).x) - TILE / 2);
      double dy = std::max(0.0, std::abs(at.y - centreOf(cell).y) - TILE / 2);
      if (isWall(cell.first, cell.second) && std::hypot(dx, dy) < RADIUS) return true;
    }
  }
  return false;
}

int estimate(Cell from, Cell to) {
  int dx = std::abs(from.first - to.first), dy = std::abs(from.second - to.second);
  return STRAIGHT * std::abs(dx - dy) + DIAGONAL * std::min(dx, dy);
}

std::vector<Cell> findPath(Cell start, Cell goal, int frame, sightline::Log& log) {
  std::map<Cell, int> g = {{start, 0}};
  std::map<Cell, Cell> parent;
  std::set<std::pair<int, Cell>> open = {{estimate(start, goal), start}};
  std::vector<Cell> path;
  log.searchStart(frame, "enemy", start, goal);
  log.searchOpen(frame, "enemy", start, 0, estimate(start, goal) / 1000.0);
  while (!open.empty()) {
    Cell here = open.begin()->second;
    open.erase(open.begin());
    log.searchExpand(frame, "enemy", here, g[here] / 1000.0, estimate(here, goal) / 1000.0);
    if (here == goal) {
      for (path = {goal}; path.front() != start;) path.insert(path.begin(), parent[path.front()]);
      break;
    }
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        Cell next = {here.first + dx, here.second + dy};
        if (isWall(next.first, next.second)) continue;
        int cost = g[here] + (dx && dy ? DIAGONAL : STRAIGHT), h = estimate(next, goal);
        if (g.count(next) && g[next] <= cost) continue;
        open.erase({g[next] + h, next});
        open.insert({cost + h, next});
        g[next] = cost;
        parent[next] = here;
        log.searchOpen(frame, "enemy", next, cost / 1000.0, h / 1000.0, here);
      }
    }
  }
  log.searchPath(frame, "enemy", path);
  return path;
}

void show(Point enemy, Point player) {
  std::vector<std::string> rows = TILES;
  rows[cellOf(player).second][cellOf(player).first] = 'P';
  rows[cellOf(enemy).second][cellOf(enemy).first] = 'E';
  std::cout << "\033[H\033[J";
  for (const std::string& row : rows) std::cout << row << '\n';
  std::cout.flush();
  std::this_thread::sleep_for(std::chrono::microseconds(1000000 / 60));
}

int main(int count, char** arguments) {
  std::set<std::string> words(arguments + 1, arguments + count);
  bool live = words.erase("--live");
  sightline::Log log(words.empty() ? "run.jsonl" : *words.begin());
  log.map(TILES, TILE).title("Chase");

  Point enemy = centreOf({3, 5}), player = centreOf({12, 4});
  std::vector<Cell> path;
  for (int frame = 1; frame <= FRAMES; frame++) {
    if (player.x < centreOf({17, 4}).x) player.x += 1;
    log.agent(frame, "player", player.x, player.y).radius(RADIUS);

    if (path.empty() && cellOf(enemy) != cellOf(player)) path = findPath(cellOf(enemy), cellOf(player), frame, log);
    if (path.empty()) {
      log.agent(frame, "enemy", rounded(enemy.x), rounded(enemy.y)).target(nullptr);
    } else {
      Point target = centreOf(path.front());
      double dx = target.x - enemy.x, dy = target.y - enemy.y, distance = std::hypot(dx, dy);
      Point next = distance <= SPEED ? target : Point{enemy.x + SPEED * dx / distance, enemy.y + SPEED * dy / distance};
      if (!touchesWall(next)) enemy = next;
      if (distance <= SPEED) path.erase(path.begin());
      log.agent(frame, "enemy", rounded(enemy.x), rounded(enemy.y)).target(target).radius(RADIUS);
    }
    if (live) show(enemy, player);
  }
}
