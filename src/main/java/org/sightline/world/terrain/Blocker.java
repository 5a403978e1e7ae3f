package org.sightline.world.terrain;

import org.sightline.api.Cell;
import org.sightline.geometry.Point;

/** The part of the obstacles that is in the way. It prints as the narration would name it. */
public sealed interface Blocker {
  /** The id of the obstacle round a scenario's own mesh, which no shape can have. */
  String OFF_THE_MESH = "";

  /** A tile of a door. */
  record ShutDoor(String id, Cell cell) implements Blocker {
    @Override
    public String toString() {
      return "the shut door \"" + id + "\"";
    }
  }

  /** A wall tile. */
  record Wall(Cell cell) implements Blocker {
    @Override
    public String toString() {
      return "the wall at cell " + cell;
    }
  }

  /** A polygon obstacle, and a point of the polygon that is near the blocked run. */
  record Obstacle(String id, Point near) implements Blocker {
    @Override
    public String toString() {
      return id.equals(OFF_THE_MESH) ? "the edge of the mesh" : "the shape \"" + id + "\"";
    }
  }

  /** Everything outside the map. */
  record Outside() implements Blocker {
    @Override
    public String toString() {
      return "the edge of the map";
    }
  }
}
