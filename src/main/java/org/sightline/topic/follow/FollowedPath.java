package org.sightline.topic.follow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.TankLog;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.PaintedPath;
import org.sightline.world.behaviour.FollowPath;

/**
 * A painted path as a follower uses it.
 *
 * @param tiles the tiles in the order painted
 * @param scanOrder each tile once, row by row from the top left
 */
public record FollowedPath(List<Cell> tiles, boolean loop, List<Cell> scanOrder) {
  static final String ARRIVED = "Arrived: {0} is the end of the path, so the tank stops there.";

  /** The rows of pseudocode for picking the first target. */
  record Spawn(Line nearer, Line farther, Line chosen) {
    static Spawn in(Listing code) {
      return new Spawn(
          code.text("at spawn, for each tile, row by row")
              .step(
                  "  keep it if it is the nearest yet",
                  "Tile {0} is {1~} px away, the nearest so far."),
          code.or("Tile {0} is {1~} px away, no nearer than {2} at {3~} px."),
          code.step(
              "  target ← the nearest tile",
              "The first target is {0}, the nearest tile, {1~} px away."));
    }
  }

  public static FollowedPath of(PaintedPath path) {
    List<Cell> painted = path.tiles();
    return new FollowedPath(
        IntStream.range(0, painted.size())
            .filter(i -> i == 0 || !painted.get(i).equals(painted.get(i - 1)))
            .mapToObj(painted::get)
            .toList(),
        path.loop(),
        painted.stream()
            .distinct()
            .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
            .toList());
  }

  /** The path in the direction that a tank will follow it, and the index of its first target. */
  record Start(FollowedPath path, int target) {}

  /**
   * Announces the nearest tile as the first target. The path is turned round for a tank that is to
   * stop at the end and yet starts on the last tile.
   */
  Start start(AgentContext context, Spawn lines, FollowPath settings) {
    Cell nearest = nearest(context, lines);
    FollowedPath ahead = stopsAt(tiles.indexOf(nearest), settings) ? reversed() : this;
    return new Start(ahead, ahead.tiles.indexOf(nearest));
  }

  private Cell nearest(AgentContext context, Spawn lines) {
    Cell nearest = scanOrder.get(0);
    double least = Double.POSITIVE_INFINITY;
    for (Cell tile : scanOrder) {
      double distance = context.at().distanceTo(context.scenario().centreOf(tile));
      context.step(
          distance < least ? lines.nearer() : lines.farther(), tile, distance, nearest, least);
      if (distance < least) {
        nearest = tile;
        least = distance;
      }
    }
    announce(context.log(), nearest);
    context.step(lines.chosen(), nearest, least);
    return nearest;
  }

  private FollowedPath reversed() {
    List<Cell> reversed = new ArrayList<>(tiles);
    Collections.reverse(reversed);
    return new FollowedPath(List.copyOf(reversed), loop, scanOrder);
  }

  /** Whether a tank with these settings has arrived once it is on the tile at this index. */
  boolean stopsAt(int index, FollowPath settings) {
    return settings.stopAtEnd() && !loop && index == tiles.size() - 1;
  }

  static void announce(TankLog log, Cell target) {
    log.emit(log.event(EventType.TARGET).with("tile", target));
  }

  /** Returns the tile at an index, which on a loop may have run past either end. */
  Optional<Cell> at(int index) {
    return loop || (index >= 0 && index < tiles.size())
        ? Optional.of(tiles.get(Math.floorMod(index, tiles.size())))
        : Optional.empty();
  }

  /**
   * Returns how many places along the path a tile is from an index, by the shortest way. A tile
   * behind gives a negative number.
   */
  int placesTo(int from, Cell tile) {
    for (int places = 0; ; places++) {
      for (int signed : new int[] {places, -places}) {
        if (at(from + signed).equals(Optional.of(tile))) {
          return signed;
        }
      }
    }
  }
}
