package org.sightline.behaviour;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.Circumnavigate;
import org.sightline.world.Pathfind;
import org.sightline.world.Settings;

/** A patroller on its way back to its path, which it takes up again once it has a clear run. */
record Homing(Follower follower, Cell home, Chaser chaser) implements Mind {
  private static final Listing CODE = new Listing("back to the path");
  private static final Line CLEAR =
      CODE.step(
          "if the nearest tile has a clear run: follow",
          "There is a clear run to {0}, the nearest tile of its path, so it takes up its patrol"
              + " again.");
  private static final Line BLOCKED =
      CODE.step(
          "else find a way to the path",
          "No clear run to its path: {0} is in the way. It finds a way round, to {1}.");

  static Homing to(Follower follower, Turn turn) {
    Stream<Cell> withRoom =
        follower.course().scanOrder().stream()
            .filter(tile -> turn.solids().fits(turn.scenario().centreOf(tile), turn.radius()));
    Cell home = nearest(turn, withRoom).orElse(follower.course().tiles().get(0));
    return new Homing(
        follower, home, Pathfinding.of(Settings.with(Pathfind.DEFAULTS, "smooth", true)));
  }

  private static Optional<Cell> nearest(Turn turn, Stream<Cell> tiles) {
    return tiles.min(
        Comparator.comparingDouble(tile -> turn.scenario().centreOf(tile).distanceTo(turn.at())));
  }

  @Override
  public Mind think(Turn turn) {
    Cell nearest = nearest(turn, follower.course().scanOrder().stream()).orElseThrow();
    Run run = turn.run(turn.at(), turn.scenario().centreOf(nearest));
    if (run.isClear()) {
      turn.step(CLEAR, nearest);
      return follower;
    }
    turn.step(BLOCKED, run, home);
    // With this radius the tank touches its target only on the very centre of the tile.
    Target tile = new Target("its path", turn.scenario().centreOf(home), -turn.radius(), false);
    Chaser next = turn.inside(() -> chaser.chase(turn, tile));
    // A chase off the grid can end where no plan on the grid leads out.
    boolean offGrid = turn.status() == Status.UNREACHABLE && next instanceof Pathfinding;
    return new Homing(
        follower, home, offGrid ? Circumnavigation.of(Circumnavigate.DEFAULTS) : next);
  }

  @Override
  public Listing listing() {
    return CODE;
  }

  @Override
  public Optional<Chaser> chasing() {
    return Optional.of(chaser);
  }

  @Override
  public boolean isEndless() {
    return true;
  }
}
