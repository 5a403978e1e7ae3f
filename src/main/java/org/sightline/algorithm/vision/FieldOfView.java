package org.sightline.algorithm.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.Obstacles;

/** The region that can be seen from a point: a fan, cut by the shadows of the obstacles. */
public final class FieldOfView {
  private static final double DEGREES_APART = 4;

  /** A ray on each side of a corner, this many degrees off, finds both sides of its shadow. */
  private static final double HAIR = 1e-5;

  /** The edge is drawn to within this many pixels. */
  private static final double TOLERANCE = 0.05;

  private static final int MOST_HALVINGS = 7;

  private final @Nullable Obstacles obstacles;
  private final Point eye;
  private final double range;
  private final List<Point> edge = new ArrayList<>();

  private FieldOfView(@Nullable Obstacles obstacles, Point eye, double range) {
    this.obstacles = obstacles;
    this.eye = eye;
    this.range = range;
  }

  /**
   * Returns the polygon seen within {@code cone} degrees of a heading. With null for the obstacles,
   * that is the whole fan.
   */
  public static List<Point> of(
      @Nullable Obstacles obstacles, Point eye, double heading, double cone, double range) {
    TreeSet<Double> angles = new TreeSet<>();
    int pieces = (int) Math.ceil(2 * cone / DEGREES_APART) + 1;
    IntStream.rangeClosed(0, pieces).forEach(i -> angles.add(cone * (2.0 * i / pieces - 1)));
    for (Point corner :
        obstacles == null ? List.<Point>of() : obstacles.cornersIn(Box.around(eye, range))) {
      double off = Headings.turn(heading, eye.bearingTo(corner));
      if (Math.abs(off) < cone - HAIR && eye.distanceTo(corner) <= range) {
        angles.addAll(List.of(off - HAIR, off + HAIR));
      }
    }
    FieldOfView view = new FieldOfView(obstacles, eye, range);
    double before = angles.first();
    view.edge.add(view.ray(heading + before));
    for (double angle : angles.tailSet(before, false)) {
      view.fill(
          heading + before,
          heading + angle,
          view.ray(heading + angle),
          angle - before > 3 * HAIR ? MOST_HALVINGS : 0);
      before = angle;
    }
    if (cone < 180) {
      view.edge.add(eye);
    }
    return view.edge;
  }

  /**
   * Adds rays until the edge between each two is straight. This finds arcs, and the points where
   * obstacles cross.
   */
  private void fill(double from, double to, Point end, int halvings) {
    double middle = (from + to) / 2;
    Point between = halvings == 0 ? end : ray(middle);
    if (new Segment(edge.get(edge.size() - 1), end).distanceTo(between) > TOLERANCE) {
      fill(from, middle, between, halvings - 1);
      fill(middle, to, end, halvings - 1);
    } else {
      edge.add(end);
    }
  }

  private Point ray(double heading) {
    Segment ray = new Segment(eye, eye.moved(heading, range));
    return obstacles == null ? ray.to() : obstacles.firstTouch(ray).orElse(ray.to());
  }
}
