package org.sightline.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.FollowPath;
import org.sightline.world.Settings;

/**
 * {@code follow-path} with its faults mended: the path is ordered, so the tank knows which tile is
 * next and on which side to look for it.
 *
 * @param direction 1 along the order painted, -1 on the way back
 * @param found whether the sweep for the target is over
 */
public record ImprovedFollower(
    FollowPath settings, Course course, int target, int direction, boolean found, @Nullable Arc arc)
    implements Follower {
  private static final Listing CODE = new Listing("follow-path, improved");
  private static final Course.Spawn SPAWN = Course.Spawn.in(CODE);
  private static final Line UNDER_WAY =
      CODE.step(
          "if the target is reached", "The target {0} is not reached: its centre is {1~} px away.");
  private static final Line NEXT =
      CODE.step(
          "  look for the next tile in order",
          "The tank is on the centre of {0}; the next tile of the path is {1}.");
  private static final Line LAP =
      CODE.or("{0} is the last tile of a loop, so the next is the first, {1}.");
  private static final Line GO_BACK =
      CODE.or("{0} is the end of the path, so it goes back the way it came, to {1}.");
  private static final Line ONLY_TILE =
      CODE.or("{0} is the path's only tile, so the tank stays on it.");
  public static final Line TOUCHED =
      CODE.text("while looking")
          .step(
              "  if the probe touches it: target it",
              "By the {1} test the probe touches {0}, so that is the target.");
  public static final Line ACROSS_GAP =
      CODE.step(
          "  else if facing it: target it anyway",
          "The tank faces {0}, though the {1} test finds no touch. It knows the order, so it drives"
              + " there anyway.");
  private static final Line SWEEP =
      CODE.step(
          "  else sweep toward its side",
          "The probe misses {0}, which lies to the {1}, so turn {2~}° {3}.");
  private static final Steering STEERING = Steering.in(CODE, "", "the target");

  static ImprovedFollower of(FollowPath settings, Course course) {
    return new ImprovedFollower(settings, course, NO_TARGET, 1, true, null);
  }

  @Override
  public Mind think(Turn turn) {
    ImprovedFollower mind =
        target == NO_TARGET
            ? new ImprovedFollower(settings, course, course.spawn(turn, SPAWN), 1, true, null)
            : this;
    if (mind.found && !turn.at().equals(mind.centre(turn))) {
      turn.step(UNDER_WAY, mind.tile(), turn.at().distanceTo(mind.centre(turn)));
    } else if (course.tiles().size() == 1) {
      turn.step(ONLY_TILE, mind.tile());
      return mind;
    } else {
      mind = (mind.found ? mind.next(turn) : mind).look(turn);
    }
    if (mind.found) {
      STEERING.approach(turn, mind.centre(turn), mind.tile());
    }
    return mind;
  }

  private ImprovedFollower next(Turn turn) {
    int way = course.at(target + direction).isPresent() ? direction : -direction;
    int index = Math.floorMod(target + way, course.tiles().size());
    turn.step(
        way != direction ? GO_BACK : index != target + way ? LAP : NEXT,
        tile(),
        course.tiles().get(index));
    return new ImprovedFollower(settings, course, index, way, false, arc);
  }

  private ImprovedFollower look(Turn turn) {
    ProbeTest test = ProbeTest.of(turn, settings, tile());
    double angle = Steering.angleTo(turn, centre(turn));
    Arc swept = Arc.resumed(arc, turn.body());
    if (test.hit() || angle == 0) {
      Course.announce(turn, tile());
      turn.step(
          test.hit() ? TOUCHED : ACROSS_GAP, test, Settings.spelling(settings.intersection()));
      return new ImprovedFollower(settings, course, target, direction, true, swept);
    }
    double by = Math.copySign(Math.min(Math.abs(angle), turn.tank().turnRate()), angle);
    turn.face(turn.heading() + by);
    turn.step(SWEEP, test, angle > 0 ? "right" : "left", Math.abs(by), Steering.sense(angle));
    return new ImprovedFollower(settings, course, target, direction, false, swept.widened(by));
  }

  private Cell tile() {
    return course.tiles().get(target);
  }

  private Point centre(Turn turn) {
    return turn.scenario().centreOf(tile());
  }

  @Override
  public Listing listing() {
    return CODE;
  }
}
