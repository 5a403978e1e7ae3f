package org.sightline.topic.follow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.topic.segments.BoxesMethod;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.setting.Settings;

/**
 * {@code follow-path} by the original rules: the path is an unordered set of tiles, and the probe
 * sweeps clockwise until it finds one. Its faults are kept, and {@link FollowFaults} names them.
 *
 * @param direction 1 or -1 along the order painted, or 0 if unknown; used only to name faults
 */
public record OriginalFollower(
    FollowPath settings,
    FollowedPath followed,
    int target,
    int direction,
    @Nullable ProbeSweep arc,
    @Nullable Fault fault)
    implements Follower {
  private static final Listing CODE = new Listing("follow-path, original rules");
  private static final FollowedPath.Spawn SPAWN = FollowedPath.Spawn.in(CODE);
  private static final Line UNDER_WAY =
      CODE.step(
          "if the target is not reached",
          "The target {0} is not reached: its centre is {1~} px away.");
  private static final Line REACHED =
      CODE.or("The tank is on the centre of {0}, so it looks for the next tile.");
  private static final Line AT_END = CODE.or(FollowedPath.ARRIVED);
  private static final Steering STEERING = Steering.in(CODE, "  ", "its centre");
  public static final Line OUT_OF_REACH =
      CODE.text("else for each tile, row by row")
          .step(
              "  if the probe misses it: next",
              "Tile {0} is out of reach: it begins {1~} px from the tank's centre, and radius plus"
                  + " sight is {2~}.");
  private static final Line MISSED = CODE.or("By the {1} test, the probe does not touch {0}.");
  public static final Line UNDER_BODY =
      CODE.step(
          "  if the body touches it: next",
          "The probe touches {0}, but so does the body, so it does not count.");
  public static final Line FOUND =
      CODE.step(
          "  else it is the target: stop",
          "The probe touches {0} and the body does not. It is the first such tile, so it is the"
              + " target.");
  private static final Line SWEEP =
      CODE.step(
          "  if none was: turn clockwise",
          "No tile was found, so turn {0~}° clockwise to try again: {1~}° swept so far.");
  private static final FollowFaults FAULTS = new FollowFaults(CODE);

  public static OriginalFollower of(FollowPath settings, FollowedPath followed) {
    return new OriginalFollower(settings, followed, NO_TARGET, 0, null, null);
  }

  @Override
  public Controller update(AgentContext context) {
    if (target == NO_TARGET) {
      FollowedPath.Start start = followed.start(context, SPAWN, settings);
      return new OriginalFollower(settings, start.path(), start.target(), direction, arc, fault)
          .update(context);
    }
    Cell tile = followed.tiles().get(target);
    Point centre = context.scenario().centreOf(tile);
    if (!context.at().equals(centre)) {
      context.step(UNDER_WAY, tile, context.at().distanceTo(centre));
      STEERING.approach(context, centre, tile);
      return this;
    }
    if (followed.stopsAt(target, settings)) {
      context.report(Status.ARRIVED);
      context.step(AT_END, tile);
      return this;
    }
    context.step(REACHED, tile);
    ProbeSweep swept = ProbeSweep.resumed(arc, context.vehicle().body());
    List<ProbeTest> tests = new ArrayList<>();
    Cell found = scan(context, tests);
    Fault misjudged = FAULTS.ofTests(context, tests, fault);
    if (found == null) {
      double rate = context.tank().turnRate();
      context.face(context.heading() + rate);
      context.step(SWEEP, rate, swept.degrees() + rate);
      Fault named = FAULTS.ofSweep(context, swept.degrees(), misjudged);
      return new OriginalFollower(
          settings, followed, target, direction, swept.widened(rate), named);
    }
    FollowedPath.announce(context.log(), found);
    FollowFaults.Move move =
        new FollowFaults.Move(followed, target, direction, followed.placesTo(target, found));
    return new OriginalFollower(
        settings,
        followed,
        move.to(),
        move.newDirection(),
        swept,
        FAULTS.ofMove(context, move, settings, misjudged));
  }

  /** Returns the first tile that the probe touches and the body does not. */
  private @Nullable Cell scan(AgentContext context, List<ProbeTest> tests) {
    double reach = context.radius() + settings.sight();
    for (Cell tile : followed.scanOrder()) {
      double distance = context.scenario().boxOf(tile).distanceTo(context.at());
      // Only the boxes test reaches past the probe's end, and by less than this.
      if (distance > reach + settings.sight() / BoxesMethod.BOXES) {
        context.step(OUT_OF_REACH, tile, distance, reach);
        continue;
      }
      ProbeTest test = ProbeTest.of(context, settings, tile);
      boolean underBody = distance <= context.radius();
      Line touched = underBody ? UNDER_BODY : FOUND;
      context.step(test.hit() ? touched : MISSED, test, Settings.spelling(settings.intersection()));
      if (!underBody) {
        tests.add(test);
        if (test.hit()) {
          return tile;
        }
      }
    }
    return null;
  }

  @Override
  public Listing listing() {
    return CODE;
  }
}
