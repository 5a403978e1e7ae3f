package org.sightline.behaviour;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.segments.BoxesMethod;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.FollowPath;
import org.sightline.world.Settings;

/**
 * {@code follow-path} as first described: the path is an unordered set of tiles, and the probe
 * sweeps clockwise until it finds one. Its faults are kept, and {@link FollowFaults} names them.
 *
 * @param direction 1 or -1 along the order painted, or 0 if unknown; used only to name faults
 */
public record ClassicFollower(
    FollowPath settings,
    Course course,
    int target,
    int direction,
    @Nullable Arc arc,
    @Nullable Fault fault)
    implements Follower {
  private static final Listing CODE = new Listing("follow-path, classic");
  private static final Course.Spawn SPAWN = Course.Spawn.in(CODE);
  private static final Line UNDER_WAY =
      CODE.step(
          "if the target is not reached",
          "The target {0} is not reached: its centre is {1~} px away.");
  private static final Line REACHED =
      CODE.or("The tank is on the centre of {0}, so it looks for the next tile.");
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

  static ClassicFollower of(FollowPath settings, Course course) {
    return new ClassicFollower(settings, course, NO_TARGET, 0, null, null);
  }

  @Override
  public Mind think(Turn turn) {
    int index = target == NO_TARGET ? course.spawn(turn, SPAWN) : target;
    Cell tile = course.tiles().get(index);
    Point centre = turn.scenario().centreOf(tile);
    if (!turn.at().equals(centre)) {
      turn.step(UNDER_WAY, tile, turn.at().distanceTo(centre));
      STEERING.approach(turn, centre, tile);
      return new ClassicFollower(settings, course, index, direction, arc, fault);
    }
    turn.step(REACHED, tile);
    Arc swept = Arc.resumed(arc, turn.body());
    List<ProbeTest> tests = new ArrayList<>();
    Cell found = scan(turn, tests);
    Fault misjudged = FAULTS.ofTests(turn, tests, fault);
    if (found == null) {
      double rate = turn.tank().turnRate();
      turn.face(turn.heading() + rate);
      turn.step(SWEEP, rate, swept.degrees() + rate);
      Fault named = FAULTS.ofSweep(turn, swept.degrees(), misjudged);
      return new ClassicFollower(settings, course, index, direction, swept.widened(rate), named);
    }
    Course.announce(turn, found);
    FollowFaults.Move move =
        new FollowFaults.Move(course, index, direction, course.placesTo(index, found));
    return new ClassicFollower(
        settings,
        course,
        move.to(),
        move.newDirection(),
        swept,
        FAULTS.ofMove(turn, move, settings, misjudged));
  }

  /** The first tile that the probe touches and the body does not. */
  private @Nullable Cell scan(Turn turn, List<ProbeTest> tests) {
    double reach = turn.radius() + settings.sight();
    for (Cell tile : course.scanOrder()) {
      double distance = turn.scenario().boxOf(tile).distanceTo(turn.at());
      // Only the boxes test reaches past the probe's end, and by less than this.
      if (distance > reach + settings.sight() / BoxesMethod.BOXES) {
        turn.step(OUT_OF_REACH, tile, distance, reach);
        continue;
      }
      ProbeTest test = ProbeTest.of(turn, settings, tile);
      boolean underBody = distance <= turn.radius();
      turn.step(
          !test.hit() ? MISSED : underBody ? UNDER_BODY : FOUND,
          test,
          Settings.spelling(settings.intersection()));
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
