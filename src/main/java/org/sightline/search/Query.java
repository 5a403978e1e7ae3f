package org.sightline.search;

import org.sightline.api.Cell;
import org.sightline.world.CellGrid;
import org.sightline.world.Pathfind;

/** One search to be made, between two open cells. */
public record Query(CellGrid grid, Cell start, Cell goal, Pathfind options) {}
