package org.sightline.topic.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.terrain.CellGrid;

/** Draws one step of a grid search. Zooming in adds arrows to the colours, then f, then g and h. */
public final class SearchOverlay {
  private static final double ARROWS_FROM = 17;
  private static final double F_FROM = 29;
  private static final double G_AND_H_FROM = 48;

  /** The size of a number in a cell of {@link #F_FROM} pixels, in screen pixels. */
  private static final double TYPE_THEN = 8.7;

  private SearchOverlay() {}

  /**
   * Returns the smallest cell, in screen pixels, that has room for a number in this size of type.
   */
  static double cellForNumbers(double smallestType) {
    return F_FROM * Math.max(1, smallestType / TYPE_THEN);
  }

  /** Returns the smallest cell that has room for the g and h that a question shows. */
  static double cellForSums(double smallestType) {
    return Math.max(F_FROM, 4.3 * smallestType);
  }

  /** Scales a usual size of cell for the sketch's smallest type. */
  private static double roomy(Sketch sketch, double usual) {
    return usual / F_FROM * cellForNumbers(sketch.smallestType());
  }

  /** Draws the cells' colours, which lie under a tank's planned path and trail. */
  public static void cells(Sketch sketch, SearchMoment moment) {

    RecordedSearch search = moment.recorded().orElseThrow();
    int step = moment.step();
    sketch.offer(Roles.NUMBER);
    SearchWorking.heuristic(sketch, search);
    CellGrid grid = search.onGrid().grid();
    for (SearchStates.Colouring side : SearchStates.of(sketch, search, step)) {
      sketch.field((x, y) -> side.at(grid.index(x, y)));
    }
    if (moment.underWay()) {
      sketch.cell(SearchRoles.GOAL, search.onGrid().goal());
      SearchWorking.sketch(sketch, search, step);
      search.currentAt(step).ifPresent(cell -> sketch.cell(SearchRoles.CURRENT, (Cell) cell));
      sketch.polyline(
          SearchRoles.PLAN,
          search.pathAt(step).stream()
              .map(cell -> sketch.scenario().centreOf((Cell) cell))
              .toList());
    }
  }

  /** Draws the arrows and numbers, which lie above the path and the trail. */
  public static void details(Sketch sketch, SearchMoment moment) {

    RecordedSearch search = moment.recorded().orElseThrow();
    int step = moment.step();
    if (sketch.cellPixels() >= ARROWS_FROM) {
      sketch.forEachVisibleCell(
          cell ->
              search
                  .recordOnEitherSide(cell, step)
                  .ifPresent(known -> describe(sketch, known, moment.underWay(), search.onGrid())));
    }
    SearchWorking.inconsistencies(sketch, search);
    if (moment.underWay()) {
      SearchWorking.repeats(sketch, search, step);
    }
    if (showsNumbers(sketch, moment.underWay())) {
      framePath(sketch, search.pathAt(step));
    }
    search
        .meetingAt(step)
        .ifPresent(
            cell ->
                sketch.disc(
                    SearchRoles.MEETING,
                    sketch.scenario().centreOf((Cell) cell),
                    Math.max(sketch.scenario().tileSize() * 0.62, sketch.px(8))));
    Cell subject = search.cellAt(step);
    if (moment.underWay()
        && !sketch.isByHand()
        // In depth-first search, the neighbour that was pushed last is the answer to the question.
        && !(sketch.isAsking() && search.query().options().algorithm() == Algorithm.DFS)
        && search.depth(step) > 0
        && !search.currentAt(step).equals(Optional.of(subject))) {
      sketch.cell(SearchRoles.NEIGHBOUR, subject);
    }
  }

  /** Frames each cell of a path, where a line through the cells would hide their numbers. */
  public static void framePath(Sketch sketch, List<? extends Place> path) {
    for (Place cell : path) {
      sketch.box(
          SearchRoles.PLAN_CELL, sketch.scenario().boxOf((Cell) cell).grown(sketch.px(-1.5)));
    }
  }

  /**
   * Writes one number each on the start and the goal, at the foot of the bodies that stand there.
   */
  static void ends(Sketch sketch, SearchMoment moment) {
    RecordedSearch search = moment.recorded().orElse(null);
    if (search == null
        || !moment.underWay()
        || !sketch.shows(Roles.NUMBER)
        || sketch.cellPixels() < roomy(sketch, F_FROM)) {
      return;
    }
    OrderingKey key = search.query().orderedBy();
    boolean onlyG = !key.usesHeuristic() || (sketch.isAsking() && key == OrderingKey.F);
    String name = (onlyG ? OrderingKey.G : key).symbol() + " ";
    double size = sketch.scenario().tileSize();
    double type =
        Math.max(
            Math.min(size * 0.24, sketch.px(13)),
            sketch.smallestType() / sketch.viewport().scale());
    double below = size / 2 - 0.6 * type;
    Stream.of(search.onGrid().start(), search.onGrid().goal())
        .distinct()
        .flatMap(end -> search.recordAt(end, moment.step()).stream())
        .filter(known -> !(sketch.isByHand() && known.isOpen()))
        .filter(
            known ->
                sketch
                    .viewport()
                    .visible()
                    .grown(-0.45 * size)
                    .contains(sketch.scenario().centreOf(known.cell())))
        .forEach(
            known ->
                sketch.text(
                    Roles.NAME,
                    sketch.scenario().centreOf(known.cell()).plus(0, below),
                    name + Narration.exact(onlyG ? known.g() : known.f()),
                    type,
                    false));
  }

