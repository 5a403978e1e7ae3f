package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.sightline.algorithm.navigation.mesh.Triangulation;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * Convex polygons that meet along whole sides. Immutable.
 *
 * <p>The sides of all polygons are numbered together. Each has its polygon on its right hand on the
 * screen, and is either a wall, or the twin of a neighbour's side that runs the other way.
 */
public final class NavMesh {
  /** The twin of a side that cannot be crossed. */
  public static final int WALL = Triangulation.NO_TWIN;

  private final List<Point> corners;

  /** The number of each polygon's first side, and then the number of sides. */
  private final int[] firsts;

  private final int[] polygons;
  private final int[] twins;
  private final Box extent;

  /** The polygons by their bounds. It is made on first use, as triangles are seldom looked up. */
  private volatile @Nullable HPRtree index;

  /** Makes a mesh of clockwise polygons, from arrays that it keeps. */
  NavMesh(List<Point> corners, int[] firsts, int[] twins) {
    this.corners = List.copyOf(corners);
    this.firsts = firsts;
    this.twins = twins;
    polygons = new int[corners.size()];
    for (int polygon = 0; polygon < firsts.length - 1; polygon++) {
      Arrays.fill(polygons, firsts[polygon], firsts[polygon + 1], polygon);
    }
    extent = Box.enclosing(corners);
  }

  static NavMesh of(Triangulation triangles) {
    int[] firsts = new int[triangles.corners().size() / 3 + 1];
    Arrays.setAll(firsts, triangle -> 3 * triangle);
    return new NavMesh(triangles.corners(), firsts, triangles.twins());
  }

  /**
   * Makes a mesh of convex polygons, wound either way. {@code walls} are shared sides that block.
   */
  public static NavMesh of(List<List<Point>> polygons, Set<Segment> walls) {
    List<Point> corners = new ArrayList<>();
    int[] firsts = new int[polygons.size() + 1];
    for (int polygon = 0; polygon < polygons.size(); polygon++) {
      corners.addAll(clockwise(polygons.get(polygon)));
      firsts[polygon + 1] = corners.size();
    }
    NavMesh mesh = new NavMesh(corners, firsts, new int[corners.size()]);
    mesh.pairSides(walls);
    return mesh;
  }

  private void pairSides(Set<Segment> walls) {
    Arrays.fill(twins, WALL);
    // A tree, since the hash codes of points on a lattice collide.
    Map<Segment, Integer> unpaired =
        new TreeMap<>(
            Comparator.comparing(Segment::from, Point.IN_ORDER)
                .thenComparing(Segment::to, Point.IN_ORDER));
    for (int side = 0; side < twins.length; side++) {
      Segment back = new Segment(to(side), from(side));
      Integer twin = unpaired.remove(back);
      if (twin == null) {
        unpaired.put(segment(side), side);
      } else if (!walls.contains(back) && !walls.contains(segment(side))) {
        twins[side] = twin;
        twins[twin] = side;
      }
    }
  }

  /** Whether a polygon has an inside, and turns one way only, once round. */
  public static boolean isConvex(List<Point> polygon) {
    Polygon drawn = Jts.polygon(polygon);
    return turns(polygon).filter(turn -> turn != 0).distinct().count() == 1
        && new HashSet<>(polygon).size() == polygon.size()
        && (polygon.size() == 3 || drawn.isSimple());
  }

  private static IntStream turns(List<Point> polygon) {
    int size = polygon.size();
    return IntStream.range(0, size)
        .map(
            i -> Turn.of(polygon.get(i), polygon.get((i + 1) % size), polygon.get((i + 2) % size)));
  }

  private static List<Point> clockwise(List<Point> polygon) {
    return turns(polygon).sum() >= 0
        ? polygon
        : IntStream.range(0, polygon.size())
            .mapToObj(i -> polygon.get(polygon.size() - 1 - i))
            .toList();
  }

  public Box extent() {
    return extent;
  }

  public int polygonCount() {
    return firsts.length - 1;
  }

  public int sideCount() {
    return twins.length;
  }

  double wallLength() {
    return IntStream.range(0, twins.length)
        .filter(side -> twins[side] == WALL)
        .mapToDouble(side -> segment(side).length())
        .reduce(0, Double::sum);
  }

  public List<Point> corners(int polygon) {
    return corners.subList(firsts[polygon], firsts[polygon + 1]);
  }

  public int firstSide(int polygon) {
    return firsts[polygon];
  }

  public IntStream sides(int polygon) {
    return IntStream.range(firsts[polygon], firsts[polygon + 1]);
  }

  public int polygonOf(int side) {
    return polygons[side];
  }

  public int twin(int side) {
    return twins[side];
  }

  public int next(int side) {
    return side + 1 == firsts[polygons[side] + 1] ? firsts[polygons[side]] : side + 1;
  }

  public int previous(int side) {
    return side == firsts[polygons[side]] ? firsts[polygons[side] + 1] - 1 : side - 1;
  }

  public Point from(int side) {
    return corners.get(side);
  }

  public Point to(int side) {
    return corners.get(next(side));
  }

  /** Returns a side, which runs from left to right for a body that leaves its polygon by it. */
  public Segment segment(int side) {
    return new Segment(from(side), to(side));
  }

  /** Whether a point is inside a polygon or on one of its sides. */
  public boolean contains(int polygon, Point point) {
    for (int side = firsts[polygon]; side < firsts[polygon + 1]; side++) {
      if (Turn.of(from(side), to(side), point) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns the polygons whose bounds meet a box, in order. */
  public IntStream polygonsNear(Box box) {
    IntStream.Builder found = IntStream.builder();
    index().query(Jts.envelope(box), polygon -> found.add((Integer) polygon));
    return found.build().sorted();
  }

  private HPRtree index() {
    HPRtree known = index;
    if (known == null) {
      known = new HPRtree();
      for (int polygon = 0; polygon < polygonCount(); polygon++) {
        known.insert(Jts.envelope(Box.enclosing(corners(polygon))), polygon);
      }
      known.build();
      index = known;
    }
    return known;
  }

  /** Returns the polygons that contain a point. There are several if it is on a shared side. */
  public List<Integer> polygonsAt(Point point) {
    return polygonsNear(Box.around(point, 0))
        .filter(polygon -> contains(polygon, point))
        .boxed()
        .toList();
  }
}
