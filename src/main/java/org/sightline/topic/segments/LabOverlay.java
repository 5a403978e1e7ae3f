package org.sightline.topic.segments;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.Lab;

/** The segment lab on squared paper: the case, and what the step shown is working with. */
final class LabOverlay {
  private LabOverlay() {}

  /** Draws the case with the steps taken so far, which may be none. */
  static void sketch(Sketch sketch, Lab lab, List<Step> steps) {
    paper(sketch);
    if (lab.tile()) {
      sketch.box(SegmentsRoles.LAB_TILE, lab.box());
    }
    Segment second = lab.second();
    int edgeBegan = 0;
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).is(SegmentTests.EDGE)) {
        second = steps.get(i).fact(0, Segment.class);
        edgeBegan = i;
      }
    }
    for (int i = edgeBegan; i < steps.size(); i++) {
      working(sketch, steps.get(i), i == steps.size() - 1);
    }
    segment(sketch, SegmentsRoles.LAB_FIRST, lab.first(), "A", "B");
    if (!lab.tile() || edgeBegan > 0) {
      segment(sketch, SegmentsRoles.LAB_SECOND, second, "C", "D");
    }
  }

  /** The spacing of the paper's lines, a power of two that suits the zoom. */
  static double ruling(double scale) {
    return Math.scalb(1.0, Math.getExponent(48 / scale));
  }

  private static void paper(Sketch sketch) {
    Box visible = sketch.viewport().visible();
    double spacing = ruling(sketch.viewport().scale());
    sketch.box(Roles.GROUND, visible);
    for (double x = Math.ceil(visible.left() / spacing) * spacing;
        x < visible.right();
        x += spacing) {
      sketch.line(Roles.GRID_LINE, new Point(x, visible.top()), new Point(x, visible.bottom()));
    }
    for (double y = Math.ceil(visible.top() / spacing) * spacing;
        y < visible.bottom();
        y += spacing) {
      sketch.line(Roles.GRID_LINE, new Point(visible.left(), y), new Point(visible.right(), y));
    }
  }

  private static void segment(Sketch sketch, Role role, Segment segment, String from, String to) {
    sketch.line(role, segment.from(), segment.to());

    name(sketch, from, segment.from());
    name(sketch, to, segment.to());
  }

  private static void name(Sketch sketch, String letter, Point end) {
    sketch.label(Roles.NAME, end, sketch.px(12), Narration.fill("{0} {1}", Facts.of(letter, end)));
  }

  private static void working(Sketch sketch, Step step, boolean current) {
    if (step.is(BoxesMethod.COVER)) {
      IntStream.range(0, BoxesMethod.BOXES)
          .forEach(i -> sketch.box(Roles.WORKING, BoxesMethod.box(step.fact(0, Segment.class), i)));
    } else if (step.is(SlopeMethod.FIRST_SLOPE) || step.is(SlopeMethod.SECOND_SLOPE)) {
      Segment segment = step.fact(0, Segment.class);
      double heading = segment.from().bearingTo(segment.to());
      double far = sketch.viewport().visible().width();
      sketch.line(
          Roles.WORKING, segment.from().moved(heading, -far), segment.to().moved(heading, far));
    }
    step.subject(Box.class)
        .ifPresent(
            box -> sketch.box(current ? Roles.WORKING_NOW : SegmentsRoles.WORKING_DONE, box));
    step.subject(Point.class)
        .filter(sketch.viewport().visible()::contains)
        .ifPresent(point -> sketch.disc(Roles.WORKING_NOW, point, sketch.px(9)));
    step.subject(OrientationMethod.Side.class)
        .ifPresent(
            side ->
                sketch.area(
                    current ? Roles.WORKING_NOW : Roles.WORKING,
                    List.of(side.segment().from(), side.segment().to(), side.point())));
  }
}
