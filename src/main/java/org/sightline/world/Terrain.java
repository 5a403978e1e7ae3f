package org.sightline.world;

import java.util.HashMap;
import java.util.Map;

/** A scenario's solids and grids, each built when first needed and then kept. For one thread. */
public final class Terrain {
  private final Scenario scenario;
  private final Solids solids;
  private final Map<Double, CellGrid> grids = new HashMap<>();

  public Terrain(Scenario scenario) {
    this.scenario = scenario;
    this.solids = new Solids(scenario);
  }

  public Scenario scenario() {
    return scenario;
  }

  public Solids solids() {
    return solids;
  }

  /** The cells in which a body of this radius can plan. */
  public CellGrid grid(double radius) {
    double width = radius > scenario.tileSize() / 2.0 ? radius : 0;
    return grids.computeIfAbsent(width, wide -> new CellGrid(scenario, solids, wide));
  }
}
