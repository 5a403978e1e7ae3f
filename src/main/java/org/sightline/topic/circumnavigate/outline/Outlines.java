package org.sightline.topic.circumnavigate.outline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Cancellation;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Terrain;

/**
 * The obstacles grown by one margin. An obstacle's outline is worked out when a tank first meets
 * it, and kept. For one thread only.
 */
public final class Outlines {
  /** How many pixels an outline leaves between a tank's body and the obstacle. */
  public static final double CLEARANCE = 2;

  /** Tells {@link #entry} to ignore no obstacle. */
  public static final int NO_GROUP = -1;

  /** Parts 0 to 3 are the outside, so that group's id is 0 and the others count from 1. */
  private static final int OUTSIDE_PARTS = 3;

  private static final int MANY_PARTS = 500;

  private final Terrain terrain;
  private final List<GrownPart> all;
  private final STRtree parts = new STRtree();

  public Outlines(Terrain terrain, double margin) {
    this.terrain = terrain;
    all = GrownPart.of(terrain, margin);
    all.forEach(part -> parts.insert(part.bounds, part));
  }

  /**
   * Returns where a way first enters an outline, other than the outline of the group with the id
   * {@code ignored}.
   */
  public Optional<Ring.Spot> entry(Segment way, int ignored) {
    record Entry(GrownPart part, Point at) {}
    return near(Jts.envelope(way.bounds())).stream()
        .flatMap(part -> part.entry(way).map(at -> new Entry(part, at)).stream())
        .filter(entry -> ignored == NO_GROUP || groupOf(entry.part()).id() != ignored)
        .min(Comparator.comparingDouble(entry -> entry.at().distanceTo(way.from())))
        .map(entry -> groupOf(entry.part()).nearest(entry.at()));
  }

  /** Returns the group whose outline a point is inside. */
  public Optional<ObstacleGroup> around(Point point) {
    return crossedBy(new Segment(point, point)).findFirst();
  }

  /** Whether no ring lies between two points. */
  public boolean connect(Point one, Point other) {
    return crossedBy(new Segment(one, other))
        .flatMap(group -> group.rings().stream())
        .allMatch(ring -> ring.cutsOff(one) == ring.cutsOff(other));
  }

  /** Whether something that blocks a run is part of the group with this id. */
  public boolean isPartOf(int groupId, Blocker blocker) {
    Point within;
    if (blocker instanceof Blocker.Wall wall) {
      within = terrain.scenario().centreOf(wall.cell());
    } else if (blocker instanceof Blocker.ShutDoor door) {
      within = terrain.scenario().centreOf(door.cell());
    } else if (blocker instanceof Blocker.Obstacle obstacle) {
      within = obstacle.near();
    } else {
      return groupId == 0;
    }
    // The group may have been met before an edit, and so not yet by these outlines.
    groupOf(firstPart(groupId));
    return near(new Envelope(Jts.coordinate(within))).stream()
        .anyMatch(
            part ->
                part.group != null
                    && part.group.id() == groupId
                    && part.grown().intersects(Jts.line(new Segment(within, within))));
  }

  private Stream<ObstacleGroup> crossedBy(Segment way) {
    return near(Jts.envelope(way.bounds())).stream()
        .filter(part -> part.entry(way).isPresent())
        .map(this::groupOf);
  }

  private GrownPart firstPart(int groupId) {
    return all.get(groupId == 0 ? 0 : groupId + OUTSIDE_PARTS);
  }

  private List<GrownPart> near(Envelope bounds) {
    List<GrownPart> found = new ArrayList<>();
    parts.query(bounds, part -> found.add((GrownPart) part));
    return found;
  }

  private ObstacleGroup groupOf(GrownPart first) {
    ObstacleGroup known = first.group;
    if (known != null) {
      return known;
    }
    NavigableMap<Integer, GrownPart> joined = joinedTo(first, any -> true);
    int id = Math.max(0, joined.firstKey() - OUTSIDE_PARTS);
    List<Ring> rings = new ArrayList<>();
    for (Polygon polygon : Jts.polygons(union(joined.values()).norm())) {
      List<LinearRing> curves = Jts.rings(polygon);
      for (int i = 0; i < curves.size(); i++) {
        Ring ring = new Ring(id, rings.size(), curves.get(i), i > 0);
        if (ring.size() >= 3) {
          rings.add(ring);
        }
      }
    }
    ObstacleGroup group = new ObstacleGroup(id, List.copyOf(rings));
    joined.values().forEach(part -> part.group = group);
    return group;
  }

  /**
   * Returns the parts that hang together with one part. They are sorted, so that the outline is the
   * same whichever part was met first.
   */
  private NavigableMap<Integer, GrownPart> joinedTo(GrownPart first, Predicate<GrownPart> counts) {
    NavigableMap<Integer, GrownPart> joined = new TreeMap<>(Map.of(first.number, first));
    for (Deque<GrownPart> todo = new ArrayDeque<>(List.of(first)); !todo.isEmpty(); ) {
      Cancellation.check();
      GrownPart part = todo.pop();
      for (GrownPart other : near(part.bounds)) {
        if (!joined.containsKey(other.number) && counts.test(other) && part.meets(other)) {
          joined.put(other.number, other);
          todo.push(other);
        }
      }
    }
    return joined;
  }

  private Geometry union(Collection<GrownPart> group) {
    List<Geometry> pieces = new ArrayList<>();
    Set<Integer> united = new HashSet<>();
    for (GrownPart part : group) {
      if (!part.isBox || group.size() < MANY_PARTS) {
        pieces.add(part.grown().getGeometry());
      } else if (!united.contains(part.number)) {
        Map<Integer, GrownPart> boxes = joinedTo(part, other -> other.isBox);
        united.addAll(boxes.keySet());
        pieces.add(BoxUnion.of(boxes.values().stream().map(GrownPart::box).toList()));
      }
    }
    return pieces.size() == 1 && group.size() > 1 ? pieces.get(0) : OverlayNGRobust.union(pieces);
  }
}
