package org.sightline.topic.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.steering.Velocity;
import org.sightline.algorithm.steering.orca.HalfPlane;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.algorithm.steering.orca.OrcaLines;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Constraint;
import org.sightline.algorithm.steering.orca.VelocityObstacle;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Label;
import org.sightline.scene.Lettering;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.trace.Step;
import org.sightline.world.steering.Avoid;

/**
 * ORCA in velocity space, in the pane's own pixels. Each point is a velocity that the tank might
 * take: standing still is in the middle, and the circle is its full speed.
 */
final class VelocityDiagram {
  private static final double HATCH = 9;
  private static final double LINE = 18;
  private static final double ON_THE_LINE = 1e-6;

  /** A pane that is lower than this has its title and its help on one line. */
  private static final double LOW = 200;

  private final Sketch sketch;
  private final Box frame;
  private final Point origin;
  private final double rim;
  private final double headingHeight;
  private final List<HalfPlane> borders = new ArrayList<>();

  /** The names of the lines, which pick their places after those of the velocities. */
  private final List<Label> lineNames = new ArrayList<>();

  private double scale = 1;

  private VelocityDiagram(Box frame) {
    this.frame = frame;
    sketch = Sketch.blank(frame);
    headingHeight = 4 + (frame.height() < LOW ? LINE : 2 * LINE);
    origin = frame.centre().plus(0, headingHeight / 2);
    rim = Math.min(0.34 * frame.width(), 0.42 * (frame.height() - headingHeight));
  }

  /** Draws the diagram. While a question is being asked, the safe velocities are not coloured. */
  static Sketch of(Moment moment, Box frame, boolean asking) {
    VelocityDiagram diagram = new VelocityDiagram(frame);
    diagram.draw(moment, asking);
    return diagram.sketch;
  }

  private Point at(Point velocity) {
    return origin.plus(velocity.times(scale));
  }

  private void draw(Moment moment, boolean asking) {
    sketch.box(Roles.GROUND, frame);
    List<Step> steps = moment.stepsSoFar();
    Orca.Request request =
        steps.stream()
            .flatMap(step -> step.subject(Orca.Request.class).stream())
            .findFirst()
            .orElse(null);
    if (request == null) {
      sketch.disc(CrowdRoles.SPEED_LIMIT, origin, rim);
      heading(
          "Velocity space",
          moment.tank().filter(tank -> tank.avoid() == Avoid.ORCA).isPresent()
              ? "Step on to see it."
              : "Pick a tank that avoids.");
      return;
    }
    scale = rim / Math.max(1e-9, request.speed());
    Step last = steps.get(steps.size() - 1);
    Constraint current = asking ? null : last.subject(Constraint.class).orElse(null);
    List<Constraint> heeded =
        steps.stream()
            .filter(step -> step.is(OrcaLines.SHARED) || step.is(OrcaLines.ALONE))
            .map(step -> step.fact(0, Constraint.class))
            .filter(
                each ->
                    each.equals(current) || each.plane().shortfall(Point.ZERO) > -request.speed())
            .toList();
    List<HalfPlane> walls =
        steps.stream().flatMap(step -> step.subject(HalfPlane.class).stream()).toList();
    List<Point> safe =
        safe(
            Stream.concat(heeded.stream().map(Constraint::plane), walls.stream()).toList(),
            request.speed());
    // A cone that has no line yet would be coloured as safe.
    boolean coneAlone = current != null && !heeded.contains(current);
    if (!asking && !coneAlone && safe.size() > 2) {
      sketch.area(CrowdRoles.SAFE, safe.stream().map(this::at).toList());
    }
    sketch.line(
        Roles.GRID_LINE, new Point(frame.left(), origin.y()), new Point(frame.right(), origin.y()));
    sketch.line(
        Roles.GRID_LINE, new Point(origin.x(), frame.top()), new Point(origin.x(), frame.bottom()));
    sketch.disc(CrowdRoles.SPEED_LIMIT, origin, rim);
    if (current != null) {
      cone(current, request, true);
    } else if (heeded.size() == 1) {
      cone(heeded.get(0), request, false);
    }
    walls.forEach(wall -> plane(wall, CrowdRoles.WALL_PLANE, "obstacle"));
    for (Constraint each : heeded) {
      // A line that does not border what is safe decides nothing, so it is faint.
      boolean decides =
          current == null
              ? safe.isEmpty()
                  || safe.stream().anyMatch(corner -> each.plane().shortfall(corner) > -1e-9)
              : each.equals(current);
      plane(
          each.plane(),
          decides ? CrowdRoles.HALF_PLANE : CrowdRoles.EARLIER_PLANE,
          decides && (current != null || !safe.isEmpty()) ? each.neighbour().id() : "");
    }
    velocities(request, steps);
    lineNames.forEach(sketch.labels()::add);
    nameRim(request.preferred());
    heading("Velocities of " + request.self().id(), help(asking, coneAlone, safe.size() > 2));
  }

