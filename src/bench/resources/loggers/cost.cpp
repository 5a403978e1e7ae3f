// Prints the nanoseconds of a logger's call and of a bare print, a pair for each round.
#include <chrono>

#include "sightline_log.hpp"

int main() {
  const int CALLS = 50000;
  sightline::Log log("logged.jsonl");
  std::FILE* file = std::fopen("printed.jsonl", "wb");
  auto now = [] { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); };
  for (int round = 0; round < 9; round++) {
    long long began = now();
    for (int i = 0; i < CALLS; i++) {
      log.agent(i, "enemy", i * 0.37, i * 0.11).heading(i * 0.013).target(i, 80).state("chase").var("waypoint", i & 3);
    }
    long long between = now();
    for (int i = 0; i < CALLS; i++) {
      std::fprintf(file,
                   "{\"frame\":%d,\"agent\":\"enemy\",\"at\":[%.12g,%.12g],\"heading\":%.12g,"
                   "\"target\":[%d,80],\"state\":\"chase\",\"vars\":{\"waypoint\":%d}}\n",
                   i, i * 0.37, i * 0.11, i * 0.013, i, i & 3);
    }
    std::printf("cost %lld %lld\n", (between - began) / CALLS, (now() - between) / CALLS);
  }
}
