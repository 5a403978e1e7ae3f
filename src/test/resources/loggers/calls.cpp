// Makes the calls of every-call.jsonl, and then logs the values that only C++ has.
#include "sightline_log.hpp"

#include <chrono>
#include <clocale>
#include <limits>
#include <thread>
#include <vector>

struct Vector { float x, y; };
enum class State { Idle, Flee };

int main(int count, char** arguments) {
  std::setlocale(LC_ALL, "");
  const double infinity = std::numeric_limits<double>::infinity();
  const char tiles[2][3] = {{'.', '.', '#'}, {'#', '.', '.'}};
  int numbers[2][2] = {{0, 1}, {2, 0}};
  std::vector<std::pair<int, int>> cells = {{0, 0}, {1, 1}};

  sightline::Log log(arguments[1]);
  log.map(tiles, 32);
  log.map(numbers, 0.5).walls({1, 2}).origin({-8, 4}).yUp().radians().title("Yard");
  log.map().shapes(std::vector<std::vector<int>>{{0, 0, 4, 2}}).mapFile("yard.tmx").picture("yard.png");
  log.agent(0, std::string("enemy"), 1.5f, -2);
  log.agent(1, "enemy", 1234.25, 16).heading(90.5).var("waypoint", 2u).target(3, 4).state("chase").say("hello")
      .radius(8).var("seen", true).var("mode", 'x');
  log.agent(2, 7, 0, 0).target(nullptr).state(nullptr).teleport().var("mode", nullptr);
  log.agent(3, "enemy", -std::numeric_limits<double>::quiet_NaN(), infinity).heading(-infinity);
  log.say(3, "a \"b\"", "back\\slash\nline\ttab\x01 é 敵 😀 100%");
  log.line(4, "enemy", {0, 1}, {2.5, 3}, "probe");
  log.path(4, "enemy", {{0, 1}, {2, 3}, {4, 5}});
  log.circle(4, "enemy", Vector{1, 2}, 3.5, "range");
  log.box(4, "enemy", {1, 2, 3, 4});
  log.point(4, "enemy", {1, 2});
  log.cell(4, "enemy", {1, 0});
  log.label(4, "enemy", 12, {1, 2}, "notes");
  log.searchStart(5, "enemy", cells[0], cells[1]);
  log.searchOpen(5, "enemy", cells[0], 0, 1.5);
  log.searchExpand(5, "enemy", cells[0], 0, 1.5);
  log.searchOpen(5, "enemy", cells[1], 1.5, 0, cells[0]);
  log.searchPath(5, "enemy", cells);
  log.searchPath(5, "enemy", {});
  log.tile(6, {2, 0}, '.');
  log.gone(7, "enemy");

  Vector player = {0.1f, 6};
  Vector* nobody = nullptr;
  const char* noText = nullptr;
  const char* name = "odd";
  log.agent(8, name, 1e300, 1e-7).target(&player).state(State::Flee).var("flags", std::vector<bool>{true, false});
  log.agent(9, name, 0, 0).target(nobody).state(noText);
  std::printf("logged %.1f\n", 0.5);
  std::fflush(stdout);
  if (count > 2) std::this_thread::sleep_for(std::chrono::seconds(60));
}