  private static String help(boolean asking, boolean coneAlone, boolean anySafe) {
    if (asking) {
      return "Hatched is ruled out.";
    }
    if (coneAlone) {
      return "The cone is unsafe.";
    }
    return anySafe ? "Green is safe." : "No velocity is safe.";
  }

  /** Names the circle from outside, on the side away from the preferred velocity. */
  private void nameRim(Point preferred) {
    Point foot = origin.moved(preferred.x() >= 0 ? 150 : 30, rim);
    sketch
        .labels()
        .add(
            Label.beside(Roles.MINOR_NAME, foot, 2, "full speed")
                .onlyWhere(plate -> plate.distanceTo(origin) > rim));
  }

  private void heading(String title, String help) {
    Box strip = new Box(frame.left(), frame.top(), frame.right(), frame.top() + headingHeight - 2);
    sketch.box(Roles.GROUND, strip);
    sketch.keepLabelsOff(strip);
    Box line = new Box(frame.left(), frame.top() + 2, frame.right(), frame.top() + 2 + LINE);
    if (frame.height() < LOW) {
      Lettering.write(sketch, line, title + ". " + help, 12, false);
    } else {
      Lettering.write(sketch, line, title, 13, true);
      sketch.text(Roles.MINOR_NAME, line.centre().plus(0, LINE), help, 11.5, false);
    }
  }

  /** Returns the disc of the tank's velocities, with the outside of each half-plane cut away. */
  private static List<Point> safe(List<HalfPlane> planes, double speed) {
    List<Point> corners = Sketch.arc(Point.ZERO, speed, 0, 360);
    for (HalfPlane plane : planes) {
      List<Point> kept = new ArrayList<>();
      for (int i = 0; i < corners.size(); i++) {
        Segment side = new Segment(corners.get(i), corners.get((i + 1) % corners.size()));
        double from = plane.shortfall(side.from());
        double to = plane.shortfall(side.to());
        if (from <= 0) {
          kept.add(side.from());
        }
        if (from * to < 0) {
          kept.add(side.at(from / (from - to)));
        }
      }
      corners = kept;
    }
    return corners;
  }

  private void cone(Constraint constraint, Orca.Request request, boolean withEscape) {
    VelocityObstacle obstacle = constraint.obstacle();
    Point centre = at(obstacle.centre());
    double radius = obstacle.radius() / obstacle.frames() * scale;
    if (obstacle.hasSides()) {
      double left = Point.ZERO.bearingTo(obstacle.side(-1));
      double right = Point.ZERO.bearingTo(obstacle.side(1));
      double far = 2 * (frame.width() + frame.height());
      List<Point> outline =
          new ArrayList<>(
              Sketch.arc(centre, radius, right + 90, 180 - Headings.normal(right - left)));
      outline.add(outline.get(outline.size() - 1).moved(left, far));
      outline.add(centre.plus(obstacle.offset().withLength(far)));
      outline.add(outline.get(0).moved(right, far));
      sketch.area(CrowdRoles.VELOCITY_OBSTACLE, outline);
      nameCone(constraint, outline);
    } else {
      sketch.disc(CrowdRoles.VELOCITY_OBSTACLE, centre, radius);
      nameCone(constraint, Sketch.arc(centre, radius, 0, 360));
    }
    Point now = at(request.self().velocity());
    Point out = at(request.self().velocity().plus(constraint.escape().change()));
    if (withEscape && now.distanceTo(out) > 3) {
      sketch.arrow(CrowdRoles.ESCAPE, now, out, Math.min(8, now.distanceTo(out)));
    }
  }

  /** Writes wholly inside the cone, beyond the circle if the pane has room there. */
  private void nameCone(Constraint constraint, List<Point> outline) {
    double axis = Point.ZERO.bearingTo(constraint.obstacle().offset());
    List<Point> spots = new ArrayList<>();
    for (double rims : new double[] {1.7, 2.2, 1.4, 1.25, 1.15, 2.8, 1, 0.7}) {
      for (int turn : new int[] {0, 7, -7, 14, -14, 25, -25, 45, -45, 70, -70}) {
        spots.add(origin.moved(axis + turn, rims * rim));
      }
    }
    spots.removeIf(spot -> !frame.contains(spot));
    if (!spots.isEmpty()) {
      sketch
          .labels()
          .add(
              Label.on(CrowdRoles.OBSTACLE_TAG, spots, "hits " + constraint.neighbour().id())
                  .onlyWhere(
                      plate ->
                          plate.corners().stream().allMatch(corner -> isInside(outline, corner))));
    }
  }

