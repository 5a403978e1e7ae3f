"""Two sentries patrol a yard. Run: python3 patrol.py [--live] [FILE]"""

import math
import sys
import time

from sightline_log import Log

TILES = [
    "####################",
    "#..................#",
    "#..................#",
    "#..................#",
    "#...##.......###...#",
    "#...##.......###...#",
    "#............###...#",
    "#............###...#",
    "#..................#",
    "#..................#",
    "#..................#",
    "####################",
]
TILE = 32
FRAMES = 520
SPEED = 3  # units a frame
TURN_RATE = 5  # degrees a frame
ARRIVAL_DISTANCE = 8


class Sentry:
    def __init__(self, name: str, x: float, y: float, heading: float, route: list[tuple[int, int]]) -> None:
        self.name = name
        self.x, self.y, self.heading = x, y, heading
        self.route = route
        self.next = 0

    def update(self, frame: int, log: Log) -> None:
        if math.dist((self.x, self.y), self.route[self.next]) < ARRIVAL_DISTANCE:
            log.say(frame, self.name, f"reached waypoint {self.next + 1}")
            self.next = (self.next + 1) % len(self.route)

        target = self.route[self.next]
        wanted = math.degrees(math.atan2(target[1] - self.y, target[0] - self.x))
        turn = (wanted - self.heading + 180) % 360 - 180
        self.heading = (self.heading + max(-TURN_RATE, min(TURN_RATE, turn))) % 360
        self.x += SPEED * math.cos(math.radians(self.heading))
        self.y += SPEED * math.sin(math.radians(self.heading))

        x, y, heading = round(self.x, 2), round(self.y, 2), round(self.heading, 1)
        log.agent(frame, self.name, x, y, heading=heading, target=target, waypoint=self.next + 1)


def show(sentries: list[Sentry]) -> None:
    rows = [list(row) for row in TILES]
    for sentry in sentries:
        for number, (x, y) in enumerate(sentry.route, 1):
            rows[y // TILE][x // TILE] = str(number)
        rows[int(sentry.y // TILE)][int(sentry.x // TILE)] = sentry.name[0].upper()
    print("\033[H\033[J" + "\n".join(" ".join(row) for row in rows), flush=True)
    time.sleep(1 / 60)


def main() -> None:
    files = [argument for argument in sys.argv[1:] if argument != "--live"]
    log = Log(files[0] if files else "run.jsonl")
    log.map(TILES, tile_size=TILE, title="Patrol")

    enemy = Sentry("enemy", 80, 144, 270, [(80, 80), (240, 80), (272, 240), (240, 240), (80, 272)])
    guard = Sentry("guard", 400, 80, 0, [(544, 80), (560, 288), (384, 304), (368, 96)])
    for frame in range(1, FRAMES + 1):
        enemy.update(frame, log)
        guard.update(frame, log)
        log.path(frame, enemy.name, enemy.route, layer="route")
        log.circle(frame, enemy.name, enemy.route[enemy.next], ARRIVAL_DISTANCE, layer="arrival")
        if "--live" in sys.argv:
            show([enemy, guard])


if __name__ == "__main__":
    main()
