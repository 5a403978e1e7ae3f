package org.sightline.topic.code;

import org.sightline.algorithm.search.student.TankCall;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.trace.Step;

/** The rays that a student's behaviour has cast in this frame, and what it has drawn. */
public final class OwnOverlay {
  private OwnOverlay() {}

  public static void sketch(Sketch sketch, Moment moment) {
    for (Step step : moment.stepsSoFar()) {
      step.subject(Shown.class).ifPresent(shown -> draw(sketch, shown));
    }
  }

  private static void draw(Sketch sketch, Shown shown) {
    Point from = shown.line().from();
    Point to = shown.line().to();
    switch (shown.call().kind()) {
      case LINE -> sketch.line(CodeRoles.OWN_LINE, from, to);
      case POINT -> sketch.disc(CodeRoles.OWN_POINT, from, sketch.px(4.5));
      case LABEL -> sketch.tag(CodeRoles.OWN_LABEL, from, shown.call().text());
      default -> {
        sketch.line(shown.blocked() ? CodeRoles.BLOCKED_RAY : CodeRoles.RAY, from, to);
        if (shown.blocked() && shown.call().kind() == TankCall.Kind.RAY) {
          sketch.cross(CodeRoles.BLOCKED_RAY, to);
        }
      }
    }
  }
}
