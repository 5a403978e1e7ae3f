package org.sightline.topic.search.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.algorithm.search.hierarchy.Cluster;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.Hpa;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.topic.search.SearchStates;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.terrain.CellGrid;

/**
 * Draws one step of HPA*, with only what its stage needs. The open and closed entrances are drawn
 * like the cells of any other search.
 */
final class StageOverlay {
  private final Sketch sketch;
  private final RecordedHpa search;
  private final SearchMoment moment;
  private final Hierarchy hierarchy;
  private final CellGrid grid;

  /** The steps of HPA* itself, up to the step shown. */
  private final List<Step> steps;

  private final Step last;

  StageOverlay(Sketch sketch, RecordedHpa search, SearchMoment moment) {
    this.sketch = sketch;
    this.search = search;
    this.moment = moment;
    hierarchy = search.clusters().hierarchy();
    grid = search.query().grid();
    steps = search.stagesUpTo(moment.step());
    last = steps.get(steps.size() - 1);
  }

  void clusters() {
    ClusterOverlay.borders(sketch, hierarchy.cut());
    List<Cluster> byEdit = rebuiltByEdit();
    List<Cluster> rebuilt =
        byEdit.isEmpty()
            ? steps.stream().flatMap(step -> step.subject(Cluster.class).stream()).toList()
            : byEdit;
    ClusterOverlay.rebuilt(sketch, rebuilt);
    if (!rebuilt.isEmpty()
        && sketch.shows(HierarchyRoles.REBUILT)
        && !sketch.scenario().compare()) {
      sketch
          .labels()
          .addBanner(
              Tags.NOTE,
              (byEdit.isEmpty() ? "Rebuilt " : "The last edit rebuilt ")
                  + Narration.fill("{0} of ", Facts.of(rebuilt.size()))
                  + Narration.count(hierarchy.clusters().size(), "cluster"),
              13);
    }
    if (!last.is(Hpa.CUT)) {
      ClusterOverlay.entrances(sketch, grid, inForce(), states());
    }
    if (last.is(Hpa.WAYS) || last.is(Hpa.REBUILT) || last.is(Hpa.UNCHANGED) || isBeforeAStar()) {
      ClusterOverlay.edges(sketch, grid, hierarchy);
    }
  }

  /** Returns the clusters that the last edit changed, unless this search has its own to show. */
  private List<Cluster> rebuiltByEdit() {
    boolean ownToShow = steps.get(0).is(Hpa.CHANGED);
    return ownToShow ? List.of() : search.clusters().rebuiltByEdit();
  }

  /** Returns the hierarchy whose entrances stand, which is the old one until rebuilding begins. */
  private Hierarchy inForce() {
    Hierarchy old = search.clusters().last();
    return old != null && last.is(Hpa.CHANGED) ? old : hierarchy;
  }

  private SearchStates.Colouring states() {
    int step = search.stepOfAStar(moment.step());
    return step < 0 ? node -> null : SearchStates.of(sketch, search.aStar(), step).get(0);
  }

  private boolean isBeforeAStar() {
    return moment.step() == search.firstOfAStar() - 1;
  }

  /** Draws the joins, the edges that A* is trying, and the path as far as it has been made. */
  void working() {
    if (!moment.underWay()) {
      return;
    }
    if (moment.step() < search.firstOfAStar()) {
      stepsOf(Hpa.JOINED).forEach(step -> join(step.fact(0, Cell.class), step.fact(1, Cell.class)));
    } else if (search.isInAStar(moment.step())) {
      edgesTried();
    } else {
      paths();
    }
    if (!search.isInAStar(moment.step()) && !last.is(Hpa.DONE)) {
      last.subject(Cell.class).ifPresent(cell -> sketch.cell(SearchRoles.NEIGHBOUR, cell));
    }
  }

  private void edgesTried() {
    RecordedSearch aStar = search.aStar();
    int step = search.stepOfAStar(moment.step());
    aStar
        .currentAt(step)
        .ifPresent(
            current -> {
              for (int i = step; aStar.depth(i) > 0; i--) {
                if (!aStar.placeAt(i).equals(current)) {
                  join((Cell) current, aStar.cellAt(i));
                }
              }
            });
  }

  /** Draws an edge from the side of one cell to the side of another, clear of their numbers. */
  private void join(Cell one, Cell other) {
    Segment edge = new Segment(sketch.scenario().centreOf(one), sketch.scenario().centreOf(other));
    int cells = Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()));
    double inCell = 0.42 / cells;
    sketch.line(HierarchyRoles.EDGE_IN_HAND, edge.at(inCell), edge.at(1 - inCell));
  }

  private void paths() {
    List<Cell> nodes = search.aStar().result().path();
    List<Cell> refined = new ArrayList<>(List.of(search.query().start()));
    stepsOf(Hpa.REFINE, Hpa.ONE_MOVE).forEach(step -> extend(refined, step));
    if (stepsOf(Hpa.SMOOTH).findFirst().isEmpty()) {
      int done = (int) stepsOf(Hpa.REFINE, Hpa.ONE_MOVE).count();
      path(HierarchyRoles.ABSTRACT_PATH, nodes.subList(done, nodes.size()));
      path(SearchRoles.PLAN, refined);
      return;
    }
    path(HierarchyRoles.ROUGH_PATH, refined);
    List<Cell> smooth = new ArrayList<>(List.of(search.query().start()));
    stepsOf(Hpa.SHORTCUT, Hpa.NO_SHORTCUT).forEach(step -> extend(smooth, step));
    path(SearchRoles.PLAN, last.is(Hpa.DONE) ? search.result().path() : smooth);
    if (last.is(Hpa.SHORTCUT)) {
      path(
          Roles.CLEAR_RUN,
          smooth.subList(smooth.lastIndexOf(last.fact(1, Cell.class)), smooth.size()));
    }
  }

  /** Replaces the end of a path by the stretch that a step has made. */
  private static void extend(List<Cell> path, Step step) {
    Hpa.Stretch stretch = step.fact(2, Hpa.Stretch.class);
    path.subList(stretch.first(), path.size()).clear();
    path.addAll(stretch.cells());
  }

  private Stream<Step> stepsOf(Line... lines) {
    return steps.stream().filter(step -> List.of(lines).contains(step.line()));
  }

  private void path(Role role, List<Cell> cells) {
    sketch.polyline(role, cells.stream().map(sketch.scenario()::centreOf).toList());
  }
}
