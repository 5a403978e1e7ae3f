package org.sightline.topic.crowd;

import java.util.ArrayList;
import java.util.List;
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
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.trace.Step;
import org.sightline.world.steering.Avoid;

/**
 * ORCA in velocity space, in the pane's own pixels. Each point is a velocity that the tank might
 * take: standing still is in the middle, and the circle is its full speed.
 */
final class VelocityDiagram {
  private static final double HATCH = 9;
  private static final double HEADING = 40;

  private final Sketch sketch;
  private final Box frame;
  private final Point origin;
  private final double rim;
  private double scale = 1;

  private VelocityDiagram(Box frame) {
    this.frame = frame;
    sketch = Sketch.blank(frame);
    origin = frame.centre().plus(0, HEADING / 4);
    rim = 0.4 * Math.min(frame.width(), frame.height() - HEADING);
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
    sketch.label(Roles.MINOR_NAME, origin.moved(135, rim), 2, "full speed");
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

  private void heading(String title, String help) {
    Box strip = new Box(frame.left(), frame.top(), frame.right(), frame.top() + HEADING - 2);
    sketch.box(Roles.GROUND, strip);
    sketch.keepLabelsOff(strip);
    sketch.text(Roles.NAME, new Point(frame.centre().x(), frame.top() + 12), title, 13, true);
    sketch.text(
        Roles.MINOR_NAME, new Point(frame.centre().x(), frame.top() + 29), help, 11.5, false);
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
    } else {
      sketch.disc(CrowdRoles.VELOCITY_OBSTACLE, centre, radius);
    }
    Point inside =
        frame
            .grown(-HEADING)
            .nearestTo(
                obstacle.hasSides()
                    ? centre.plus(obstacle.offset().withLength(0.9 * rim))
                    : centre);
    sketch.label(CrowdRoles.OBSTACLE_TAG, inside, 0, "hits " + constraint.neighbour().id());
    Point now = at(request.self().velocity());
    Point out = at(request.self().velocity().plus(constraint.escape().change()));
    if (withEscape && now.distanceTo(out) > 3) {
      sketch.arrow(CrowdRoles.ESCAPE, now, out, Math.min(8, now.distanceTo(out)));
    }
  }

  private void plane(HalfPlane plane, Role role, String name) {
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
      sketch.label(Roles.MINOR_NAME, middle.minus(along.times(half)), 2, name);
    }
  }

  private void velocities(Orca.Request request, List<Step> steps) {
    Point liked = at(request.preferred());
    sketch.disc(Roles.POINT_NODE, at(request.self().velocity()), 4);
    sketch.label(Roles.MINOR_NAME, at(request.self().velocity()), 6, "now");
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
        sketch.label(Roles.WON, chosen, 8, "chosen");
      }
    }
    sketch.label(
        CrowdRoles.PREFERRED_TAG,
        liked,
        8,
        steps.stream().anyMatch(step -> step.is(OrcaLines.SAFE))
            ? "preferred, and kept"
            : "preferred",
        "preferred");
  }

  private void arrow(Role role, Point tip) {
    if (tip.distanceTo(origin) > 4) {
      sketch.arrow(role, origin, tip, Math.min(11, tip.distanceTo(origin)));
    } else {
      sketch.disc(role, tip, 3);
    }
  }
}
