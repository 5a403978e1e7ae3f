package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.Obstacles;

/**
 * Finds each agent a place where it overlaps no obstacle, and no agent that was placed before it.
 */
public final class SpawnFinder {
  private final Scenario scenario;
  private final Obstacles obstacles;
  private final List<Agent> placed;

  public SpawnFinder(Scenario scenario, List<Agent> placed) {
    this.scenario = scenario;
    this.obstacles = new Obstacles(scenario);
    this.placed = new ArrayList<>(placed);
  }

  /**
   * Leaves an agent where it is if there is room, and otherwise moves it to the centre of the
   * nearest cell that has room.
   */
  public Agent settle(Agent agent) {
    Agent settled = hasRoom(agent, agent.at()) ? agent : Items.movedTo(agent, nearest(agent));
    placed.add(settled);
    return settled;
  }

  private Point nearest(Agent agent) {
    Tiles map = scenario.tiles();
    Point from = scenario.bounds().nearestTo(agent.at());
    Cell middle = scenario.cellAt(from);
    Point best = null;
    double least = Double.POSITIVE_INFINITY;
    int lastRing = Math.max(map.width(), map.height());
    for (int ring = 0; ring <= lastRing && (ring - 0.5) * scenario.tileSize() < least; ring++) {
      Cancellation.check();
      // From the bottom right, so that a tie goes to the east or the south.
      for (int dx = ring; dx >= -ring; dx--) {
        for (int dy = ring; dy >= -ring; dy -= Math.abs(dx) == ring ? 1 : 2 * ring) {
          if (!map.isWall(middle.x() + dx, middle.y() + dy)) {
            Point centre = scenario.centreOf(new Cell(middle.x() + dx, middle.y() + dy));
            if (centre.distanceTo(from) < least && hasRoom(agent, centre)) {
              best = centre;
              least = centre.distanceTo(from);
            }
          }
        }
      }
    }
    if (best == null) {
      throw new EditRefused(
          "there is no room for %s \"%s\" with its radius of %s px"
              .formatted(Items.kind(agent), agent.id(), Settings.plain(agent.radius())));
    }
    return best;
  }

  private boolean hasRoom(Agent agent, Point at) {
    return placed.stream().allMatch(o -> o.at().distanceTo(at) >= o.radius() + agent.radius())
        && obstacles.fits(at, agent.radius());
  }
}
