ahead = None


def think(tank):
    global ahead
    if ahead is None:
        ahead = tank.path()
    if len(ahead) > 1 and tank.distance_to(ahead[0]) < 1:
        ahead.pop(0)
    tank.draw_point(ahead[0])
    tank.move(tank.heading_to(ahead[0]), tank.distance_to(ahead[0]))
