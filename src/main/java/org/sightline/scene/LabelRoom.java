package org.sightline.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * The room that a picture has left for labels. A label may not leave the view, cover text, a
 * subject or most of a wall's length, or stand nearer to a rival than to what it names. Of the
 * places left it takes a near one that crosses few lines.
 */
final class LabelRoom {
  /** The size of a label, in screen pixels. */
  private static final double TYPE = 13;

  /** The distances at which a label may stand beyond its clearance, in screen pixels. */
  private static final double[] RINGS = {1, 6, 13, 23, 35, 49};

  /** Labels of one point stand one above another only in this many of the nearest rings. */
  private static final int RINGS_FOR_STACKS = 2;

  /** From this ring outward, a line leads from a label to its point. */
  private static final int FIRST_LED_RING = 2;

  /**
   * The ways from a point to its label, best first: above, below, beside, and at a slant. {@code
   * shift} goes on from there to the label's centre, in halves of its width and height.
   */
  private record Way(Point direction, Point shift) {
    Way(double heading, double across, double down) {
      this(Headings.unit(heading), new Point(across, down));
    }
  }

  private static final List<Way> WAYS =
      List.of(
          new Way(270, 0, -1),
          new Way(90, 0, 1),
          new Way(0, 1, 0),
          new Way(180, -1, 0),
          new Way(315, 1, -1),
          new Way(135, -1, 1),
          new Way(45, 1, 1),
          new Way(225, -1, -1),
          new Way(270, 0.6, -1),
          new Way(270, -0.6, -1),
          new Way(90, 0.6, 1),
          new Way(90, -0.6, 1),
          new Way(0, 1, -0.7),
          new Way(0, 1, 0.7),
          new Way(180, -1, -0.7),
          new Way(180, -1, 0.7));

  // A place's cost is the number of its ring, plus these.
  private static final double LINE_COST = 2.5;
  private static final double WALL_COST = 1.2;

  /** The cost of standing so close to other text that the two could be read as one. */
  private static final double CROWDING_COST = 1.5;

  /** The cost of standing nearer to a thing of another kind, or of leaning towards a rival. */
  private static final double DOUBT_COST = 3;

  private static final double FORBIDDEN = Double.POSITIVE_INFINITY;

  /** A rival must be this much farther than what a label names, in screen pixels. */
  private static final double CLEARLY = 2;

  /** Things that are nearer to each other than this, in screen pixels, share their labels. */
  static final double TOGETHER = 4.5;

  /** What lies within reach of one label. */
  private record Near(
      List<Box> texts,
      List<Segment> lines,
      List<Subject> subjects,
      Subject own,
      List<Subject> rivals,
      List<Subject> others) {}

  private final Sketch sketch;
  private final Box view;
  private final double pixel;
  private final WallCover walls;
  private final List<Subject> subjects;
  private final Map<Point, Subject> subjectsByCentre = new HashMap<>();
  private final List<Label> ofBarePoints;
  private final List<Box> texts;
  private final List<Segment> lines = new ArrayList<>();
  private final List<Mark> leaders = new ArrayList<>();
  private final List<Mark> captions = new ArrayList<>();

  LabelRoom(
      Sketch sketch,
      List<Mark> drawn,
      List<Subject> subjects,
      List<Box> reserved,
      List<Label> labels) {
    this.sketch = sketch;
    this.subjects = subjects;
    view = sketch.viewport().visible();
    pixel = sketch.px(1);
    walls = new WallCover(sketch);
    subjects.forEach(
        subject ->
            subjectsByCentre.merge(
                subject.centre(), subject, (a, b) -> a.radius() >= b.radius() ? a : b));
    ofBarePoints =
        labels.stream()
            .filter(label -> label.spots().isEmpty())
            .filter(label -> !subjectsByCentre.containsKey(label.point()))
            .toList();
    texts = new ArrayList<>(reserved);
    for (Mark mark : drawn) {
      if (mark instanceof Mark.Caption caption) {
        texts.add(caption.bounds());
      } else if (mark instanceof Mark.Polyline line && !line.role().mayBeCovered()) {
        for (int i = 1; i < line.points().size(); i++) {
          lines.add(new Segment(line.points().get(i - 1), line.points().get(i)));
        }
      }
    }
  }

