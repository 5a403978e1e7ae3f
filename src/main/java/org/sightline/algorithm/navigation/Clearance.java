package org.sightline.algorithm.navigation;

import org.sightline.geometry.Point;
import org.sightline.world.terrain.Obstacles;

/** Tests whether a body can drive straight from one point to another. */
interface Clearance {
  /** The clearance of a point on a mesh, which rounding may have put just outside the mesh. */
  Clearance ROUNDING = (from, to) -> from.distanceTo(to) < 1e-5;

  boolean isClear(Point from, Point to);

  /** Whether the body can drive straight from a point to where the trip ends. */
  default boolean canFinish(Point from, Trip trip) {
    return isClear(from, trip.to());
  }

  /** How far from a free point the mesh for this body may begin. */
  default double reach() {
    return 1e-5;
  }

  record OfBody(Obstacles obstacles, double radius) implements Clearance {
    @Override
    public boolean isClear(Point from, Point to) {
      return obstacles.isClear(from, to, radius);
    }

    @Override
    public boolean canFinish(Point from, Trip trip) {
      return isClear(from, trip.to().toward(from, trip.within()))
          && obstacles.inSight(from, trip.to());
    }

    @Override
    public double reach() {
      return 3 * radius + 32;
    }
  }
}