  /**
   * Whether a point lies in a convex outline, which it does if no two sides have it on different
   * hands.
   */
  private static boolean isInside(List<Point> outline, Point point) {
    return IntStream.range(0, outline.size())
            .map(
                i ->
                    new Segment(outline.get(i), outline.get((i + 1) % outline.size()))
                        .sideOf(point))
            .filter(side -> side != 0)
            .distinct()
            .count()
        < 2;
  }

  private void name(Role role, Point velocity, String... texts) {
    sketch.labels().keepOff(Subject.place(at(velocity), 3));
    sketch
        .labels()
        .add(
            Label.beside(role, at(velocity), 6, texts).onlyWhere(plate -> agrees(plate, velocity)));
  }

  /**
   * Whether a label lies where its velocity does: on the safe side of every line, or among the
   * hatching. Where many lines leave only a sliver safe, it may also lie outside the circle.
   */
  private boolean agrees(Box plate, Point velocity) {
    Point under = plate.centre().minus(origin).times(1 / scale);
    return (borders.size() > 1 && plate.centre().distanceTo(origin) > rim)
        || (isSafe(velocity, ON_THE_LINE)
            ? isSafe(under, -plate.height() / 2 / scale)
            : !isSafe(under, 0));
  }

  private boolean isSafe(Point velocity, double allowance) {
    return borders.stream().allMatch(border -> border.shortfall(velocity) <= allowance);
  }

  private void plane(HalfPlane plane, Role role, String name) {
    if (role != CrowdRoles.EARLIER_PLANE) {
      borders.add(plane);
    }
    Point middle = at(plane.normal().times(plane.point().dot(plane.normal())));
    Point along = plane.normal().quarterTurned();
    double half = 1.15 * rim;
    sketch.line(role, middle.minus(along.times(half)), middle.plus(along.times(half)));
    for (double offset = -half; offset <= half; offset += HATCH * 1.5) {
      Point foot = middle.plus(along.times(offset));
      sketch.line(
          role == CrowdRoles.HALF_PLANE ? CrowdRoles.HATCH : CrowdRoles.EARLIER_PLANE,
          foot,
          foot.plus(along.minus(plane.normal()).times(HATCH * 0.8)));
    }
    if (!name.isEmpty()) {
      lineNames.add(Label.beside(Roles.MINOR_NAME, middle.minus(along.times(half)), 2, name));
    }
  }

  private void velocities(Orca.Request request, List<Step> steps) {
    Point liked = at(request.preferred());
    sketch.disc(Roles.POINT_NODE, at(request.self().velocity()), 4);

    arrow(CrowdRoles.PREFERRED, liked);
    Point wanted = liked;
    for (Step step : steps) {
      if (step.is(OrcaLines.UNSAFE)
          || step.is(OrcaLines.MEETS)
          || step.is(OrcaLines.NO_ROOM_RIGHT)) {
        wanted = at(step.fact(0, Velocity.class).vector());
        sketch.line(CrowdRoles.ESCAPE, liked, wanted);
      } else if (step.is(OrcaLines.NEAREST) || step.is(OrcaLines.NONE_SAFE)) {
        Point chosen = at(step.fact(0, Velocity.class).vector());
        sketch.line(CrowdRoles.ESCAPE, wanted, chosen);
        arrow(CrowdRoles.CHOSEN_VELOCITY, chosen);
        name(Tags.GOOD, step.fact(0, Velocity.class).vector(), "chosen");
      }
    }
    name(
        CrowdRoles.PREFERRED_TAG,
        request.preferred(),
        steps.stream().anyMatch(step -> step.is(OrcaLines.SAFE))
            ? "preferred, and kept"
            : "preferred",
        "preferred");
    name(Roles.MINOR_NAME, request.self().velocity(), "now");
  }

  private void arrow(Role role, Point tip) {
    if (tip.distanceTo(origin) > 4) {
      sketch.arrow(role, origin, tip, Math.min(11, tip.distanceTo(origin)));
    } else {
      sketch.disc(role, tip, 3);
    }
  }
}
