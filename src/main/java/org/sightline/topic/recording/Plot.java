package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.finding.Finding;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.world.Wording;
import org.sightline.world.recording.Series;

/**
 * One value from one frame to another. Each column of pixels shows the least and the greatest value
 * that fall in it, so no spike is lost.
 *
 * @param findings are shaded behind the line
 */
record Plot(Series series, int from, int to, int frame, List<Finding> findings) {
  static final double HEIGHT = 96;
  private static final double TYPE = 11;
  private static final double GUTTER = 58;

  private static Box area(Box whole) {
    return new Box(whole.left() + GUTTER, whole.top() + 7, whole.right() - 6, whole.bottom() - 18);
  }

  int frameAt(Box whole, Point at) {
    Box area = area(whole);
    return from
        + (int) Math.round((area.nearestTo(at).x() - area.left()) / area.width() * (to - from));
  }

  private double xOf(Box area, int when) {
    return area.left()
        + area.width() * (Math.max(from, Math.min(to, when)) - from) / Math.max(1, to - from);
  }

  List<Mark> marks(Box whole) {
    Box area = area(whole);
    List<Mark> marks = new ArrayList<>();
    findings.stream()
        .filter(finding -> finding.to() >= from && finding.from() <= to)
        .forEach(
            finding ->
                marks.add(
                    new Mark.Area(
                        RecordingRoles.PLOT_FINDING,
                        new Box(
                                xOf(area, finding.from()),
                                area.top(),
                                xOf(area, finding.to()) + 1,
                                area.bottom())
                            .corners())));
    marks.add(new Mark.Area(RecordingRoles.PLOT_FRAME, area.corners()));
    int first = Math.max(0, series.changeBy(from));
    int last = series.changeBy(to);
    int lowest = -1;
    int highest = -1;
    for (int change = first; change <= last; change++) {
      if (Double.isFinite(series.code(change))) {
        lowest = lowest < 0 || series.code(change) < series.code(lowest) ? change : lowest;
        highest = highest < 0 || series.code(change) > series.code(highest) ? change : highest;
      }
    }
    if (lowest >= 0) {
      double low = series.code(lowest);
      double range = series.code(highest) - low;
      // Rounding would fill the plot with the noise of a value that does not change.
      boolean isFlat = Series.say(series.value(lowest)).equals(Series.say(series.value(highest)));
      DoubleUnaryOperator yOf =
          code ->
              isFlat
                  ? area.centre().y()
                  : area.bottom() - 3 - (area.height() - 6) * (code - low) / range;
      line(area, first, last, yOf, marks);
      IntStream.of(lowest, highest)
          .limit(isFlat ? 1 : 2)
          .forEach(
              change ->
                  marks.add(
                      caption(
                          Series.say(series.value(change)),
                          whole.left() + GUTTER / 2,
                          yOf.applyAsDouble(series.code(change)))));
    }
    marks.add(
        new Mark.Polyline(
            Roles.HOVER,
            List.of(
                new Point(xOf(area, frame), area.top()),
                new Point(xOf(area, frame), area.bottom()))));
    marks.add(
        caption(
            "" + from, area.left() + Lettering.widthOf("" + from, TYPE) / 2, area.bottom() + 10));
    marks.add(caption("frame", area.centre().x(), area.bottom() + 10));
    marks.add(
        caption("" + to, area.right() - Lettering.widthOf("" + to, TYPE) / 2, area.bottom() + 10));
    return marks;
  }

  private void line(Box area, int first, int last, DoubleUnaryOperator yOf, List<Mark> marks) {
    List<Point> points = new ArrayList<>();
    for (int change = first; change <= last; ) {
      double x = Math.floor(xOf(area, series.frame(change)));
      double least = Double.POSITIVE_INFINITY;
      double most = Double.NEGATIVE_INFINITY;
      double code = Double.NaN;
      for (; change <= last && Math.floor(xOf(area, series.frame(change))) == x; change++) {
        code = series.code(change);
        least = Double.isFinite(code) ? Math.min(least, code) : least;
        most = Double.isFinite(code) ? Math.max(most, code) : most;
      }
      if (least < most) {
        points.add(new Point(x, yOf.applyAsDouble(least)));
        points.add(new Point(x, yOf.applyAsDouble(most)));
      }
      if (Double.isFinite(code)) {
        points.add(new Point(x, yOf.applyAsDouble(code)));
        points.add(
            new Point(
                change <= last ? Math.floor(xOf(area, series.frame(change))) : area.right(),
                yOf.applyAsDouble(code)));
      }
      if ((!Double.isFinite(code) || change > last) && points.size() > 1) {
        marks.add(new Mark.Polyline(RecordingRoles.PLOT, points));
        points = new ArrayList<>();
      }
    }
  }

  private static Mark caption(String text, double x, double y) {
    return new Mark.Caption(
        Roles.RULER,
        new Point(x, y),
        StringUtils.abbreviate(Wording.visible(text), "…", 9),
        TYPE,
        false);
  }
}