  /** The labels placed so far, above the lines that lead to them. */
  List<Mark> marks() {
    List<Mark> marks = new ArrayList<>(leaders);
    marks.addAll(captions);
    return marks;
  }

  boolean isOfBody(Label label) {
    Subject own = subjectsByCentre.get(label.point());
    return own != null && own.kind() == Subject.Kind.BODY;
  }

  /** Places labels of one point: together if they have room, and otherwise one by one. */
  void place(List<Label> group) {
    Label first = group.get(0);
    if (!first.spots().isEmpty()) {
      Mark.Caption text = caption(first, 0);
      bestSpot(first, text).ifPresent(spot -> take(moved(text, spot)));
    } else if (group.size() == 1 || !placeBeside(group, RINGS_FOR_STACKS)) {
      group.forEach(label -> placeBeside(List.of(label), RINGS.length));
    }
  }

  /** Returns a banner below or above the map, or at an edge of the view. It shrinks to fit. */
  Mark.Caption forBanner(Role role, String text, double size) {
    double wide = new Mark.Caption(role, Point.ZERO, text, 1, false).bounds().width() + 1;
    Mark.Caption banner =
        new Mark.Caption(
            role, Point.ZERO, text, Math.min(size * pixel, view.width() / wide), false);
    Box plate = plateOf(banner);
    Box within = view.grown(-plate.bottom() - 2 * pixel);
    Box map = sketch.hasGround() ? sketch.scenario().bounds().grown(plate.height()) : within;
    double aside = Math.max(0, view.width() / 2 - plate.right() - 2 * pixel);
    List<Point> spots = new ArrayList<>();
    for (double across : new double[] {0, aside, -aside}) {
      Point below = new Point(view.centre().x() + across, Math.min(map.bottom(), within.bottom()));
      Point above = new Point(view.centre().x() + across, Math.max(map.top(), within.top()));
      // Above a map is its ruler.
      spots.addAll(sketch.hasGround() ? List.of(below, above) : List.of(above, below));
    }
    Label label = Label.on(role, spots, text);
    return moved(
        banner,
        bestSpot(label, banner)
            .or(
                () ->
                    spots.stream()
                        .filter(spot -> !coversAny(subjects, plateOf(moved(banner, spot))))
                        .findFirst())
            .orElse(spots.get(0)));
  }

