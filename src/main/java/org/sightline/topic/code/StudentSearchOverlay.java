package org.sightline.topic.code;

import java.util.List;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.Scenario;

/**
 * A student's search. Its g and h cannot be seen from outside, so cells show the order in which it
 * expanded them.
 */
public final class StudentSearchOverlay {
  private static final double NUMBERS_FROM = 20;

  private StudentSearchOverlay() {}

  public static void cells(Sketch sketch, StudentSearch search, int step, boolean underWay) {
    sketch.offer(Roles.OPEN);
    sketch.offer(
        SearchRoles.CLOSED_LAYER,
        SearchRoles.CURRENT_LAYER,
        CodeRoles.ORDER_LAYER,
        SearchRoles.PLAN_LAYER);
    sketch.field(
        (x, y) -> {
          StudentSearch.Standing standing = search.standing(new Cell(x, y), step);
          Role role = standing.expansions() > 0 ? SearchRoles.CLOSED : Roles.OPEN;
          return standing.seen() && sketch.shows(role) ? role : null;
        });
    if (underWay) {
      sketch.cell(SearchRoles.GOAL, search.query().goal());
      search.currentAt(step).ifPresent(cell -> sketch.cell(SearchRoles.CURRENT, (Cell) cell));
    }
    Scenario scenario = sketch.scenario();
    if (search.judgement().flaw() != null) {
      sketch.offer(CodeRoles.CHEAPEST_LAYER);
    }
    if (step >= search.firstWrongStep()
        && (search.judgement().flaw() != null || step == search.size() - 1)) {
      List<Point> path =
          search.transcript().path().stream()
              .map(
                  cell ->
                      scenario
                          .bounds()
                          .grown(scenario.tileSize())
                          .nearestTo(scenario.centreOf(cell)))
              .toList();
      sketch.polyline(SearchRoles.PLAN, path);
      if (path.size() > 1 && !search.result().found()) {
        // Its direction may be all that is wrong with it.
        sketch.arrow(
            SearchRoles.PLAN,
            path.get(path.size() - 2),
            path.get(path.size() - 1),
            scenario.tileSize() * 0.6);
      }
      if (search.judgement().flaw() != null) {
        sketch.polyline(
            CodeRoles.CHEAPEST,
            search.judgement().cheapest().path().stream().map(scenario::centreOf).toList());
      }
    }
  }

  public static void details(Sketch sketch, StudentSearch search, int step, boolean underWay) {
    Scenario scenario = sketch.scenario();
    if (sketch.cellPixels() >= NUMBERS_FROM) {
      double size = Math.min(scenario.tileSize() * 0.4, sketch.px(16));
      sketch.forEachVisibleCell(
          cell -> {
            StudentSearch.Standing standing = search.standing(cell, step);
            Box box = scenario.boxOf(cell);
            if (standing.expansions() > 0) {
              String text =
                  standing.firstExpansion()
                      + (standing.expansions() > 1 ? " ×" + standing.expansions() : "");
              double type = Math.min(size, 1.4 * scenario.tileSize() / text.length());
              sketch.text(
                  CodeRoles.ORDER,
                  new Point(
                      box.left() + type * (0.2 + 0.33 * text.length()), box.top() + type * 0.7),
                  text,
                  type,
                  false);
            } else if (standing.seen()) {
              sketch.box(Roles.OPEN_BORDER, box.grown(sketch.px(-1.5)));
            }
          });
    }
    if (underWay && search.depth(step) > 0) {
      sketch.cell(SearchRoles.NEIGHBOUR, search.cellAt(step));
    }
  }
}
