package org.sightline.topic.crowd;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.Tank;
import org.sightline.world.setting.Settings;
import org.sightline.world.steering.ForceType;

/** Draws a steering tank's forces: from its centre until they are added, and then head to tail. */
final class ForceOverlay {
  /** The tank's full speed is drawn this long, in screen pixels. */
  private static final double FULL_SPEED = 64;

  private static final List<Role> COLOURS =
      List.of(
          CrowdRoles.FIRST_FORCE,
          CrowdRoles.SECOND_FORCE,
          CrowdRoles.THIRD_FORCE,
          CrowdRoles.FOURTH_FORCE);
  private static final List<Role> TAGS =
      List.of(
          CrowdRoles.FIRST_FORCE_TAG,
          CrowdRoles.SECOND_FORCE_TAG,
          CrowdRoles.THIRD_FORCE_TAG,
          CrowdRoles.FOURTH_FORCE_TAG);

  private ForceOverlay() {}

  static void sketch(Sketch sketch, Moment moment, Point at) {
    List<Step> steps = moment.stepsSoFar();
    List<Steerer.Weighted> forces =
        steps.stream().flatMap(step -> step.subject(Steerer.Weighted.class).stream()).toList();
    if (forces.isEmpty()) {
      return;
    }
    Tank tank = moment.tank().orElseThrow();
    double reach = Math.max(sketch.px(FULL_SPEED), 4 * tank.radius());
    double speed = Math.max(0.01, tank.speed());
    double scale = reach / Math.max(speed / 10, greatestIn(moment));
    Point velocity = moment.tankState(moment.watched()).motion().velocity();
    arrow(sketch, CrowdRoles.VELOCITY, at, velocity.times(reach / speed));
    boolean added = steps.stream().anyMatch(step -> step.is(Steerer.SUM));
    Point tail = at;
    for (int i = 0; i < forces.size(); i++) {
      Steerer.Weighted force = forces.get(i);
      Point arrow = force.vector().times(scale);
      if (force.force().type() == ForceType.PURSUE
          || force.force().type() == ForceType.EVADE
          || (!added && i == forces.size() - 1)) {
        for (Point about : force.push().about()) {
          sketch.line(CrowdRoles.FORCE_CAUSE, at, about);
          sketch.disc(CrowdRoles.FORCE_CAUSE, about, sketch.px(4));
        }
      }
      // A force that turns straight back would hide the force before it, so it is moved aside.
      boolean back =
          added
              && i > 0
              && arrow.dot(forces.get(i - 1).vector())
                  < -0.98 * arrow.length() * forces.get(i - 1).vector().length();
      Point drawnFrom = back ? tail.plus(arrow.quarterTurned().withLength(sketch.px(9))) : tail;
      if (arrow(sketch, COLOURS.get(i % COLOURS.size()), drawnFrom, arrow)) {
        sketch.label(
            TAGS.get(i % TAGS.size()),
            drawnFrom.plus(arrow.times(added ? 0.6 : 1)),
            sketch.px(6),
            Settings.spelling(force.force().type())
                + " "
                + Narration.inColumn(force.vector().length()));
      }
      tail = added ? tail.plus(arrow) : at;
    }
    if (added
        && forces.stream().filter(force -> force.vector().length() > 0).count() > 1
        && arrow(sketch, CrowdRoles.SUM, at, tail.minus(at))) {
      sketch.label(CrowdRoles.SUM_TAG, tail, sketch.px(6), "sum");
    }
  }

  /** Returns the frame's greatest force, which sets the scale, as forces differ a hundredfold. */
  private static double greatestIn(Moment moment) {
    return moment.frameRecord().trace().ownStepsUpTo(Position.LAST).stream()
        .flatMap(step -> step.subject(Steerer.Weighted.class).stream())
        .mapToDouble(force -> force.vector().length())
        .max()
        .orElse(0);
  }

  /** Draws an arrow if it is long enough to be seen, and returns whether it was drawn. */
  private static boolean arrow(Sketch sketch, Role role, Point tail, Point arrow) {
    boolean seen = arrow.length() >= sketch.px(2);
    if (seen) {
      sketch.arrow(role, tail, tail.plus(arrow), Math.min(sketch.px(9), arrow.length()));
    }
    return seen;
  }
}
