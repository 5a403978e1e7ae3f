package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;

/** Painting and trimming painted paths. */
public final class Paths {
  private Paths() {}

  public static PaintedPath begin(Scenario scenario, Cell tile) {
    return new PaintedPath(Items.freeId(scenario, "path"), List.of(tile), false);
  }

  /** The topmost path that has this tile. */
  public static Optional<PaintedPath> at(Scenario scenario, Cell tile) {
    return scenario.paths().stream()
        .filter(path -> path.tiles().contains(tile))
        .reduce((below, above) -> above);
  }

  /**
   * Paints on from the last tile to a cell, by rows and columns. Going back along the path takes
   * tiles off again, and coming round to its first tile closes it.
   */
  public static PaintedPath paintedTo(PaintedPath path, Cell cell) {
    List<Cell> tiles = new ArrayList<>(path.tiles());
    boolean loop = false;
    List<Cell> way = Stroke.cells(tiles.get(tiles.size() - 1), cell);
    for (Cell next : way.subList(1, way.size())) {
      loop = tiles.size() > 2 && next.equals(tiles.get(0)) && next.equals(cell);
      if (tiles.size() > 1 && next.equals(tiles.get(tiles.size() - 2))) {
        tiles.remove(tiles.size() - 1);
      } else if (!loop) {
        tiles.add(next);
      }
    }
    return new PaintedPath(path.id(), tiles, loop);
  }

  /** Adds a tile to the end of a path, however far away the tile is. */
  public static PaintedPath with(PaintedPath path, Cell tile) {
    return new PaintedPath(
        path.id(), Stream.concat(path.tiles().stream(), Stream.of(tile)).toList(), path.loop());
  }

  public static PaintedPath reversed(PaintedPath path) {
    List<Cell> tiles = new ArrayList<>(path.tiles());
    Collections.reverse(tiles);
    return new PaintedPath(path.id(), tiles, path.loop());
  }

  /** Takes the cells out of every path, leaving gaps. A path with no tile left is deleted. */
  public static Scenario erased(Scenario scenario, Collection<Cell> cells) {
    Scenario result = scenario;
    for (PaintedPath path : scenario.paths()) {
      List<Cell> left = path.tiles().stream().filter(tile -> !cells.contains(tile)).toList();
      result =
          left.isEmpty()
              ? Items.delete(result, Set.of(path.id()))
              : result.with(new PaintedPath(path.id(), left, path.loop()));
    }
    return result;
  }

  /**
   * Returns the path nearest to a point or, on a map with no path, a new path of one tile there.
   */
  public static PaintedPath nearestOrNew(Scenario scenario, Point at) {
    return scenario.paths().stream()
        .min(Comparator.comparingDouble(each -> distance(scenario, each, at)))
        .orElseGet(() -> begin(scenario, scenario.cellAt(at)));
  }

  private static double distance(Scenario scenario, PaintedPath path, Point from) {
    return path.tiles().stream()
        .mapToDouble(tile -> scenario.centreOf(tile).distanceTo(from))
        .min()
        .orElseThrow();
  }
}
