package org.sightline.session.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Direction;
import org.sightline.world.Item;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;

/** Naming, moving, copying and deleting what stands on the map. */
public final class Items {
  private Items() {}

  /** What messages and the Undo menu call this kind of item. */
  public static String kind(Item item) {
    return item instanceof PaintedPath ? "path" : item.recordType().noun();
  }

  /** Returns the first id that no item has. For the prefix "t" it tries t1, t2 and so on. */
  public static String freeId(Scenario scenario, String prefix) {
    Set<String> taken = scenario.items().stream().map(Item::id).collect(Collectors.toSet());
    int number = 1;
    while (taken.contains(prefix + number)) {
      number++;
    }
    return prefix + number;
  }

  public static Tank newTank(Scenario scenario, Point at) {
    return Tank.of(freeId(scenario, "t"), at, Pathfind.DEFAULTS)
        .withRadius(fittedRadius(scenario, Tank.DEFAULTS))
        .withPane(scenario.compare() && scenario.tanks().stream().anyMatch(Tank::pane));
  }

  public static Player newPlayer(Scenario scenario, Point at) {
    return Player.of(freeId(scenario, "p"), at).withRadius(fittedRadius(scenario, Player.DEFAULTS));
  }

  /**
   * Returns a radius that suits the map. Where tiles are small, as in many imported maps, a body of
   * the usual size would not fit between walls.
   */
  private static double fittedRadius(Scenario scenario, Agent agent) {
    double share = Math.min(1, (double) scenario.tileSize() / Scenario.DEFAULTS.tileSize());
    return Math.max(1, agent.radius() * share);
  }

  public static Shape newShape(Scenario scenario, List<Point> corners) {
    return new Shape(freeId(scenario, "s"), corners);
  }

  /** Returns the selected player, or else the scenario's only player. */
  public static Optional<Player> playerInHand(Scenario scenario, @Nullable String selected) {
    List<Player> players = scenario.players();
    return players.stream()
        .filter(player -> players.size() == 1 || player.id().equals(selected))
        .findFirst();
  }

  public static Agent movedTo(Agent agent, Point at) {
    return agent.withAt(at);
  }

  public static Tank facing(Tank tank, double heading) {
    return tank.withHeading(heading);
  }

  /** Turns a tank. Positive degrees are clockwise on the screen. */
  public static Tank turned(Tank tank, double degrees) {
    double heading = Snap.sum(tank.heading(), degrees);
    return facing(tank, Snap.sum(heading, -360 * Math.floor(heading / 360)));
  }

  /** Returns a copy of an item with an id of its own, beside the original where there is room. */
  public static Item copy(Scenario scenario, Item item) {
    if (item instanceof Agent agent) {
      String id = freeId(scenario, agent instanceof Tank ? "t" : "p");
      return new SpawnFinder(scenario, scenario.agents()).settle(agent).withId(id);
    }
    if (item instanceof Shape shape) {
      return copyBeside(scenario, newShape(scenario, shape.points()));
    }
    return item.withId(freeId(scenario, kind(item)));
  }

  private static Shape copyBeside(Scenario scenario, Shape shape) {
    for (int move = 0; move < 8; move++) {
      // Diagonals first: a copy that is offset both ways is the easiest to see.
      Direction way = Direction.of((move + 4) % 8);
      Shape copy = Shapes.moved(shape, new Point(way.dx, way.dy).times(scenario.tileSize()));
      if (ScenarioCheck.firstProblem(scenario.with(copy)).isEmpty()) {
        return copy;
      }
    }
    return shape;
  }

  /** Deletes these items, and clears every setting that names one of them. */
  public static Scenario delete(Scenario scenario, Set<String> ids) {
    return scenario.withItems(
        scenario.items().stream()
            .filter(item -> !ids.contains(item.id()))
            .map(item -> LostReferences.forget(item, ids))
            .toList());
  }

  /** A point some cells ahead of the tank at which there is room for it. */
  public static Point freePointAhead(Scenario scenario, Tank tank) {
    Point ahead = tank.at().moved(tank.heading(), 4.0 * scenario.tileSize());
    Tank there = tank.withAt(scenario.bounds().grown(-0.5).nearestTo(ahead));
    return new SpawnFinder(scenario, List.of(tank)).settle(there).at();
  }
}
