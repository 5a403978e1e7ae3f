package org.sightline.world.terrain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonHoleJoiner;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;

/**
 * The part of a map that its own navigation mesh leaves uncovered, which is an obstacle.
 *
 * @param outlines the same polygons, each as one ring that takes in its holes, for drawing
 * @param rim the length of the edge of all that the mesh covers
 */
public record MeshOutside(
    List<Polygon> polygons, List<List<Point>> outlines, double rim, MeshCracks cracks) {
  private static final MeshOutside NONE = new MeshOutside(List.of(), List.of(), 0, MeshCracks.NONE);

  private record Made(List<List<Point>> mesh, Box bounds, MeshOutside outside) {}

  /** The last result. Every edit asks again for the same mesh, and its union is slow to find. */
  private static volatile @Nullable Made last;

  public static MeshOutside of(Scenario scenario) {
    if (scenario.mesh().isEmpty()) {
      return NONE;
    }
    Made known = last;
    if (known == null
        || !known.mesh().equals(scenario.mesh())
        || !known.bounds().equals(scenario.bounds())) {
      known = new Made(scenario.mesh(), scenario.bounds(), workOut(scenario));
      last = known;
    }
    return known.outside();
  }

  private static MeshOutside workOut(Scenario scenario) {
    Geometry covered =
        Jts.union(
            scenario.mesh().stream().flatMap(corners -> Jts.enclosedBy(corners).stream()).toList(),
            Cancellation::check);
    List<Polygon> polygons =
        Jts.polygons(
            OverlayNGRobust.overlay(
                Jts.polygon(scenario.bounds().corners()), covered, OverlayNG.DIFFERENCE));
    return new MeshOutside(
        polygons,
        polygons.stream()
            .map(polygon -> Jts.corners(PolygonHoleJoiner.joinAsPolygon(polygon).getExteriorRing()))
            .toList(),
        covered.getLength(),
        MeshCracks.of(covered));
  }
}
