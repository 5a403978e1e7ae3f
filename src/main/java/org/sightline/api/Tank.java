package org.sightline.api;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TankBehaviour} can sense and do in one frame. Lengths are in pixels, and headings
 * are in degrees clockwise from the right. The tank senses from where it was as the frame began,
 * and acts once {@code think} has returned.
 */
public interface Tank {
  String name();

  /** The number of this frame. The first frame is 1. */
  int frame();

  Point position();

  double heading();

  /** The farthest that the tank can move in one frame. */
  double speed();

  double radius();

  /** The centre of the player or goal that the tank is to reach, or null if there is none. */
  @Nullable Point target();

  default double headingTo(Point point) {
    return position().headingTo(point);
  }

  default double distanceTo(Point point) {
    return position().distanceTo(point);
  }

  /**
   * How far a thin line from the tank's centre goes before it meets an obstacle. The result is
   * empty if the line meets no obstacle within {@code length}.
   */
  OptionalDouble ray(double heading, double length);

  /** Whether there is a sight line from the tank's centre to a point. */
  boolean sees(Point point);

  /** Whether the tank's whole body could drive straight from one point to another. */
  boolean isClear(Point from, Point to);

  /** The centres of the painted path's tiles, in order. The list is empty if there is no path. */
  List<Point> path();

  /** The positions of the other tanks in this tank's squad. */
  List<Point> squad();

  /**
   * Turns the tank to a heading at once. If the tank also moves in this frame, it faces this
   * heading and drives along the heading of the move.
   */
  void turn(double heading);

  /** Turns the tank to a heading and drives that way, as far as speed and obstacles allow. */
  void move(double heading, double distance);

  /** Fires one shell in the direction that the tank faces at the end of the frame. */
  void fire();

  /** Shows a sentence as a step of the narration. Printed text is shown in the same way. */
  void say(String sentence);

  void drawLine(Point from, Point to);

  void drawPoint(Point at);

  void drawLabel(Point at, String text);
}
