package org.sightline.session.edit;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.world.Agent;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/**
 * A scenario after a stroke.
 *
 * @param spared an agent whose starting body kept some tile from becoming a wall, if any did
 */
public record Painting(Scenario scenario, @Nullable Agent spared) {
  public static Painting of(Scenario before, Stroke stroke, int cost) {
    Tiles.Editor copy = before.tiles().edit();
    stroke.paint(before.tiles(), copy, cost);
    Agent spared = null;
    if (cost == Tiles.WALL) {
      for (Agent agent : before.agents()) {
        if (restoreUnder(agent, before, copy)) {
          spared = agent;
        }
      }
    }
    Tiles tiles = copy.done();
    Tiles overDoors =
        cost == Tiles.GROUND && !before.doors().isEmpty() && !(stroke instanceof Fill)
            ? walledAlong(stroke, tiles)
            : tiles;
    return new Painting(
        Doors.erased(before.withTiles(tiles), tile -> overDoors.isWall(tile.x(), tile.y())),
        spared);
  }

  /**
   * Returns the tiles with a wall along the stroke. The eraser removes the doors that such a wall
   * would.
   */
  private static Tiles walledAlong(Stroke stroke, Tiles tiles) {
    Tiles.Editor copy = tiles.edit();
    stroke.paint(tiles, copy, Tiles.WALL);
    return copy.done();
  }

  /** Turns every wall tile into ground; costly ground and shapes stay. */
  public static Scenario withoutWalls(Scenario before) {
    Tiles map = before.tiles();
    Tiles.Editor copy = map.edit();
    for (int y = 0; y < map.height(); y++) {
      Cancellation.check();
      for (int x = 0; x < map.width(); x++) {
        if (map.isWall(x, y)) {
          copy.set(x, y, Tiles.GROUND);
        }
      }
    }
    return before.withTiles(copy.done());
  }

  private static boolean restoreUnder(Agent agent, Scenario before, Tiles.Editor copy) {
    Tiles map = before.tiles();
    Cell first = before.cellAt(agent.at().plus(-agent.radius(), -agent.radius()));
    Cell last = before.cellAt(agent.at().plus(agent.radius(), agent.radius()));
    boolean restored = false;
    for (int y = first.y(); y <= last.y(); y++) {
      for (int x = first.x(); x <= last.x(); x++) {
        if (!map.isWall(x, y)
            && copy.cost(x, y) == Tiles.WALL
            && before.boxOf(new Cell(x, y)).distanceTo(agent.at()) < agent.radius()) {
          copy.set(x, y, map.cost(x, y));
          restored = true;
        }
      }
    }
    return restored;
  }
}
