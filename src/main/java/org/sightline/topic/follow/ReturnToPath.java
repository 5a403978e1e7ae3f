package org.sightline.topic.follow;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.detour.Circumnavigation;
import org.sightline.topic.search.controller.Pathfinding;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Pathfind;

/**
 * Takes a patrolling tank back to its path, and hands over to the follower once there is a clear
 * run.
 */
public record ReturnToPath(Follower follower, Cell home, Chaser chaser) implements Controller {
  private static final Listing CODE = new Listing("back to the path");
  private static final Line CLEAR =
      CODE.step(
          "if the nearest tile has a clear run: follow",
          "There is a clear run to {0}, the nearest tile of its path, so it resumes its patrol.");
  private static final Line BLOCKED =
      CODE.step(
          "else find a way to the path",
          "No clear run to its path: {0} is in the way. It finds a way round, to {1}.");

  public static ReturnToPath to(Follower follower, AgentContext context) {
    Stream<Cell> withRoom =
        follower.followed().scanOrder().stream()
            .filter(
                tile ->
                    context.obstacles().fits(context.scenario().centreOf(tile), context.radius()));
    Cell home = nearest(context, withRoom).orElse(follower.followed().tiles().get(0));
    return new ReturnToPath(follower, home, Pathfinding.of(Pathfind.DEFAULTS.withSmooth(true)));
  }

  private static Optional<Cell> nearest(AgentContext context, Stream<Cell> tiles) {
    return tiles.min(
        Comparator.comparingDouble(
            tile -> context.scenario().centreOf(tile).distanceTo(context.at())));
  }

  @Override
  public Controller update(AgentContext context) {
    Cell nearest = nearest(context, follower.followed().scanOrder().stream()).orElseThrow();
    ClearanceTest run = context.senses().testRunTo(context.scenario().centreOf(nearest));
    if (run.isClear()) {
      context.step(CLEAR, nearest);
      return follower;
    }
    context.step(BLOCKED, run, home);
    // With this radius the tank touches its target only on the very centre of the tile.
    Target tile =
        new Target("its path", context.scenario().centreOf(home), -context.radius(), false);
    Chaser next = context.log().inside(() -> chaser.chase(context, tile));
    // A chase off the grid can end where no plan on the grid leads out.
    boolean offGrid = context.log().status() == Status.UNREACHABLE && next instanceof Pathfinding;
    return new ReturnToPath(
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

  @Override
  public Controller afterMapChange() {
    return new ReturnToPath(follower, home, chaser.afterMapChange());
  }
}
