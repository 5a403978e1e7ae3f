package org.sightline.world.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.AbstractNode;
import org.locationtech.jts.index.strtree.Boundable;
import org.locationtech.jts.index.strtree.ItemBoundable;
import org.locationtech.jts.index.strtree.STRtree;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;

/** The scenario's shapes, indexed so that a query meets only those near it. */
final class ShapeIndex {
  /** One side of a shape. */
  record Edge(String shapeId, Segment segment) {}

  private record Inside(String shapeId, IndexedPointInAreaLocator locator) {}

  private final List<Polygon> polygons = new ArrayList<>();
  private final STRtree edges = new STRtree();
  private final STRtree insides = new STRtree();

  ShapeIndex(Scenario scenario) {
    for (Shape shape : scenario.shapes()) {
      Jts.enclosedBy(shape.points()).forEach(polygon -> add(shape.id(), polygon));
    }
    MeshOutside.of(scenario).polygons().forEach(polygon -> add(Blocker.OFF_THE_MESH, polygon));
    edges.build();
    insides.build();
  }

  private void add(String id, Polygon polygon) {
    polygons.add(polygon);
    insides.insert(
        polygon.getEnvelopeInternal(), new Inside(id, new IndexedPointInAreaLocator(polygon)));
    for (LinearRing ring : Jts.rings(polygon)) {
      for (int i = 1; i < ring.getNumPoints(); i++) {
        Segment side =
            new Segment(Jts.point(ring.getCoordinateN(i - 1)), Jts.point(ring.getCoordinateN(i)));
        edges.insert(Jts.envelope(side.bounds()), new Edge(id, side));
      }
    }
  }

  /** Valid polygons that together cover what the shapes cover. */
  List<Polygon> polygons() {
    return polygons;
  }

  List<Edge> edgesNear(Box box) {
    if (polygons.isEmpty()) {
      return List.of();
    }
    List<Edge> near = new ArrayList<>();
    edges.query(Jts.envelope(box), edge -> near.add((Edge) edge));
    return near;
  }

  /**
   * Returns the first side that {@code counts} and is within reach of a run. Unlike a query by box,
   * this skips the sides that a long run only passes by.
   */
  Optional<Edge> edgeAlong(Segment run, double reach, Predicate<Edge> counts) {
    return polygons.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(
            edgeAlong(
                edges.getRoot(), Jts.envelope(run.bounds().grown(reach)), run, reach, counts));
  }

  private static @Nullable Edge edgeAlong(
      Boundable part, Envelope near, Segment run, double reach, Predicate<Edge> counts) {
    Envelope bounds = (Envelope) part.getBounds();
    if (!bounds.intersects(near) || isBeyond(bounds, run, reach)) {
      return null;
    }
    if (part instanceof ItemBoundable leaf) {
      Edge edge = (Edge) leaf.getItem();
      return edge.segment().distanceTo(run) <= reach && counts.test(edge) ? edge : null;
    }
    for (Object child : ((AbstractNode) part).getChildBoundables()) {
      Edge found = edgeAlong((Boundable) child, near, run, reach, counts);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Whether bounds are out of a run's reach, judged quickly by the circle round them. */
  private static boolean isBeyond(Envelope bounds, Segment run, double reach) {
    return run.distanceTo(Jts.point(bounds.centre())) > reach + bounds.getDiameter() / 2 + 1e-6;
  }

  /** The id of a shape that the point is in or on. */
  Optional<String> shapeAt(Point point) {
    if (polygons.isEmpty()) {
      return Optional.empty();
    }
    Coordinate coordinate = Jts.coordinate(point);
    for (Object candidate : insides.query(new Envelope(coordinate))) {
      Inside inside = (Inside) candidate;
      if (inside.locator().locate(coordinate) != Location.EXTERIOR) {
        return Optional.of(inside.shapeId());
      }
    }
    return Optional.empty();
  }
}
