package org.sightline.algorithm.search.landmarks;

import org.sightline.algorithm.search.graph.Costs;
import org.sightline.algorithm.search.grid.GridGraph;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.world.terrain.CellGrid;

/** The open cells of a grid. Costly ground is paid on entering, so it makes costs differ by way. */
public record GridSites(CellGrid grid, GridGraph graph, boolean isSymmetric) implements Sites {
  public GridSites(CellGrid grid, int moves) {
    this(grid, GridGraph.of(grid, moves), !grid.scenario().tiles().hasCostlyGround());
  }

  @Override
  public boolean has(int cell) {
    return grid.isOpen(cell);
  }

  @Override
  public Place place(int cell) {
    return grid.cell(cell);
  }

  @Override
  public Point at(int cell) {
    return grid.scenario().centreOf(grid.cell(cell));
  }

  @Override
  public double shown(long cost) {
    return (double) cost / Costs.ONE;
  }

  @Override
  public String noun() {
    return "cell";
  }

  @Override
  public int nearest(Point point) {
    Cell under = grid.scenario().cellAt(point);
    return grid.isOpen(under) ? grid.index(under) : Sites.super.nearest(point);
  }
}
