package org.sightline.topic.recording.search;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.topic.search.SearchOverlay;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Narration;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Units;

/**
 * Draws a recorded search in the colours of Sightline's own. Its cells show in its own frames, and
 * its path until the next search.
 */
public record GameSearchOverlay(Sketch sketch, Units units, GameSearch search) {
  private static final double ARROWS_FROM = 17;
  private static final double F_FROM = 29;
  private static final double G_AND_H_FROM = 48;

  /**
   * A search that is spread over frames keeps its cells for this many frames after its latest line.
   */
  private static final int UNFINISHED_FRAMES = 30;

  public void draw(Moment moment) {
    boolean isUnderWay =
        moment.step().flatMap(step -> step.subject(Note.OfSearch.class)).isPresent();
    int age = moment.frame() - search.lastFrame();
    if (age == 0 || (search.path().isEmpty() && age <= UNFINISHED_FRAMES)) {
      cells(isUnderWay);
    }
    search
        .path()
        .ifPresent(
            path -> sketch.polyline(SearchRoles.PLAN, path.stream().map(this::centreOf).toList()));
  }

  private void cells(boolean isUnderWay) {
    Box visible = sketch.viewport().visible().grown(sketch.scenario().tileSize());
    List<GameSearch.Known> shown =
        search.cells().values().stream()
            .filter(known -> visible.contains(centreOf(known.cell())))
            .toList();
    shown.forEach(
        known ->
            sketch.box(
                known.isClosed() ? SearchRoles.CLOSED : Roles.OPEN,
                sketch.scenario().boxOf(units.toMap(known.cell()))));
    if (!isUnderWay) {
      return;
    }
    search.start().ifPresent(start -> sketch.cell(SearchRoles.GOAL, units.toMap(start.to())));
    List<Cell> expanded = search.expanded();
    if (!expanded.isEmpty()) {
      sketch.cell(SearchRoles.CURRENT, units.toMap(expanded.get(expanded.size() - 1)));
    }
    if (search.lines().get(search.last()) instanceof Note.Visit visit && !visit.expands()) {
      sketch.cell(SearchRoles.NEIGHBOUR, units.toMap(visit.cell()));
    }
    if (sketch.cellPixels() >= ARROWS_FROM) {
      shown.forEach(this::describe);
    }
  }

  private void describe(GameSearch.Known known) {
    Cell cell = units.toMap(known.cell());
    double size = sketch.scenario().tileSize();
    if (!known.isClosed()) {
      sketch.box(Roles.OPEN_BORDER, sketch.scenario().boxOf(cell).grown(sketch.px(-1.5)));
    }
    if (known.parent() != null && !known.parent().equals(known.cell())) {
      Point centre = centreOf(known.cell());
      Point parent = centreOf(known.parent());
      sketch.arrow(
          SearchRoles.PARENT,
          centre.toward(parent, 0.36 * size),
          centre.toward(parent, 0.62 * size),
          0.12 * size);
    }
    if (sketch.cellPixels() >= G_AND_H_FROM && !Double.isNaN(known.g() + known.h())) {
      write(Roles.MINOR_NUMBER, cell, -0.24, "g " + Narration.measured(known.g()), 0.19);
      write(Roles.MINOR_NUMBER, cell, -0.02, "h " + Narration.measured(known.h()), 0.19);
      write(Roles.NUMBER, cell, 0.22, "f " + Narration.measured(known.f()), 0.19);
    } else if (sketch.cellPixels() >= F_FROM && !Double.isNaN(known.priority())) {
      write(Roles.NUMBER, cell, 0, Narration.measured(known.priority()), 0.27);
    }
  }

  private void write(Role role, Cell cell, double below, String text, double type) {
    SearchOverlay.write(
        sketch, role, cell, below, text, Math.min(type, 1.35 / text.length()), false);
  }

  private Point centreOf(Cell inGame) {
    return sketch.scenario().centreOf(units.toMap(inGame));
  }
}
