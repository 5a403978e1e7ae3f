package org.sightline.algorithm.steering;

import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.Obstacles;

/** Moves a body that has met another body along the other's edge, for the rest of its move. */
public record Sliding(Crowd crowd, int self, Obstacles obstacles) {
  /** A tank that must get round a body slides by at least this share of the rest of its move. */
  private static final double LEAST_SHARE = 0.5;

  /**
   * Returns where a player ends up. It keeps only the part of its move that runs along the edge.
   */
  public Point along(Segment way, Crowd.Contact contact) {
    Point outward = contact.stop().minus(contact.otherAt()).withLength(1);
    Point rest = way.to().minus(contact.stop());
    return farthest(contact.stop(), rest.minus(outward.times(rest.dot(outward))));
  }

  /**
   * Returns where a tank ends up. No one steers a tank free, so it slides even when it meets a body
   * head-on, to its right. It takes the far side of a body at rest if only that side has room.
   */
  public Point round(Segment way, Crowd.Contact contact) {
    Point rest = way.to().minus(contact.stop());
    Point toRight = contact.otherAt().minus(contact.stop()).withLength(1).quarterTurned();
    int nearSide = rest.dot(toRight) > -1e-9 ? 1 : -1;
    int side =
        contact.other().stage().isUnderWay()
            ? nearSide
            : sideWithRoom(way, contact.other(), nearSide, 0);
    double distance = Math.max(side * rest.dot(toRight), LEAST_SHARE * rest.length());
    return farthest(contact.stop(), toRight.times(side * distance));
  }

  /** The side on which to pass a body: 1 for the tank's own right, and -1 for its left. */
  public int sideWithRoom(Segment way, Mover body, int preferred, double spare) {
    return !hasRoom(way, body, preferred, spare) && hasRoom(way, body, -preferred, spare)
        ? -preferred
        : preferred;
  }

  private boolean hasRoom(Segment way, Mover body, int side, double spare) {
    double radius = crowd.get(self).radius();
    Point across = way.to().minus(way.from()).quarterTurned().times(side);
    Point beside = body.at().plus(across.withLength(radius + body.radius() + spare));
    return obstacles.fits(beside, radius)
        && crowd.overlapping(self, beside, radius).stream()
            .allMatch(
                other ->
                    other.id().equals(body.id())
                        || other.stage().isUnderWay()
                        || other.at().equals(crowd.get(self).intent().destination()));
  }

  private Point farthest(Point from, Point move) {
    Segment clear =
        new Segment(
            from, obstacles.farthest(new Segment(from, from.plus(move)), crowd.get(self).radius()));
    return crowd.contact(self, clear).map(Crowd.Contact::stop).orElse(clear.to());
  }
}
