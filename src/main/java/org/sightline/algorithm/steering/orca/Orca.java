package org.sightline.algorithm.steering.orca;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.Velocity;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;

/**
 * Optimal reciprocal collision avoidance, after van den Berg, Guy, Lin and Manocha (2011).
 *
 * <p>Each neighbour rules out a half-plane of velocities. Two bodies that both avoid each take half
 * of the change that they need, so neither has to ask the other. The tank takes the velocity that
 * is left which is nearest to its preferred velocity.
 */
public final class Orca {
  /** How far it looks ahead. */
  public static final int FRAMES = 60;

  /** The pixels that it keeps between two bodies. */
  public static final double SPARE = 2;

  public static final int MOST_NEIGHBOURS = 10;

  /** All keep to their right by about this many degrees, or a symmetric meeting would jam. */
  public static final double TURN = 6;

  private static final Listing CODE = new Listing("ORCA");
  public static final Line PREFER =
      CODE.step(
          "take its preferred velocity",
          "Its preferred velocity is {1}, and it has {2} to keep clear of.");
  public static final Line INSIDE =
      CODE.text("for each neighbour")
          .step(
              "  find its velocity obstacle",
              "Any velocity in this cone hits {1} within 60 frames. The tank's own is inside, by"
                  + " {2} px/frame.");
  public static final Line OUTSIDE =
      CODE.or(
          "Any velocity in this cone hits {1} within 60 frames. The tank's own is outside, by {2}"
              + " px/frame.");
  public static final Line ON_RIM =
      CODE.or(
          "Any velocity in this cone hits {1} within 60 frames. The tank's own is on the very"
              + " edge.");
  public static final Line TOO_NEAR =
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
  public static final Line WALL =
      CODE.step(
          "  rule out a half-plane for each wall",
          "An obstacle is {1~} px away, so it may go no faster than that toward it.");
  public static final Line NEAREST =
      CODE.step("  take the nearest safe velocity", "The nearest safe velocity is {1}.");
  public static final Line NONE_SAFE =
      CODE.or("No velocity is safe from them all, so it takes the one that is least unsafe: {1}.");

  /** What one neighbour rules out. */
  public record Constraint(
      Mover neighbour,
      VelocityObstacle obstacle,
      VelocityObstacle.Escape escape,
      HalfPlane plane) {}

  /** What it is asked. It has the turn with the tank's own share of noise. */
  public record Wish(Mover self, Point preferred, double speed, double turn) {}

  private Orca() {}

  /** Takes a way to get the nearest point of each obstacle that it could reach in this frame. */
  public static Point choose(
      Wish wish, List<Mover> neighbours, Supplier<List<Point>> walls, Recorder recorder) {
    Mover self = wish.self();
    recorder.step(
        PREFER,
        wish,
        new Velocity(wish.preferred()),
        Narration.lazily(() -> Narration.count(neighbours.size(), "neighbour")));
    List<HalfPlane> planes = new ArrayList<>(neighbours.size());
    String objector = null;
    for (Mover neighbour : neighbours) {
      Constraint constraint = constraint(wish, neighbour);
      VelocityObstacle.Escape escape = constraint.escape();
      recorder.step(
          !constraint.obstacle().hasSides()
              ? TOO_NEAR
              : escape.change().length() < 0.005
                  ? ON_RIM
                  : escape.isFromInside() ? INSIDE : OUTSIDE,
          constraint,
          neighbour.id(),
          escape.change().length());
      planes.add(constraint.plane());
      recorder.step(neighbour.avoids() ? SHARED : ALONE, constraint, neighbour.id());
      objector =
          objector == null && constraint.plane().shortfall(wish.preferred()) > 0
              ? neighbour.id()
              : objector;
    }
    Mover met =
        objector == null
            ? neighbours.stream()
                .filter(neighbour -> willMeet(wish, neighbour))
                .findFirst()
                .orElse(null)
            : null;
    if (objector == null && met == null) {
      recorder.step(SAFE, new Velocity(wish.preferred()));
      return wish.preferred();
    }
    Point wanted = wish.preferred().turned(wish.turn());
    recorder.step(
        wish.turn() < 0 ? NO_ROOM_RIGHT : objector == null ? MEETS : UNSAFE,
        new Velocity(wanted),
        objector == null ? Objects.requireNonNull(met).id() : objector,
        Math.abs(wish.turn()));
    List<HalfPlane> hard = new ArrayList<>();
    for (Point wall : walls.get()) {
      double gap = Math.max(0, wall.distanceTo(self.at()) - self.radius());
      Point toward = wall.minus(self.at()).withLength(1);
      hard.add(new HalfPlane(toward.times(gap), toward.times(-1)));
      recorder.step(WALL, hard.get(hard.size() - 1), gap);
    }
    List<HalfPlane> all = new ArrayList<>(hard);
    all.addAll(planes);
    Optional<Point> safe = LinearProgram.nearest(wanted, wish.speed(), all);
    Velocity chosen =
        new Velocity(
            safe.orElseGet(() -> LinearProgram.leastOutside(wanted, wish.speed(), hard, planes)));
    recorder.step(safe.isPresent() ? NEAREST : NONE_SAFE, chosen, chosen);
    return chosen.vector();
  }

  /** A ring that turned only once it had to would by then be too tight to turn. */
  private static boolean willMeet(Wish wish, Mover neighbour) {
    Point offset = neighbour.at().minus(wish.self().at());
    Point closing = wish.preferred().minus(neighbour.velocity());
    double near = 2 * (wish.self().radius() + neighbour.radius());
    return wish.preferred().length() > 0
        && neighbour.velocity().length() > 0
        && closing.dot(offset) > 0
        && Math.abs(closing.cross(offset)) < near * closing.length();
  }

  private static Constraint constraint(Wish wish, Mover neighbour) {
    Mover self = wish.self();
    Point offset = neighbour.at().minus(self.at());
    double radius = self.radius() + neighbour.radius() + SPARE;
    VelocityObstacle obstacle =
        new VelocityObstacle(
            offset, radius, neighbour.velocity(), offset.length() > radius ? FRAMES : 1);
    VelocityObstacle.Escape escape =
        obstacle.escape(
            self.velocity(), new Point(0, self.id().compareTo(neighbour.id()) < 0 ? -1 : 1));
    return new Constraint(
        neighbour,
        obstacle,
        escape,
        new HalfPlane(
            self.velocity().plus(escape.change().times(neighbour.avoids() ? 0.5 : 1)),
            escape.normal()));
  }
}
