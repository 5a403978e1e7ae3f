"""Prints the nanoseconds of a logger's call and of a bare print, a pair for each round."""

import time

from sightline_log import Log

CALLS = 50_000
log = Log("logged.jsonl")
with open("printed.jsonl", "w") as file:
    for _ in range(9):
        began = time.perf_counter_ns()
        for i in range(CALLS):
            log.agent(i, "enemy", i * 0.37, i * 0.11, heading=i * 0.013, target=(i, 80), state="chase", waypoint=i & 3)
        between = time.perf_counter_ns()
        for i in range(CALLS):
            print(
                f'{{"frame":{i},"agent":"enemy","at":[{i * 0.37},{i * 0.11}],"heading":{i * 0.013},'
                f'"target":[{i},80],"state":"chase","vars":{{"waypoint":{i & 3}}}}}',
                file=file,
            )
        print("cost", (between - began) // CALLS, (time.perf_counter_ns() - between) // CALLS)
