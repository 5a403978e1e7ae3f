package org.sightline.topic.circumnavigate;

import java.util.stream.IntStream;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.topic.circumnavigate.outline.Ring;

/** A {@code bug2} tank's line from start to goal, its outline, and its hit and leave points. */
final class Bug2Overlay {
  private Bug2Overlay() {}

  static void sketch(Sketch sketch, Bug2Chaser chaser) {
    Segment line = chaser.line();
    if (line != null) {
      sketch.line(CircumnavigateRoles.GOAL_LINE, line.from(), line.to());
    }
    Bug2Chaser.Trip trip = chaser.trip();
    if (trip != null) {
      Ring ring = trip.hit().ring();
      sketch.polyline(
          Roles.OUTLINE, IntStream.rangeClosed(0, ring.size()).mapToObj(ring::corner).toList());
    }
    for (Bug2Chaser.Mark mark : chaser.marks()) {
      sketch.disc(CircumnavigateRoles.CORNER, mark.at(), sketch.px(4));
      sketch.label(
          CircumnavigateRoles.CORNER_MARK, mark.at(), sketch.px(5), mark.hit() ? "hit" : "leave");
    }
  }
}
