package org.sightline.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * Places a picture's labels once all else is drawn. None covers text, a body or another label, or
 * leaves the view; of the places left, each takes a near one that crosses few lines.
 */
final class Labels {
  private static final int LONGEST = 32;

  /**
   * The size of a label, and the distance from one ring of places to the next, in screen pixels.
   */
  private static final double TYPE = 13;

  private static final double RING = 11;
  private static final int RINGS = 6;

  /** Above is best, then below, then beside. */
  private static final int[] HEADINGS = {270, 90, 0, 180, 315, 135, 45, 225};

  /** Covering a line is as bad as standing this many rings farther out. */
  private static final double LINE_COST = 2.5;

  /**
   * Standing nearer another body, whose label this would be taken for, is as bad as this many
   * rings.
   */
  private static final double MISREADING_COST = 8;

  private static final Set<Role> NAMES =
      Set.of(
          Roles.NAME,
          Roles.FIRST_NAME,
          Roles.SECOND_NAME,
          Roles.THIRD_NAME,
          Roles.FOURTH_NAME,
          Roles.FIFTH_NAME);

  /** A label to be placed. Its texts run from the fullest to the one that needs least room. */
  private record Label(Role role, Point point, double clearance, List<String> texts) {}

  private final List<Label> wanted = new ArrayList<>();
  private final List<Box> bodies = new ArrayList<>();

  void add(Role role, Point point, double clearance, List<String> texts) {
    wanted.add(
        new Label(
            role,
            point,
            clearance,
            texts.stream().map(text -> StringUtils.abbreviate(text, "…", LONGEST)).toList()));
  }

  void keepOff(Box body) {
    bodies.add(body);
  }

  /**
   * Returns the marks of the labels added since the last call. {@code pixel} is the size of a
   * screen pixel on the map.
   */
  List<Mark> place(List<Mark> drawn, Box view, double pixel) {
    List<Mark> placed = new ArrayList<>();
    if (wanted.isEmpty()) {
      return placed;
    }
    List<Box> occupied = new ArrayList<>(bodies);
    List<Segment> lines = new ArrayList<>();
    for (Mark mark : drawn) {
      if (mark instanceof Mark.Caption caption) {
        occupied.add(caption.bounds());
      } else if (mark instanceof Mark.Polyline line && !line.role().mayBeCovered()) {
        line.segments().filter(segment -> segment.bounds().meets(view)).forEach(lines::add);
      }
    }
    // Whose body is whose matters most, so names pick their places first.
    wanted.sort(Comparator.comparing(label -> !NAMES.contains(label.role())));
    for (Label label : wanted) {
      if (view.contains(label.point())) {
        label.texts().stream()
            .flatMap(text -> best(label, text, view, pixel, occupied, lines).stream())
            .findFirst()
            .ifPresent(
                caption -> {
                  occupied.add(caption.bounds().grown(pixel));
                  Point nearest = caption.bounds().nearestTo(label.point());
                  if (nearest.distanceTo(label.point()) > label.clearance() + RING * pixel) {
                    placed.add(
                        0,
                        new Mark.Polyline(
                            Roles.LEADER,
                            List.of(label.point().toward(nearest, label.clearance()), nearest)));
                  }
                  placed.add(caption);
                });
      }
    }
    wanted.clear();
    return placed;
  }

  private Optional<Mark.Caption> best(
      Label label, String text, Box view, double pixel, List<Box> occupied, List<Segment> lines) {
    Box size = caption(label, text, new Point(0, 0), pixel).bounds();
    Box reach =
        Box.around(
            label.point(),
            label.clearance() + size.width() + size.height() + (RINGS + 1) * RING * pixel);
    List<Box> boxesNear = occupied.stream().filter(reach::meets).toList();
    List<Segment> linesNear = lines.stream().filter(line -> line.bounds().meets(reach)).toList();
    List<Box> bodiesNear =
        bodies.stream().filter(body -> body.meets(reach) && !body.contains(label.point())).toList();
    Mark.Caption best = null;
    double lowest = Double.POSITIVE_INFINITY;
    for (int ring = 0; ring < RINGS && ring < lowest; ring++) {
      double away = label.clearance() + (2 + ring * RING) * pixel;
      for (int heading : HEADINGS) {
        Point way = Headings.unit(heading);
        Mark.Caption caption =
            caption(
                label,
                text,
                label
                    .point()
                    .plus(way.times(away))
                    .plus(Math.rint(way.x()) * size.right(), Math.rint(way.y()) * size.bottom()),
                pixel);
        Box box = caption.bounds();
        if (box.corners().stream().allMatch(view::contains)
            && boxesNear.stream().noneMatch(box::meets)) {
          double cost =
              ring
                  + LINE_COST
                      * linesNear.stream().filter(box.grown(3 * pixel)::meets).limit(3).count()
                  + (isNearerAnother(box, label, bodiesNear) ? MISREADING_COST : 0);
          best = cost < lowest ? caption : best;
          lowest = Math.min(lowest, cost);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static boolean isNearerAnother(Box box, Label label, List<Box> others) {
    double own = box.nearestTo(label.point()).distanceTo(label.point());
    return others.stream()
        .map(Box::centre)
        .anyMatch(other -> box.nearestTo(other).distanceTo(other) < own);
  }

  private static Mark.Caption caption(Label label, String text, Point at, double pixel) {
    return new Mark.Caption(label.role(), at, text, TYPE * pixel, true);
  }
}
