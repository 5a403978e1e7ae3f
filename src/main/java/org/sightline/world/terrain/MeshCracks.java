package org.sightline.world.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;

/**
 * The gaps between a mesh's polygons that are too thin to see. Each is an obstacle all the same.
 *
 * @param all the cracks, in reading order
 */
public record MeshCracks(List<Crack> all) {
  static final MeshCracks NONE = new MeshCracks(List.of());

  /** Two sides make a crack if they stay nearer than this many pixels along a stretch. */
  private static final double WIDEST = 0.5;

  /** A crack is at least so many times as long as it is wide, and a pixel long. */
  private static final double SLENDER = 20;

  private static final int MOST_NAMED = 3;

  /** The stretch along which two sides nearly meet, and the most that they are apart there. */
  public record Crack(Segment along, double width) {}

  /** Returns the cracks in {@code covered}, the union of the mesh's polygons. */
  static MeshCracks of(Geometry covered) {
    List<Segment> sides = new ArrayList<>();
    Jts.polygons(covered.norm()).stream()
        .flatMap(polygon -> Jts.rings(polygon).stream())
        .map(Jts::corners)
        .forEach(
            ring -> {
              for (int i = 0; i < ring.size(); i++) {
                sides.add(new Segment(ring.get(i), ring.get((i + 1) % ring.size())));
              }
            });
    STRtree index = new STRtree();
    for (int side = 0; side < sides.size(); side++) {
      index.insert(Jts.envelope(sides.get(side).bounds()), side);
    }
    List<Crack> cracks = new ArrayList<>();
    for (int side = 0; side < sides.size(); side++) {
      Cancellation.check();
      int own = side;
      index.query(
          Jts.envelope(sides.get(own).bounds().grown(WIDEST)),
          other -> {
            if ((Integer) other > own) {
              between(sides.get(own), sides.get((Integer) other)).ifPresent(cracks::add);
            }
          });
    }
    cracks.sort(Comparator.comparing(crack -> crack.along().from(), Point.IN_ORDER));
    return new MeshCracks(List.copyOf(cracks));
  }

  /**
   * Returns the crack between two sides, if there is one. Each side has the mesh on its left, so
   * two sides that face each other run opposite ways.
   */
  private static Optional<Crack> between(Segment one, Segment other) {
    Segment stretch = new Segment(one.nearestTo(other.to()), one.nearestTo(other.from()));
    double width = Math.max(other.distanceTo(stretch.from()), other.distanceTo(stretch.to()));
    boolean face =
        one.to().minus(one.from()).dot(other.to().minus(other.from())) < 0
            && one.sideOf(other.nearestTo(stretch.at(0.5))) >= 0;
    if (!face || width >= WIDEST || stretch.length() < Math.max(1, SLENDER * width)) {
      return Optional.empty();
    }
    boolean inOrder = Point.IN_ORDER.compare(stretch.from(), stretch.to()) < 0;
    return Optional.of(
        new Crack(inOrder ? stretch : new Segment(stretch.to(), stretch.from()), width));
  }

  /** Returns sentences that say where the cracks are and what to do, if there are any cracks. */
  public Optional<String> remark() {
    if (all.isEmpty()) {
      return Optional.empty();
    }
    List<String> places = all.stream().limit(MOST_NAMED).map(MeshCracks::describe).toList();
    return Optional.of(
        (all.size() == 1
                ? "The mesh has a crack "
                : "The mesh has " + Narration.count(all.size(), "crack") + ": ")
            + String.join("; ", places)
            + (all.size() > MOST_NAMED ? "; and " + (all.size() - MOST_NAMED) + " more" : "")
            + ". No route crosses a crack. To close one, give the polygons on both sides the same"
            + " corners.");
  }

  private static String describe(Crack crack) {
    return "from "
        + place(crack.along().from())
        + " to "
        + place(crack.along().to())
        + " px, "
        + (crack.width() < 0.0001 ? "under 0.0001" : Narration.precise(crack.width()))
        + " px wide";
  }

  private static String place(Point point) {
    return "(" + Narration.rough(point.x()) + ", " + Narration.rough(point.y()) + ")";
  }
}
