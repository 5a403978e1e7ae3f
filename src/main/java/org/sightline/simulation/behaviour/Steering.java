package org.sightline.simulation.behaviour;

import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** Turning on the spot and then driving straight: two rows of a behaviour's pseudocode. */
public record Steering(Line turning, Line turned, Line driving, Line reaching, Line blocked) {

  public static Steering in(Listing code, String indent, String goal) {
    return new Steering(
        code.step(
            indent + "turn toward " + goal,
            "Turn {0~}° {1} toward {2}, as far as it can in one frame; {3~}° remain."),
        code.or("Turn the last {0~}° {1}, to face {2}."),
        code.step(indent + "if facing it: drive", "Drive {0~} px toward {1}; {2~} px remain."),
        code.or("Drive the last {0~} px, to {1}."),
        code.or("Stuck: {0} is in the way to {1}, and it has no rule for circumnavigating it."));
  }

  /** Spends one frame turning toward a point and, once the tank faces the point, driving there. */
  public void approach(AgentContext context, Point aim, Object name) {
    double angle = context.vehicle().angleTo(aim);
    double most = context.vehicle().turnRate();
    if (Math.abs(angle) > most + Vehicle.FACING) {
      context.face(context.heading() + Math.copySign(most, angle));
      context.step(turning, most, sense(angle), name, Math.abs(angle) - most);
      return;
    }
    if (angle != 0) {
      context.face(context.at().bearingTo(aim));
      context.step(turned, Math.abs(angle), sense(angle), name);
    }
    ClearanceTest move = context.move(context.at().toward(aim, context.tank().speed()));
    if (context.log().status() == Status.STUCK && move.isClear()) {
      return; // The last step has said which body is in the way.
    }
    if (move.isClear()) {
      context.step(
          context.at().equals(aim) ? reaching : driving,
          move.way().length(),
          name,
          context.at().distanceTo(aim));
    } else {
      context.report(Status.STUCK);
      context.step(blocked, move, name);
    }
  }

  public static String sense(double angle) {
    return angle > 0 ? "clockwise" : "counter-clockwise";
  }
}
