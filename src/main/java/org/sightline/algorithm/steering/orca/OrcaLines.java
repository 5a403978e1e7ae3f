package org.sightline.algorithm.steering.orca;

import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Constraint;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Recorder;

/** The pseudocode and the narration of {@link Orca}. */
public final class OrcaLines {
  private static final Listing CODE = new Listing("ORCA");
  static final Line PREFER =
      CODE.step(
          "take its preferred velocity",
          "Its preferred velocity is {1}, and it has {2} to keep clear of.");
  private static final Line INSIDE =
      CODE.text("for each neighbour")
          .step(
              "  find its velocity obstacle",
              "Any velocity in this cone hits {1} within 60 frames. The tank's own is inside, by"
                  + " {2} px/frame.");
  private static final Line OUTSIDE =
      CODE.or(
          "Any velocity in this cone hits {1} within 60 frames. The tank's own is outside, by {2}"
              + " px/frame.");
  private static final Line ON_RIM =
      CODE.or(
          "Any velocity in this cone hits {1} within 60 frames. The tank's own is on the very"
              + " edge.");
  private static final Line TOO_NEAR =
      CODE.or("{1} is under 2 px away already, and any velocity in this circle leaves it so.");
  public static final Line SHARED =
      CODE.detail(
          "  rule out a half-plane",
          "{1} avoids too, so the tank takes half of that. The hatched side of the line is ruled"
              + " out.");
  public static final Line ALONE =
      CODE.or(
          "{1} will not move aside, so the tank takes all of that. The hatched side of the line is"
              + " ruled out.");
  public static final Line SAFE =
      CODE.step(
          "if it is safe, and meets no one: keep it",
          "Its preferred velocity is safe, so it keeps that.");
  public static final Line UNSAFE =
      CODE.step(
          "else turn it a little clockwise",
          "{1} rules out the preferred velocity. The tank turns that {2~}° clockwise, as all do,"
              + " so that no meeting is a perfect tie.");
  public static final Line MEETS =
      CODE.or(
          "It is safe for now, but heading for a meeting with {1}. It turns {2~}° clockwise, as all"
              + " do, so that no meeting is a perfect tie.");
  public static final Line NO_ROOM_RIGHT =
      CODE.or(
          "{1} holds it up, and there is room only on the left, so it turns {2~}°"
              + " counter-clockwise.");
  static final Line WALL =
      CODE.step(
          "  rule out a half-plane for each wall",
          "An obstacle is {1~} px away, so it may go no faster than that toward it.");
  public static final Line NEAREST =
      CODE.step("  take the nearest safe velocity", "The nearest safe velocity is {1}.");
  public static final Line NONE_SAFE =
      CODE.or("No velocity is safe from them all, so it takes the one that is least unsafe: {1}.");

  private OrcaLines() {}

  /** Records the two steps of one neighbour: its velocity obstacle, and its half-plane. */
  static void tell(Constraint constraint, Recorder recorder) {
    if (!recorder.isOn()) {
      return;
    }
    Mover neighbour = constraint.neighbour();
    recorder.step(
        obstacleLine(constraint),
        constraint,
        neighbour.id(),
        constraint.escape().change().length());
    recorder.step(neighbour.avoids() ? SHARED : ALONE, constraint, neighbour.id());
  }

  private static Line obstacleLine(Constraint constraint) {
    if (!constraint.obstacle().hasSides()) {
      return TOO_NEAR;
    }
    // A smaller change would be written as 0.00.
    if (constraint.escape().change().length() < 0.005) {
      return ON_RIM;
    }
    return constraint.escape().isFromInside() ? INSIDE : OUTSIDE;
  }
}
