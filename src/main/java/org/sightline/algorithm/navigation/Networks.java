package org.sightline.algorithm.navigation;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.MeshOutside;
import org.sightline.world.terrain.Terrain;
import org.sightline.world.terrain.WallBlocks;

/** The graphs of one map, each built when first needed and then kept. For one thread only. */
public final class Networks {
  /** What is built. A {@code bare} mesh has no graph on it. */
  private record Kind(Over over, boolean bare, double radius) {
    static Kind of(Pathfind options, double radius) {
      return new Kind(options.over(), options.algorithm() == Algorithm.POLYANYA, radius);
    }
  }

  private final Terrain terrain;
  private final Map<Kind, Network> built = new HashMap<>();
  private final Map<Kind, TooIntricate> refused = new HashMap<>();

  public Networks(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Builds a graph for a body of radius 0, on a mesh that is not part of a map. */
  public static Network on(NavMesh mesh, Over over) throws TooIntricate {
    return on(mesh, Pathfind.DEFAULTS.withOver(over));
  }

  /** Builds what a search with these settings needs, on a mesh that is not part of a map. */
  public static Network on(NavMesh mesh, Pathfind options) throws TooIntricate {
    return on(mesh, Kind.of(options, 0), Clearance.ROUNDING);
  }

  private static Network on(NavMesh mesh, Kind kind, Clearance clearance) throws TooIntricate {
    if (kind.bare()) {
      return new BareMesh(mesh, kind.radius(), clearance);
    }
    return kind.over() == Over.NAVMESH
        ? new PortalGraph(mesh, kind.radius(), clearance)
        : new VisibilityGraph(mesh, kind.radius(), clearance);
  }

  /** Whether a map is so small that any of its graphs can be built with no one waiting for it. */
  public static boolean areQuick(Scenario scenario) {
    return scenario.tiles().width() * scenario.tiles().height() <= 48 * 32
        && scenario.mesh().isEmpty()
        && scenario.shapes().stream().mapToInt(shape -> shape.points().size()).sum() <= 300
        && (scenario.graph() == null || scenario.graph().edges().size() <= 1000);
  }

  /** Returns the graph for a body of this radius. {@code over} must not be the grid. */
  public Network of(Over over, double radius) throws TooIntricate {
    return of(Pathfind.DEFAULTS.withOver(over), radius);
  }

  /** Returns what a search with these settings needs, for a body of this radius. */
  public Network of(Pathfind options, double radius) throws TooIntricate {
    Kind kind = Kind.of(options, radius);
    Network known = built.get(kind);
    if (known == null) {
      known = build(kind);
      built.put(kind, known);
    }
    return known;
  }

  private Network build(Kind kind) throws TooIntricate {
    TooIntricate earlier = refused.get(kind);
    if (earlier != null) {
      throw earlier;
    }
    try {
      Clearance ofBody = new Clearance.OfBody(terrain.obstacles(), kind.radius());
      if (kind.over() == Over.WAYPOINTS) {
        return new Waypoints(terrain, kind.radius() > 0 ? ofBody : ofPoint());
      }
      return on(triangles(kind.radius()), kind, kind.radius() > 0 ? ofBody : Clearance.ROUNDING);
    } catch (TooIntricate refusal) {
      refused.put(kind, refusal);
      throw refusal;
    }
  }

  private Clearance ofPoint() throws TooIntricate {
    NavMesh mesh = triangles(0);
    Corners corners = new Corners(mesh);
    return (from, to) -> Sight.isClear(mesh, corners, from, to);
  }

  /**
   * Returns the polygons of the free space. For a radius of 0 on a map with no obstacles on it,
   * these are the scenario's own mesh.
   */
  private NavMesh triangles(double radius) throws TooIntricate {
    Scenario map = terrain.asItStands();
    boolean ownServes =
        radius == 0
            && !map.mesh().isEmpty()
            && map.shapes().isEmpty()
            && WallBlocks.of(map).isEmpty()
            && map.mesh().stream()
                .allMatch(
                    polygon ->
                        NavMesh.isConvex(polygon)
                            && polygon.stream().allMatch(map.bounds()::contains));
    NavMesh own = ownServes ? NavMesh.of(map.mesh(), Set.of()) : null;
    // Polygons that overlap, or share only part of a side, would have a wall where they meet.
    return own != null && Math.abs(own.wallLength() - MeshOutside.of(map).rim()) < 1e-3
        ? own
        : Triangles.of(FreeSpace.of(terrain, radius), map.tileSize());
  }
}
