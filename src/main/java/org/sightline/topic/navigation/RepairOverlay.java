package org.sightline.topic.navigation;

import java.util.function.IntFunction;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.api.Cell;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchOverlay;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Narration;
import org.sightline.world.terrain.CellGrid;

/** Draws one step of D* Lite: the cells that are kept, expanded and queued, with g and rhs. */
final class RepairOverlay {
  private static final double NUMBERS_FROM = 29;
  private static final double NAMES_FROM = 56;

  private RepairOverlay() {}

  static void cells(Sketch sketch, RecordedRepair search, SearchMoment moment) {
    sketch.offer(Roles.OPEN);
    sketch.offer(SearchRoles.EXPANDED);
    sketch.offer(NavigationRoles.KEPT);
    sketch.offer(NavigationRoles.G_NUMBER);
    IntFunction<RecordedRepair.Standing> standings = search.standingsAt(moment.step());
    CellGrid grid = search.query().grid();
    sketch.field(
        (x, y) -> {
          Role role =
              switch (grid.isOpen(grid.index(x, y))
                  ? standings.apply(grid.index(x, y))
                  : RecordedRepair.Standing.UNREACHED) {
                case UNREACHED -> null;
                case QUEUED -> Roles.OPEN;
                case KEPT -> NavigationRoles.KEPT;
                case EXPANDED -> SearchRoles.EXPANDED;
              };
          return role != null && sketch.shows(role) ? role : null;
        });
    if (moment.underWay()) {
      sketch.cell(SearchRoles.GOAL, search.query().goal());
      search
          .currentAt(moment.step())
          .filter(any -> moment.step() < search.size() - 1)
          .ifPresent(cell -> sketch.cell(SearchRoles.CURRENT, (Cell) cell));
      if (moment.step() == search.size() - 1
          && sketch.cellPixels() >= NUMBERS_FROM
          && sketch.shows(NavigationRoles.G_NUMBER)) {
        SearchOverlay.framePath(sketch, search.result().path());
      } else if (moment.step() == search.size() - 1) {
        sketch.polyline(
            SearchRoles.PLAN,
            search.result().path().stream().map(sketch.scenario()::centreOf).toList());
      }
    }
  }

  static void details(Sketch sketch, RecordedRepair search, SearchMoment moment) {
    int step = moment.step();
    if (moment.underWay() && search.isRepair()) {
      search.changedCells().stream()
          .limit(NetworkOverlay.MOST_IN_VIEW)
          .forEach(
              cell ->
                  sketch.box(
                      NavigationRoles.CHANGED, sketch.scenario().boxOf(cell).grown(sketch.px(-2))));
    }
    if (sketch.cellPixels() >= (moment.underWay() ? NUMBERS_FROM : NAMES_FROM)) {
      sketch.forEachVisibleCell(
          cell -> {
            if (search.query().grid().isOpen(cell)) {
              numbers(sketch, cell, search.numbersAt(cell, step));
            }
          });
    }
    if (moment.underWay() && search.depth(step) > 0) {
      sketch.cell(SearchRoles.NEIGHBOUR, search.cellAt(step));
    }
    if (search.isRepair() && !sketch.isAsking() && !sketch.scenario().compare()) {
      sketch
          .labels()
          .addBanner(
              Tags.NOTE,
              Narration.count(search.keptBy(step), "cell")
                  + " kept, "
                  + search.expandedBy(step)
                  + " expanded",
              13);
    }
  }

  /** Writes a cell's g, with its rhs below it if the two differ. */
  private static void numbers(Sketch sketch, Cell cell, RecordedRepair.Numbers numbers) {
    boolean named = sketch.cellPixels() >= NAMES_FROM;
    double type = named ? 0.165 : 0.29;
    String g = (named ? "g " : "") + written(numbers.g());
    if (numbers.g() != numbers.rhs()) {
      String rhs = (named ? "rhs " : "") + written(numbers.rhs());
      SearchOverlay.write(sketch, NavigationRoles.G_NUMBER, cell, -0.19, g, type, false);
      SearchOverlay.write(sketch, NavigationRoles.G_NUMBER, cell, 0.19, rhs, type, true);
    } else if (Double.isFinite(numbers.g())) {
      SearchOverlay.write(sketch, NavigationRoles.G_NUMBER, cell, 0, g, type, false);
    }
  }

  private static String written(double number) {
    return Double.isFinite(number) ? Narration.rough(number) : "∞";
  }
}
