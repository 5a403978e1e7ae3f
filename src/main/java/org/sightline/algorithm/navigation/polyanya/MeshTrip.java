package org.sightline.algorithm.navigation.polyanya;

import java.util.List;
import org.sightline.algorithm.navigation.Corners;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.geometry.Point;

/**
 * A start and a goal on a mesh, each with the polygons that it lies in. A point on a shared side or
 * corner lies in several.
 *
 * @param joined whether portals lead from the start to the goal, which the mesh knows beforehand
 */
public record MeshTrip(
    NavMesh mesh,
    Corners corners,
    DeadEnds deadEnds,
    Point start,
    List<Integer> startPolygons,
    Point goal,
    List<Integer> goalPolygons,
    boolean joined) {
  int polygonBeyond(int side) {
    return mesh.polygonOf(mesh.twin(side));
  }

  boolean holdsGoal(int polygon) {
    for (int i = 0; i < goalPolygons.size(); i++) {
      if (goalPolygons.get(i) == polygon) {
        return true;
      }
    }
    return false;
  }

  /** Whether a portal is the only way into a part of the mesh that does not hold the goal. */
  boolean leadsToDeadEnd(int portal) {
    for (int i = 0; i < goalPolygons.size(); i++) {
      if (!deadEnds.leadsAwayFrom(portal, goalPolygons.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the obstacle's corner at an interval's left end, or {@link Corners#NONE}. */
  int leftCorner(Interval interval) {
    return interval.reachesLeftEnd() ? corners.atStartOf(interval.side) : Corners.NONE;
  }

  int rightCorner(Interval interval) {
    return interval.reachesRightEnd() ? corners.atStartOf(mesh.twin(interval.side)) : Corners.NONE;
  }
}
