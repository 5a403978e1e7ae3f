package org.sightline.topic.circumnavigate;

import java.util.stream.IntStream;
import org.sightline.algorithm.outline.Ring;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.world.Layer;

/** A {@code bug2} tank's line from start to goal, its outline, and its hit and leave points. */
public final class Bug2Overlay {
  private Bug2Overlay() {}

  public static void sketch(Sketch sketch, Bug2Chaser chaser) {
    sketch.offer(Layer.OUTLINE, Layer.GOAL_LINE, Layer.TRAIL);
    Segment line = chaser.line();
    if (line != null) {
      sketch.line(Role.GOAL_LINE, line.from(), line.to());
    }
    Bug2Chaser.Trip trip = chaser.trip();
    if (trip != null) {
      Ring ring = trip.hit().ring();
      sketch.polyline(
          Role.OUTLINE, IntStream.rangeClosed(0, ring.size()).mapToObj(ring::corner).toList());
    }
    for (Bug2Chaser.Mark mark : chaser.marks()) {
      sketch.disc(Role.CORNER, mark.at(), sketch.px(4));
      sketch.label(Role.CORNER_MARK, mark.at(), sketch.px(5), mark.hit() ? "hit" : "leave");
    }
  }
}
