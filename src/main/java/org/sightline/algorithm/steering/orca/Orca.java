package org.sightline.algorithm.steering.orca;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.Velocity;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Choice;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Constraint;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;

/**
 * Chooses a tank's velocity by {@link ReciprocalAvoidance}, with two things that are not in the
 * paper. The tank keeps a little room to spare, and when another is in its way it first turns its
 * preferred velocity slightly to the right.
 */
public final class Orca {
  /** How many frames a tank looks ahead. */
  public static final int FRAMES = 60;

  /** The gap that tanks keep between their bodies, in pixels. */
  public static final double SPARE = 2;

  public static final int MOST_NEIGHBOURS = 10;

  /** Every tank turns right by about this many degrees, or a symmetric meeting would jam. */
  public static final double TURN = 6;

  /**
   * What a tank would like to do.
   *
   * @param turn how many degrees clockwise to turn the preferred velocity, if another is in its way
   */
  public record Request(Mover self, Point preferred, double speed, double turn) {}

  private Orca() {}

  /**
   * Returns the tank's velocity for this frame.
   *
   * @param walls finds the nearest point of each obstacle that the tank could reach in this frame
   */
  public static Point choose(
      Request request, List<Mover> neighbours, Supplier<List<Point>> walls, Recorder recorder) {
    Mover self = request.self();
    recorder.step(
        OrcaLines.PREFER,
        request,
        new Velocity(request.preferred()),
        Narration.lazily(() -> Narration.count(neighbours.size(), "neighbour")));
    List<HalfPlane> planes = new ArrayList<>(neighbours.size());
    for (Mover neighbour : neighbours) {
      double radius = self.radius() + neighbour.radius() + SPARE;
      Constraint constraint = ReciprocalAvoidance.forNeighbour(self, neighbour, radius, FRAMES);
      planes.add(constraint.plane());
      OrcaLines.tell(constraint, recorder);
    }
    Optional<Point> turned = turnAside(request, neighbours, planes, recorder);
    if (turned.isEmpty()) {
      recorder.step(OrcaLines.SAFE, new Velocity(request.preferred()));
      return request.preferred();
    }
    List<HalfPlane> obstacles = new ArrayList<>();
    for (Point wall : walls.get()) {
      double gap = Math.max(0, wall.distanceTo(self.at()) - self.radius());
      HalfPlane plane = ReciprocalAvoidance.forObstacle(wall.minus(self.at()), gap);
      obstacles.add(plane);
      recorder.step(OrcaLines.WALL, plane, gap);
    }
    Choice choice =
        ReciprocalAvoidance.newVelocity(turned.get(), request.speed(), obstacles, planes);
    Velocity chosen = new Velocity(choice.velocity());
    recorder.step(choice.safe() ? OrcaLines.NEAREST : OrcaLines.NONE_SAFE, chosen, chosen);
    return choice.velocity();
  }

  /** Returns the preferred velocity turned aside, or nothing if no neighbour is in its way. */
  private static Optional<Point> turnAside(
      Request request, List<Mover> neighbours, List<HalfPlane> planes, Recorder recorder) {
    for (int i = 0; i < planes.size(); i++) {
      if (planes.get(i).shortfall(request.preferred()) > 0) {
        return Optional.of(turn(request, OrcaLines.UNSAFE, neighbours.get(i), recorder));
      }
    }
    for (Mover neighbour : neighbours) {
      if (willMeet(request, neighbour)) {
        return Optional.of(turn(request, OrcaLines.MEETS, neighbour, recorder));
      }
    }
    return Optional.empty();
  }

  private static Point turn(Request request, Line why, Mover inTheWay, Recorder recorder) {
    Point turned = request.preferred().turned(request.turn());
    recorder.step(
        request.turn() < 0 ? OrcaLines.NO_ROOM_RIGHT : why,
        new Velocity(turned),
        inTheWay.id(),
        Math.abs(request.turn()));
    return turned;
  }

  /**
   * Returns whether two moving bodies will pass close by each other. Tanks turn this early because
   * a ring of them that closes in would be too tight to turn by the time it was unsafe.
   */
  private static boolean willMeet(Request request, Mover neighbour) {
    Point offset = neighbour.at().minus(request.self().at());
    Point closing = request.preferred().minus(neighbour.velocity());
    double near = 2 * (request.self().radius() + neighbour.radius());
    return request.preferred().length() > 0
        && neighbour.velocity().length() > 0
        && closing.dot(offset) > 0
        && Math.abs(closing.cross(offset)) < near * closing.length();
  }
}