  private Optional<Point> bestSpot(Label label, Mark.Caption text) {
    Near near = near(label, Box.enclosing(label.spots()).grown(plateOf(text).width()));
    Point best = null;
    double lowest = FORBIDDEN;
    for (int i = 0; i < label.spots().size() && lowest > 0; i++) {
      Point spot = label.spots().get(i);
      double cost = costOfCovering(label, plateOf(moved(text, spot)), near, lowest);
      if (cost < lowest) {
        best = spot;
        lowest = cost;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Places labels one above another, in the fullest wording that has room, if any has. */
  private boolean placeBeside(List<Label> stack, int rings) {
    int wordings = stack.stream().mapToInt(label -> label.texts().size()).max().orElse(0);
    for (int wording = 0; wording < wordings; wording++) {
      if (placeBeside(stack, stacked(stack, wording), rings)) {
        return true;
      }
    }
    return false;
  }

  private boolean placeBeside(List<Label> stack, List<Mark.Caption> rows, int rings) {
    Label first = stack.get(0);
    List<Box> plates = rows.stream().map(LabelRoom::plateOf).toList();
    Box whole = plates.stream().reduce(Box::joined).orElseThrow();
    Subject own = subjectsByCentre.get(first.point());
    double clearance =
        Math.max(
            own == null ? 0 : own.radius(),
            stack.stream().mapToDouble(Label::clearance).max().orElseThrow());
    double farthest = clearance + RINGS[rings - 1] * pixel + whole.height();
    Near near = near(first, Box.around(first.point(), 2 * farthest + whole.width()));
    Point best = null;
    Way bestWay = WAYS.get(0);
    int bestRing = 0;
    double lowest = FORBIDDEN;
    for (int ring = 0; ring < rings && ring < lowest; ring++) {
      for (Way way : WAYS) {
        Point centre =
            first
                .point()
                .plus(way.direction().times(clearance + RINGS[ring] * pixel))
                .plus(way.shift().x() * whole.right(), way.shift().y() * whole.bottom());
        double cost = ring;
        for (int row = 0; row < rows.size() && cost < lowest; row++) {
          Box plate = moved(plates.get(row), aligned(centre, way, plates.get(row), whole));
          cost += costOfMisreading(plate, near);
          if (cost < lowest) {
            cost += costOfCovering(stack.get(row), plate, near, lowest - cost);
          }
        }
        if (cost < lowest
            && (ring < FIRST_LED_RING
                || isClear(leader(first.point(), clearance, moved(whole, centre)), near))) {
          best = centre;
          bestWay = way;
          bestRing = ring;
          lowest = cost;
        }
      }
    }
    if (best == null) {
      return false;
    }
    for (Mark.Caption row : rows) {
      take(moved(row, aligned(best, bestWay, plateOf(row), whole)));
    }
    if (bestRing >= FIRST_LED_RING) {
      Segment leader = leader(first.point(), clearance, moved(whole, best));
      lines.add(leader);
      leaders.add(new Mark.Polyline(Roles.LEADER, List.of(leader.from(), leader.to())));
    }
    return true;
  }

  /** Returns the centre for one row of a stack, which keeps to the side that faces the point. */
  private static Point aligned(Point centre, Way way, Box row, Box whole) {
    return centre.plus(way.shift().x() * (row.right() - whole.right()), 0);
  }

  private static Segment leader(Point point, double clearance, Box plate) {
    Point nearest = plate.nearestTo(point);
    return new Segment(point.toward(nearest, clearance), nearest);
  }

  private static boolean isClear(Segment leader, Near near) {
    return near.texts().stream().noneMatch(text -> text.meets(leader));
  }

  /** Returns the labels' texts in a column whose centre is the origin. */
  private List<Mark.Caption> stacked(List<Label> stack, int wording) {
    List<Mark.Caption> rows = new ArrayList<>();
    for (Label label : stack) {
      Mark.Caption text = caption(label, wording);
      double below = (rows.size() - (stack.size() - 1) / 2.0) * plateOf(text).height();
      rows.add(moved(text, new Point(0, below)));
    }
    return rows;
  }

  private Mark.Caption caption(Label label, int wording) {
    String text = label.texts().get(Math.min(wording, label.texts().size() - 1));
    double size = Math.max(TYPE * pixel, sketch.smallestType() / sketch.viewport().scale());
    return new Mark.Caption(label.role(), Point.ZERO, text, size, false);
  }

  private void take(Mark.Caption caption) {
    captions.add(caption);
    texts.add(plateOf(caption));
  }

  private Near near(Label label, Box reach) {
    Subject known = subjectsByCentre.get(label.point());
    Near near =
        new Near(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            known == null ? Subject.place(label.point(), 0) : known,
            new ArrayList<>(),
            new ArrayList<>());
    for (Box text : texts) {
      if (reach.meets(text)) {
        near.texts().add(text);
      }
    }
    for (Segment line : lines) {
      if (mayMeet(reach, line)) {
        near.lines().add(line);
      }
    }
    for (Subject subject : subjects) {
      if (subject.gapTo(reach) < 0) {
        near.subjects().add(subject);
        addIfApart(subject, known != null && known.kind() == subject.kind(), near);
      }
    }
    if (known == null) {
      // A point such as the tip of a force belongs to the subject that is nearest to it.
      Box point = Box.around(label.point(), 0);
      near.others().stream()
          .min(Comparator.comparingDouble(other -> other.gapTo(point)))
          .filter(host -> host.gapTo(point) < host.radius())
          .ifPresent(near.others()::remove);
    }
    for (Label other : ofBarePoints) {
      if (reach.contains(other.point())) {
        addIfApart(
            Subject.place(other.point(), 0), known == null && other.role() == label.role(), near);
      }
    }
    return near;
  }

  /** Things that lie on top of each other share their labels, so neither is the other's rival. */
  private void addIfApart(Subject subject, boolean isRival, Near near) {
    double apart = subject.centre().distanceTo(near.own().centre());
    if (apart > Math.abs(subject.radius() - near.own().radius()) + TOGETHER * pixel) {
      (isRival ? near.rivals() : near.others()).add(subject);
    }
  }

  private double costOfMisreading(Box plate, Near near) {
    double own = near.own().gapTo(plate);
    Box middle = Box.around(plate.centre(), 0);
    double ownFromMiddle = near.own().gapTo(middle);
    double cost = 0;
    for (Subject rival : near.rivals()) {
      double gap = rival.gapTo(plate);
      if (gap < own + CLEARLY * pixel) {
        return FORBIDDEN;
      }
      if (gap < own + 3 * CLEARLY * pixel || rival.gapTo(middle) < ownFromMiddle) {
        cost = DOUBT_COST;
      }
    }
    for (Subject other : near.others()) {
      if (other.gapTo(plate) < own) {
        return cost + DOUBT_COST;
      }
    }
    return cost;
  }

  /** Returns the cost of what a plate covers, or any cost of at least {@code enough}. */
  private double costOfCovering(Label label, Box plate, Near near, double enough) {
    if (plate.left() < view.left()
        || plate.top() < view.top()
        || plate.right() > view.right()
        || plate.bottom() > view.bottom()
        || coversAny(near.subjects(), plate)) {
      return FORBIDDEN;
    }
    double cost = 0;
    Box spaced = plate.grown(2 * CLEARLY * pixel);
    for (Box text : near.texts()) {
      if (plate.meets(text)) {
        return FORBIDDEN;
      }
      cost = spaced.meets(text) ? CROWDING_COST : cost;
    }
    Box roomy = plate.grown(pixel);
    for (int i = 0; i < near.lines().size() && cost < Math.min(enough, 3 * LINE_COST); i++) {
      Segment line = near.lines().get(i);
      cost += mayMeet(roomy, line) && roomy.meets(line) ? LINE_COST : 0;
    }
    if (cost >= enough || !label.fits().test(plate)) {
      return FORBIDDEN;
    }
    return switch (walls.under(plate)) {
      case NONE -> cost;
      case PART -> cost + WALL_COST;
      case MOST -> FORBIDDEN;
    };
  }

  private static boolean coversAny(List<Subject> some, Box plate) {
    for (Subject subject : some) {
      if (subject.gapTo(plate) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether a box meets a line's bounds. It makes no objects, as it is asked very often. */
  private static boolean mayMeet(Box box, Segment line) {
    Point from = line.from();
    Point to = line.to();
    return Math.max(from.x(), to.x()) >= box.left()
        && Math.min(from.x(), to.x()) <= box.right()
        && Math.max(from.y(), to.y()) >= box.top()
        && Math.min(from.y(), to.y()) <= box.bottom();
  }

  /** The area of a label with its plate, which is a little larger than its text. */
  private static Box plateOf(Mark.Caption caption) {
    return caption.bounds().grown(0.06 * caption.size());
  }

  private static Box moved(Box box, Point by) {
    return new Box(
        box.left() + by.x(), box.top() + by.y(), box.right() + by.x(), box.bottom() + by.y());
  }

  private static Mark.Caption moved(Mark.Caption text, Point by) {
    return new Mark.Caption(text.role(), text.at().plus(by), text.text(), text.size(), text.bold());
  }
}
