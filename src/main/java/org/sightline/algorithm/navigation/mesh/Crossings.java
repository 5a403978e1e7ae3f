package org.sightline.algorithm.navigation.mesh;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.Noder;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snapround.SnapRoundingNoder;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;

/** Cuts lines where they cross, by snap rounding, so that rounding makes no new crossing. */
public final class Crossings {
  private Crossings() {}

  /** Returns the pieces of the lines, each of which runs the way that its line does. */
  public static List<List<Point>> cutAt(List<List<Point>> lines, PrecisionModel precision) {
    Noder noder = new SnapRoundingNoder(precision);
    noder.computeNodes(
        lines.stream()
            .map(
                line ->
                    new NodedSegmentString(
                        line.stream().map(Jts::coordinate).toArray(Coordinate[]::new), null))
            .toList());
    Collection<?> pieces = noder.getNodedSubstrings();
    return pieces.stream()
        .map(piece -> Stream.of(((SegmentString) piece).getCoordinates()).map(Jts::point).toList())
        .toList();
  }
}
