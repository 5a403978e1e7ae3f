package org.sightline.world.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.IndexedGraph;

/** A scenario's obstacles and grids, each built when first needed and then kept. For one thread. */
public final class Terrain {
  private final Scenario scenario;
  private final Scenario asItStands;
  private final Obstacles obstacles;
  private final Map<Double, CellGrid> grids = new HashMap<>();

  private @Nullable IndexedGraph graph;

  /** Makes the terrain with the doors as they are at frame 0. */
  public Terrain(Scenario scenario) {
    this(scenario, scenario.doors().stream().map(Door::open).toList());
  }

  /** Makes the terrain in which door i is open if {@code open.get(i)} is true. */
  public Terrain(Scenario scenario, List<Boolean> open) {
    this.scenario = scenario;
    asItStands =
        scenario.withDoors(
            IntStream.range(0, open.size())
                .mapToObj(i -> scenario.doors().get(i).withOpen(open.get(i)))
                .toList());
    obstacles = new Obstacles(asItStands);
  }

  /** The scenario with its doors as they are here. */
  public Scenario asItStands() {
    return asItStands;
  }

  public Scenario scenario() {
    return scenario;
  }

  /** Returns the scenario's graph, if it has one. Any thread may call this method. */
  public synchronized Optional<IndexedGraph> graph() {
    DrawnGraph drawn = scenario.graph();
    if (graph == null && drawn != null) {
      graph = new IndexedGraph(drawn, scenario.hasTiles());
    }
    return Optional.ofNullable(graph);
  }

  public Obstacles obstacles() {
    return obstacles;
  }

  /** The cells in which a body of this radius can plan. */
  public CellGrid grid(double radius) {
    return grids.computeIfAbsent(
        gridRadius(radius), wide -> new CellGrid(asItStands, obstacles, wide));
  }

  /** Returns the radius that a body's grid is built for: 0 for any body that fits in a tile. */
  public double gridRadius(double radius) {
    return radius > scenario.tileSize() / 2.0 ? radius : 0;
  }
}
