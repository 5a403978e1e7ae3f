package org.sightline.simulation.behaviour;

import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.terrain.Blocker;

/**
 * The one unit in which a tank's narration gives positions, and in which the rulers count while
 * that tank is watched.
 */
public record PositionUnit(Tank tank, int tileSize) {
  /** Whether a tank thinks in cells. Any other tank thinks in pixels. */
  public static boolean isCellsFor(Tank tank) {
    return tank.behaviour().andParts().stream()
        .anyMatch(
            part ->
                (part instanceof Pathfind options && options.over() == Over.GRID)
                    || part instanceof Flow
                    || part instanceof Cooperate
                    || part instanceof FollowPath);
  }

  /** Names what is in the way. In pixels, a wall tile is placed by its centre. */
  public String name(Blocker blocker) {
    return blocker instanceof Blocker.Wall wall && !isCellsFor(tank)
        ? "the wall at "
            + Narration.measured(
                new Point(wall.cell().x() + 0.5, wall.cell().y() + 0.5).times(tileSize))
            + " px"
        : blocker.toString();
  }

  /** Returns a point as a fact for a sentence: the point itself, or the cell that holds it. */
  public Object name(Point point) {
    return isCellsFor(tank)
        ? "cell "
            + new Cell(
                (int) Math.floor(point.x() / tileSize), (int) Math.floor(point.y() / tileSize))
        : point;
  }
}
