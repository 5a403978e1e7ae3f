package org.sightline.behaviour;

import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** Turning on the spot and then driving straight: two rows of a behaviour's pseudocode. */
record Steering(Line turning, Line turned, Line driving, Line reaching, Line blocked) {
  /** An angle too small to be anything but rounding. */
  private static final double FACING = 1e-7;

  static Steering in(Listing code, String indent, String goal) {
    return new Steering(
        code.step(
            indent + "turn toward " + goal,
            "Turn {0~}° {1} toward {2}, as far as it can in one frame; {3~}° remain."),
        code.or("Turn the last {0~}° {1}, to face {2}."),
        code.step(indent + "if facing it: drive", "Drive {0~} px toward {1}; {2~} px remain."),
        code.or("Drive the last {0~} px, to {1}."),
        code.or("Stuck: {0} is in the way to {1}, and it has no rule for going round."));
  }

  /** The shorter turn that would face a point, clockwise positive; 0 if the tank faces it. */
  static double angleTo(Turn turn, Point aim) {
    double angle =
        turn.at().equals(aim) ? 0 : Headings.turn(turn.heading(), turn.at().bearingTo(aim));
    return Math.abs(angle) > FACING ? angle : 0;
  }

  /** One frame of turning toward a point and, once it is faced, driving there. */
  void approach(Turn turn, Point aim, Object name) {
    double angle = angleTo(turn, aim);
    double most = turn.tank().turnRate();
    if (Math.abs(angle) > most + FACING) {
      turn.face(turn.heading() + Math.copySign(most, angle));
      turn.step(turning, most, sense(angle), name, Math.abs(angle) - most);
      return;
    }
    if (angle != 0) {
      turn.face(turn.at().bearingTo(aim));
      turn.step(turned, Math.abs(angle), sense(angle), name);
    }
    Run move = turn.move(turn.at().toward(aim, turn.tank().speed()));
    if (move.isClear()) {
      turn.step(
          turn.at().equals(aim) ? reaching : driving,
          move.way().length(),
          name,
          turn.at().distanceTo(aim));
    } else {
      turn.report(Status.STUCK);
      turn.step(blocked, move, name);
    }
  }

  static String sense(double angle) {
    return angle > 0 ? "clockwise" : "counter-clockwise";
  }
}
