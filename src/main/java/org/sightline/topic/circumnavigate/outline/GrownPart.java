package org.sightline.topic.circumnavigate.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.Terrain;
import org.sightline.world.terrain.WallBlocks;

/** One block of walls, one shape or one side of the outside, grown by the outline's margin. */
final class GrownPart {
  /** A tank drives along outlines, so it has entered one only when it is this many pixels in. */
  private static final double SKIN = 1e-4;

  /** Mitred corners, cut off at twice the margin. */
  private static final BufferParameters MITRED =
      new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);

  final int number;
  final Envelope bounds;

  /** Whether the part is an upright box, and so is the same as its bounds. */
  final boolean isBox;

  private final DoubleFunction<Geometry> growth;
  private @Nullable PreparedGeometry grown;
  private @Nullable PreparedGeometry core;

  /** The group that the part has been found to belong to. */
  @Nullable ObstacleGroup group;

  private GrownPart(int number, Envelope bounds, boolean isBox, DoubleFunction<Geometry> growth) {
    this.isBox = isBox;
    this.number = number;
    this.bounds = bounds;
    this.growth = growth;
  }

  /**
   * Returns every part of a map. Growing each part and then uniting them is sturdier than uniting
   * them first.
   */
  static List<GrownPart> of(Terrain terrain, double margin) {
    List<GrownPart> parts = new ArrayList<>();
    Box map = terrain.scenario().bounds();
    Box beyond = map.grown(terrain.scenario().tileSize());
    List<Box> blocks =
        new ArrayList<>(
            List.of(
                new Box(beyond.left(), beyond.top(), beyond.right(), map.top()),
                new Box(beyond.left(), map.bottom(), beyond.right(), beyond.bottom()),
                new Box(beyond.left(), beyond.top(), map.left(), beyond.bottom()),
                new Box(map.right(), beyond.top(), beyond.right(), beyond.bottom())));
    blocks.addAll(WallBlocks.of(terrain.asItStands()));
    for (Box block : blocks) {
      parts.add(
          new GrownPart(
              parts.size(),
              Jts.envelope(block.grown(margin)),
              /* isBox= */ true,
              less -> Jts.FACTORY.toGeometry(Jts.envelope(block.grown(margin - less)))));
    }
    for (Polygon shape : terrain.obstacles().shapePolygons()) {
      Envelope bounds = shape.getEnvelopeInternal().copy();
      bounds.expandBy(3 * margin);
      parts.add(
          new GrownPart(
              parts.size(),
              bounds,
              /* isBox= */ false,
              less -> BufferOp.bufferOp(Notches.filled(shape, margin / 2), margin - less, MITRED)));
    }
    return parts;
  }

  PreparedGeometry grown() {
    if (grown == null) {
      grown = PreparedGeometryFactory.prepare(growth.apply(0));
    }
    return grown;
  }

  boolean meets(GrownPart other) {
    return (isBox && other.isBox)
        ? bounds.intersects(other.bounds)
        : grown().intersects(other.grown().getGeometry());
  }

  Box box() {
    return new Box(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY());
  }

  /** Returns the first point of a way that is inside this part. */
  Optional<Point> entry(Segment way) {
    if (core == null) {
      core = PreparedGeometryFactory.prepare(growth.apply(SKIN));
    }
    Geometry line = Jts.line(way);
    if (!core.intersects(line)) {
      return Optional.empty();
    }
    return Arrays.stream(
            OverlayNGRobust.overlay(core.getGeometry(), line, OverlayNG.INTERSECTION)
                .getCoordinates())
        .map(Jts::point)
        .min(Comparator.comparingDouble(way.from()::distanceTo));
  }
}
