"""Makes the calls of every-call.jsonl, and then logs the values that only Python has."""

import enum
import fractions
import sys
import time

sys.path.insert(0, ".")
from sightline_log import Log

log = Log(sys.argv[1])
log.map([list("..#"), "#.."], tile_size=32)
log.map([[0, 1], [2, 0]], 0.5, walls={1, 2}, origin=(-8, 4), y_up=True, radians=True, title="Yard")
log.map(shapes=[(0, 0, 4, 2)], map_file="yard.tmx", picture="yard.png")
log.agent(0, "enemy", 1.5, -2)
details = dict(heading=90.5, target=(3, 4), state="chase", say="hello", radius=8)
log.agent(1, "enemy", 1234.25, 16, **details, waypoint=2, seen=True, mode="x")
log.agent(2, 7, 0, 0, target=None, state=None, teleport=True, mode=None)
log.agent(3, "enemy", float("nan"), float("inf"), heading=float("-inf"))
log.say(3, 'a "b"', "back\\slash\nline\ttab\x01 é 敵 😀 100%")
log.line(4, "enemy", (0, 1), [2.5, 3], layer="probe")
log.path(4, "enemy", zip((0, 2, 4), (1, 3, 5)))
log.circle(4, "enemy", (1, 2), 3.5, layer="range")
log.box(4, "enemy", (1, 2, 3, 4))
log.point(4, "enemy", (1, 2))
log.cell(4, "enemy", (1, 0))
log.label(4, "enemy", 12, (1, 2), layer="notes")
log.search_start(5, "enemy", (0, 0), (1, 1))
log.search_open(5, "enemy", (0, 0), 0, 1.5)
log.search_expand(5, "enemy", (0, 0), 0, 1.5)
log.search_open(5, "enemy", (1, 1), 1.5, 0, parent=(0, 0))
log.search_path(5, "enemy", [(0, 0), (1, 1)])
log.search_path(5, "enemy", None)
log.tile(6, (2, 0), ".")
log.gone(7, "enemy")


class Vector:
    x, y = 5.5, 6


class LikeNumpy:
    def tolist(self):
        return 2.5


class Broken:
    def __str__(self):
        raise RuntimeError


State = enum.IntEnum("State", "FLEE")
loop = []
loop.append(loop)
log.agent(8, "odd", LikeNumpy(), fractions.Fraction(1, 4), target=Vector(), state=State.FLEE, broken=Broken())
log.agent(9, "odd", 0, 0, state=3, say="\ud800", loop=loop, table={1: (2,)})
print("logged", flush=True)
if "wait" in sys.argv:
    time.sleep(60)
