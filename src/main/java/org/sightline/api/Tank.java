package org.sightline.api;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TankBehaviour} can sense and do in one frame. Lengths are in pixels, and headings
 * in degrees clockwise from the right. It senses from where the frame began, and acts once {@code
 * think} has returned.
 */
public interface Tank {
  String name();

  /** The first is 1. */
  int frame();

  Point position();

  double heading();

  /** The farthest that it can move in one frame. */
  double speed();

  double radius();

  /** The centre of the player or the goal that it is to reach; null if there is none. */
  @Nullable Point target();

  default double headingTo(Point point) {
    return position().headingTo(point);
  }

  default double distanceTo(Point point) {
    return position().distanceTo(point);
  }

  /** How far a thin line from its centre goes before it meets an obstacle, if it meets one. */
  OptionalDouble ray(double heading, double length);

  /** Whether there is a sight line from its centre to a point. */
  boolean sees(Point point);

  /** Whether its whole body could drive straight between any two points. */
  boolean isClear(Point from, Point to);

  /** The centres of the tiles of its painted path, in order; none if the map has no path. */
  List<Point> path();

  /** Where the other tanks of its squad are. */
  List<Point> squad();

  /** Faces a heading at once. Together with a move, it faces this way and moves the other. */
  void turn(double heading);

  /** Faces a heading and drives that way, as far as its speed and the obstacles allow. */
  void move(double heading, double distance);

  /** Fires one shell the way that it faces at the end of the frame. */
  void fire();

  /** Becomes a step's sentence, as does anything that is printed. */
  void say(String sentence);

  void drawLine(Point from, Point to);

  void drawPoint(Point at);

  void drawLabel(Point at, String text);
}
