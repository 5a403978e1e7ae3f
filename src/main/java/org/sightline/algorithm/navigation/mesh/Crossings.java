package org.sightline.algorithm.navigation.mesh;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.Noder;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snapround.SnapRoundingNoder;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;

/** Cuts lines where they cross, by snap rounding, so that rounding makes no new crossing. */
public final class Crossings {
  private Crossings() {}

  /**
   * Returns the pieces of all the lines, each of which runs the way that its line does. Snap
   * rounding is slow, so it is spared the sides that are far from any that may cross.
   *
   * @param apart lines that do not cross each other, and whose points need no rounding
   */
  public static List<List<Point>> cut(
      List<List<Point>> apart, List<List<Point>> crossing, PrecisionModel precision) {
    if (crossing.isEmpty()) {
      return apart;
    }
    List<List<Point>> near = sides(crossing);
    HPRtree index = new HPRtree();
    near.forEach(side -> index.insert(surroundings(side), side));
    List<List<Point>> pieces = new ArrayList<>();
    for (List<Point> side : sides(apart)) {
      (index.query(surroundings(side)).isEmpty() ? pieces : near).add(side);
    }
    pieces.addAll(snapRounded(near, precision));
    return pieces;
  }

  private static List<List<Point>> sides(List<List<Point>> lines) {
    List<List<Point>> sides = new ArrayList<>();
    for (List<Point> line : lines) {
      for (int end = 1; end < line.size(); end++) {
        sides.add(List.of(line.get(end - 1), line.get(end)));
      }
    }
    return sides;
  }

  private static Envelope surroundings(List<Point> side) {
    return Jts.envelope(Box.enclosing(side).grown(1));
  }

  private static List<List<Point>> snapRounded(List<List<Point>> sides, PrecisionModel precision) {
    List<Point> starts = sides.stream().map(side -> side.get(0)).toList();
    List<SegmentString> strings = new ArrayList<>();
    // JTS keeps the points in a k-d tree, which grows deep if they come in rows.
    for (int side : InsertionOrder.of(starts, Box.enclosing(starts).grown(1))) {
      strings.add(
          new NodedSegmentString(
              sides.get(side).stream().map(Jts::coordinate).toArray(Coordinate[]::new), null));
    }
    Noder noder = new SnapRoundingNoder(precision);
    noder.computeNodes(strings);
    Collection<?> pieces = noder.getNodedSubstrings();
    return pieces.stream()
        .map(piece -> Stream.of(((SegmentString) piece).getCoordinates()).map(Jts::point).toList())
        .toList();
  }
}
