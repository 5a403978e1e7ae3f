package org.sightline.behaviour;

import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** Turning on the spot and then driving straight: the last two rows of a behaviour's pseudocode. */
record Steering(Line turning, Line turned, Line driving, Line reaching) {
  /** An angle too small to be anything but rounding. */
  private static final double FACING = 1e-7;

  static Steering in(Listing code, String goal) {
    return new Steering(
        code.step(
            "turn toward " + goal,
            "Turn {0~}° {1} toward {2}, as far as it can in one frame; {3~}° remain."),
        code.or("Turn the last {0~}° {1}, to face {2}."),
        code.step("if facing it: drive", "Drive {0~} px toward {1}; {2~} px remain."),
        code.or("Drive the last {0~} px, to {1}."));
  }

  /** Turns toward a point, and returns whether the tank now faces it. */
  boolean turn(Turn turn, Point aim, Object name) {
    if (turn.at().equals(aim)) {
      return true;
    }
    double bearing = turn.at().bearingTo(aim);
    double angle = Headings.turn(turn.heading(), bearing);
    double most = turn.tank().turnRate();
    if (Math.abs(angle) > most + FACING) {
      turn.face(turn.heading() + Math.copySign(most, angle));
      turn.step(turning, most, sense(angle), name, Math.abs(angle) - most);
      return false;
    }
    if (Math.abs(angle) > FACING) {
      turn.face(bearing);
      turn.step(turned, Math.abs(angle), sense(angle), name);
    }
    return true;
  }

  /** Drives toward the point that the tank faces, over ground known to be clear. */
  void drive(Turn turn, Point aim, Object name) {
    Point from = turn.at();
    turn.moveTo(from.toward(aim, turn.tank().speed()));
    turn.step(
        turn.at().equals(aim) ? reaching : driving,
        from.distanceTo(turn.at()),
        name,
        turn.at().distanceTo(aim));
  }

  static String sense(double angle) {
    return angle > 0 ? "clockwise" : "counter-clockwise";
  }
}
