package org.sightline.topic.code;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.Scenario;

/** Draws what a student's code does: a pathfinder's search, and a behaviour's rays and marks. */
final class StudentOverlay {
  private static final double NUMBERS_FROM = 20;

  private StudentOverlay() {}

  static void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.TOP && moment.acting(StudentChaser.class).isPresent()) {
      moment
          .stepsSoFar()
          .forEach(step -> step.subject(ShownCall.class).ifPresent(shown -> call(sketch, shown)));
      Fields.in(moment).ifPresent(fields -> fields.sketch(sketch));
    }
    SearchMoment now = moment.search();
    if (now != null && now.search() instanceof StudentSearch search) {
      Optional<VariableOverlay> variables = VariableOverlay.of(sketch, search, now.step());
      if (pass == Pass.AREAS) {
        variables.ifPresentOrElse(VariableOverlay::cells, () -> cells(sketch, search, now.step()));
        current(sketch, search, now);
        paths(sketch, search, now.step());
      } else if (pass == Pass.DETAILS) {
        if (variables.filter(VariableOverlay::hasNumbers).isEmpty()) {
          order(sketch, search, now.step(), variables.isEmpty());
        }
        variables.ifPresent(VariableOverlay::details);
        if (now.underWay()
            && search.depth(now.step()) > 0
            && search
                .callAt(now.step())
                .filter(call -> call.kind() != Transcript.Kind.PRINT)
                .isPresent()) {
          sketch.cell(SearchRoles.NEIGHBOUR, search.cellAt(now.step()));
        }
      } else if (pass == Pass.TOP && now.underWay()) {
        variables.ifPresent(overlay -> overlay.markers(search, now.step()));
      }
    }
  }

  private static void call(Sketch sketch, ShownCall shown) {
    Point from = shown.line().from();
    Point to = shown.line().to();
    switch (shown.call().kind()) {
      case LINE -> sketch.line(CodeRoles.STUDENT_LINE, from, to);
      case POINT -> sketch.disc(CodeRoles.STUDENT_POINT, from, sketch.px(4.5));
      case LABEL -> sketch.tag(CodeRoles.STUDENT_LABEL, from, shown.call().text());
      default -> {
        sketch.line(shown.blocked() ? CodeRoles.BLOCKED_RAY : CodeRoles.RAY, from, to);
        if (shown.blocked() && shown.call().kind() == TankCall.Kind.RAY) {
          sketch.cross(CodeRoles.BLOCKED_RAY, to);
        }
      }
    }
  }

  /**
   * Draws what the expansions imply, for code whose own open list and closed set cannot be seen.
   */
  private static void cells(Sketch sketch, StudentSearch search, int step) {
    sketch.offer(Roles.OPEN);
    sketch.offer(SearchRoles.CLOSED);
    sketch.field(
        (x, y) -> {
          StudentSearch.Standing standing = search.standing(new Cell(x, y), step);
          Role role = standing.expansions() > 0 ? SearchRoles.CLOSED : Roles.OPEN;
          return standing.seen() && sketch.shows(role) ? role : null;
        });
  }

  private static void current(Sketch sketch, StudentSearch search, SearchMoment now) {
    if (now.underWay()) {
      sketch.cell(SearchRoles.GOAL, search.query().goal());
      search.currentAt(now.step()).ifPresent(cell -> sketch.cell(SearchRoles.CURRENT, (Cell) cell));
    }
  }

  /**
   * Draws the returned path once the search has ended or gone wrong, and the cheapest path beside a
   * wrong one.
   */
  private static void paths(Sketch sketch, StudentSearch search, int step) {
    boolean wrong = search.judgement().flaw() != null;
    if (step < search.firstWrongStep()) {
      return;
    }
    Scenario scenario = sketch.scenario();
    Box nearMap = scenario.bounds().grown(scenario.tileSize());
    List<Point> path =
        search.transcript().path().stream()
            .map(scenario::centreOf)
            .map(nearMap::nearestTo)
            .toList();
    sketch.polyline(SearchRoles.PLAN, path);
    if (path.size() > 1 && !search.result().found()) {
      // The path's direction may be its only fault.
      int last = path.size() - 1;
      sketch.arrow(SearchRoles.PLAN, path.get(last - 1), path.get(last), scenario.tileSize() * 0.6);
    }
    if (wrong) {
      List<Cell> cheapest = search.judgement().cheapest().path();
      sketch.polyline(CodeRoles.CHEAPEST, cheapest.stream().map(scenario::centreOf).toList());
    }
  }

  /**
   * Numbers the cells in the order of expansion, for code that keeps no numbers of its own for
   * them.
   */
  private static void order(Sketch sketch, StudentSearch search, int step, boolean outlinesOpen) {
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
            } else if (standing.seen() && outlinesOpen) {
              sketch.box(Roles.OPEN_BORDER, box.grown(sketch.px(-1.5)));
            }
          });
    }
  }
}