  /** Whether cells show numbers. After the search they would bury the tank, except close up. */
  private static boolean showsNumbers(Sketch sketch, boolean underWay) {
    return sketch.shows(Roles.NUMBER)
        && sketch.cellPixels()
            >= (underWay ? roomy(sketch, F_FROM) : 1.5 * roomy(sketch, G_AND_H_FROM));
  }

  private static void describe(Sketch sketch, NodeRecord known, boolean underWay, GridQuery query) {
    Algorithm algorithm = query.options().algorithm();
    Scenario scenario = sketch.scenario();
    double size = scenario.tileSize();
    Point centre = scenario.centreOf(known.cell());
    if (known.isOpen()) {
      sketch.box(Roles.OPEN_BORDER, scenario.boxOf(known.cell()).grown(sketch.px(-1.5)));
    }
    boolean numbers = showsNumbers(sketch, underWay);
    if (known.parent() instanceof Cell parent) {
      // A parent may be many cells away; the arrow only points to it.
      Point way = scenario.centreOf(parent).minus(centre);
      Point toParent = way.times(size / Math.max(Math.abs(way.x()), Math.abs(way.y())));
      if (algorithm == Algorithm.JPS || algorithm == Algorithm.HPA) {
        sketch.line(
            SearchRoles.PARENT,
            centre.plus(toParent.times(0.5)),
            scenario.centreOf(parent).minus(toParent.times(0.5)));
      }
      // In a small cell a number reaches from side to side, so a sideways arrow passes under it.
      boolean tight = numbers && way.y() == 0 && sketch.cellPixels() < roomy(sketch, G_AND_H_FROM);

      Point tip = centre.plus(toParent.times(numbers ? 0.6 : 0.3)).plus(0, tight ? 0.3 * size : 0);
      sketch.arrow(
          SearchRoles.PARENT,
          tip.toward(tip.minus(toParent), size * (numbers ? 0.26 : 0.5)),
          tip,
          size * (numbers ? 0.12 : 0.2));
    }
    if (!numbers
        || (sketch.isByHand() && known.isOpen())
        || List.of(query.start(), query.goal()).contains(known.cell())) {
      return;
    }
    numbers(sketch, known, query.orderedBy());
  }

  private static void numbers(Sketch sketch, NodeRecord known, OrderingKey key) {
    Cell cell = known.cell();
    String f = Narration.exact(known.f());
    String g = "g " + Narration.exact(known.g());
    String h = "h " + Narration.exact(known.h());
    // Whole numbers are measured as if they had decimals, so that neighbours have one size of type.
    int digits = Narration.inColumn(known.f()).length();
    boolean close = sketch.cellPixels() >= roomy(sketch, G_AND_H_FROM);
    if (key == OrderingKey.F && sketch.isAsking()) {
      // The question asks for f, so only its two parts are shown.
      if (sketch.cellPixels() >= cellForSums(sketch.smallestType())) {
        double type = Math.min(0.215, 1.5 / (digits + 2));
        write(sketch, Roles.NUMBER, cell, -0.15, g, type, false);
        write(sketch, Roles.NUMBER, cell, 0.15, h, type, false);
      }
    } else if (key == OrderingKey.F && close) {
      double type = Math.min(0.19, 1.3 / (digits + 2));
      write(sketch, Roles.MINOR_NUMBER, cell, -0.24, g, type, false);
      write(sketch, Roles.MINOR_NUMBER, cell, -0.02, h, type * 0.95, false);
      write(sketch, Roles.NUMBER, cell, 0.22, "f " + f, type, true);
    } else {
      String name = key == OrderingKey.H ? "h " : "g ";
      String prefix = close ? name : "";
      double type = Math.min(0.3, 1.35 / (digits + prefix.length()));
      write(sketch, Roles.NUMBER, cell, 0, prefix + f, type, false);
    }
  }

  /**
   * Writes a line in a cell. Its distance below the centre and its size of type are shares of the
   * cell's side.
   */
  public static void write(
      Sketch sketch, Role role, Cell cell, double below, String text, double type, boolean bold) {
    double size = sketch.scenario().tileSize();
    sketch.text(
        role, sketch.scenario().centreOf(cell).plus(0, below * size), text, size * type, bold);
  }
}
