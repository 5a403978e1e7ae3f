"""The repaired circumnavigation, through the tank's own senses alone."""

STRIDE = 8
corners = []


def think(tank):
    here, target = tank.position, tank.target
    if not corners:
        ahead = toward(here, target, 2 * STRIDE)
        if tank.is_clear(here, ahead):
            tank.move(tank.heading_to(target), tank.speed)
            return
        corners.extend(shorter_way(outline(tank), tank))
        tank.say(f"It has traced the outline, and has {len(corners)} points to go.")
    while len(corners) > 1 and tank.is_clear(here, corners[1]):
        corners.pop(0)
    tank.draw_point(corners[-1])
    tank.move(tank.heading_to(corners[0]), tank.distance_to(corners[0]))
    if tank.distance_to(corners[0]) <= tank.speed:
        corners.pop(0)


def toward(start, end, distance):
    return start.moved(start.heading_to(end), min(distance, start.distance_to(end)))


def outline(tank):
    """The way up to the obstacle, and the ring round it, felt out with the obstacle on the left."""
    steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]

    def point(node):
        return tank.position.moved(0, STRIDE * node[0]).moved(90, STRIDE * node[1])

    def beyond(node, way):
        after = node[0] + steps[way % 4][0], node[1] + steps[way % 4][1]
        return after if tank.is_clear(point(node), point(after)) else None

    node, lead = (0, 0), []
    while True:
        # Along whichever axis keeps it nearest to the line to the target.
        heading = tank.heading_to(tank.target)
        way = min((int(heading // 90), int(heading // 90) + 1), key=lambda way: abs(
            (tank.position.heading_to(point((node[0] + steps[way % 4][0], node[1] + steps[way % 4][1])))
             - heading + 180) % 360 - 180))
        after = beyond(node, way)
        if after is None or len(lead) > 8:
            break
        node = after
        lead.append(point(node))
    if after is not None:
        return lead, []
    ring, seen = [], set()
    way += 1
    while (node, way % 4) not in seen:
        seen.add((node, way % 4))
        ring.append(point(node))
        way, node = next((turn, after) for turn in range(way - 1, way + 3) if (after := beyond(node, turn)))
    return lead, ring


def shorter_way(traced, tank):
    """To the point of the ring that is nearest to the target, and from which it can leave."""
    lead, ring = traced
    for leave in sorted(range(len(ring)), key=lambda i: ring[i].distance_to(tank.target)):
        if tank.is_clear(ring[leave], toward(ring[leave], tank.target, 3 * STRIDE)):
            return lead + (ring[:leave + 1] if 2 * leave <= len(ring) else ring[:1] + ring[:leave - 1:-1])
    return lead
