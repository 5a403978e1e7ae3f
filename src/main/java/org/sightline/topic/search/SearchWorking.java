package org.sightline.topic.search;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.JumpPointSearch;
import org.sightline.algorithm.search.ThetaStar;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.trace.Line;
import org.sightline.world.Scenario;
import org.sightline.world.heuristic.Formula;
import org.sightline.world.terrain.CellGrid;

/** Draws what only some searches have: the scans of JPS, the sight lines of Theta*, and h. */
final class SearchWorking {
  private SearchWorking() {}

  static void sketch(Sketch sketch, RecordedSearch search, int step) {
    Scenario scenario = sketch.scenario();
    Cell current = (Cell) search.currentAt(step).orElse(null);
    if (current == null) {
      return;
    }
    for (int i = step; search.depth(i) > 0; i--) {
      Line line = search.lineAt(i);
      Point end = scenario.centreOf(search.cellAt(i));
      if (List.of(
              JumpPointSearch.SIDE_SCAN,
              JumpPointSearch.DEAD_END,
              JumpPointSearch.JUMP,
              JumpPointSearch.NO_BETTER)
          .contains(line)) {
        scan(sketch, scenario.centreOf(current), end, line);
      } else if (line.equals(ThetaStar.IN_SIGHT) || line.equals(ThetaStar.HIDDEN)) {
        Cell parent = (Cell) requireNonNull(search.recordAt(current, i).orElseThrow().parent());
        sketch.line(
            line.equals(ThetaStar.IN_SIGHT) ? Roles.CLEAR_RUN : Roles.BLOCKED_RUN,
            scenario.centreOf(parent),
            end);
      }
    }
  }

  private static void scan(Sketch sketch, Point from, Point end, Line line) {
    if (line.equals(JumpPointSearch.SIDE_SCAN)) {
      Point way = end.minus(from);
      double both = Math.min(Math.abs(way.x()), Math.abs(way.y()));
      sketch.line(
          SearchRoles.SIDE_SCAN,
          from.plus(Math.copySign(both, way.x()), Math.copySign(both, way.y())),
          end);
    } else {
      sketch.line(
          line.equals(JumpPointSearch.DEAD_END) ? SearchRoles.SIDE_SCAN : SearchRoles.SCAN,
          from,
          end);
    }
  }

  /**
   * Draws the heat map of h and the cells where h overestimates, under the open and closed cells.
   */
  static void heuristic(Sketch sketch, RecordedSearch search) {
    CellGrid grid = search.onGrid().grid();
    if (!search.query().options().algorithm().usesHeuristic()) {
      return;
    }
    sketch.offer(SearchRoles.HEAT_3);
    RecordedSide side = search.sides().get(0);
    if (sketch.shows(SearchRoles.HEAT_3)) {
      List<Role> bands =
          List.of(
              SearchRoles.HEAT_5,
              SearchRoles.HEAT_4,
              SearchRoles.HEAT_3,
              SearchRoles.HEAT_2,
              SearchRoles.HEAT_1);
      double most = highestH(grid, side) + 1e-9;
      sketch.field(
          (x, y) -> {
            int cell = grid.index(x, y);
            if (!grid.isOpen(cell)) {
              return null;
            }
            return bands.get((int) Math.min(bands.size() - 1, side.h(cell) / most * bands.size()));
          });
    }
    HeuristicReport report = search.baseline().heuristic();
    if (report != null && !report.isAdmissible()) {
      sketch.offer(SearchRoles.OVERESTIMATE);
      if (sketch.shows(SearchRoles.OVERESTIMATE)) {
        sketch.field(
            (x, y) -> report.overestimates(grid.index(x, y)) ? SearchRoles.OVERESTIMATE : null);
      }
    }
  }

  /** Returns the highest h among the four corners of the map. */
  private static double highestH(CellGrid grid, RecordedSide side) {
    return IntStream.range(0, 4)
        .map(i -> grid.index(i % 2 * (grid.width() - 1), i / 2 * (grid.height() - 1)))
        .mapToDouble(side::h)
        .max()
        .orElseThrow();
  }

  /**
   * Draws a short arrow along each move on which a formula is inconsistent. A named heuristic gets
   * no arrows, because it would have them everywhere.
   */
  static void inconsistencies(Sketch sketch, RecordedSearch search) {
    HeuristicReport report = search.baseline().heuristic();
    if (report == null
        || !(search.query().options().heuristic() instanceof Formula)
        || sketch.cellPixels() < 17) {
      return;
    }
    sketch.forEachVisibleCell(
        cell -> {
          int node = search.query().node(cell);
          for (HeuristicReport.Inconsistency fault :
              node < 0
                  ? List.<HeuristicReport.Inconsistency>of()
                  : report.inconsistenciesFrom(node)) {
            Segment move =
                new Segment(
                    sketch.scenario().centreOf(cell),
                    sketch.scenario().centreOf((Cell) fault.to()));
            sketch.arrow(
                SearchRoles.INCONSISTENT_MOVE,
                move.at(0.4),
                move.at(0.6),
                sketch.scenario().tileSize() * 0.12);
          }
        });
  }

  /** Writes how often each cell has been expanded, where that is more than once. */
  static void repeats(Sketch sketch, RecordedSearch search, int step) {
    RecordedSide side = search.sides().get(0);
    if (side.holdsPaths() && sketch.cellPixels() >= 29 && !search.query().usesHeuristic()) {
      double size = sketch.scenario().tileSize();
      sketch.forEachVisibleCell(
          cell -> {
            int times = side.expansionsOf(cell, step);
            if (times > 1) {
              sketch.text(
                  Roles.NODE_NAME,
                  sketch.scenario().centreOf(cell).plus(-0.24 * size, -0.34 * size),
                  times + "×",
                  0.22 * size,
                  true);
            }
          });
    }
    SearchStates.repeatedWork(sketch, search, step);
  }
}
