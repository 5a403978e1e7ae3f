package org.sightline.topic.search.landmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.topic.search.SearchStates;
import org.sightline.trace.Narration;
import org.sightline.world.terrain.CellGrid;

/** Draws the landmarks, which of them gives each h, and how near h is to the true cost. */
public final class LandmarkOverlay {
  /** The radius of a landmark's badge, in screen pixels. */
  static final double BADGE = 11;

  /** The smallest cell that has room for a dot, in screen pixels. */
  private static final double DOTS_FROM = 12;

  private final Sketch sketch;
  private final ShownLandmarks shown;
  private final List<Integer> active;

  LandmarkOverlay(Sketch sketch, ShownLandmarks shown) {
    this.sketch = sketch;
    this.shown = shown;
    active = shown.isReady() ? shown.active() : List.of();
  }

  /**
   * Draws the landmarks of a drawn graph, if the moment has any.
   *
   * @param ring the radius of a ring round a node
   * @param labelled the nodes that have room for labels
   */
  public static void onGraph(Sketch sketch, Moment moment, double ring, int[] labelled) {
    ShownLandmarks.at(moment)
        .map(shown -> new LandmarkOverlay(sketch, shown))
        .ifPresent(
            overlay -> {
              overlay.lineToGiver();
              overlay.badges(ring, List.of());
              overlay.costs(ring, labelled);
              overlay.nodes(ring, labelled);
              overlay.tally();
            });
  }

  /** Returns the distance from a cell's centre to its corner, where its badge stands. */
  static double ringOfCell(Sketch sketch) {
    return Math.max(0.6 * sketch.scenario().tileSize(), sketch.px(BADGE));
  }

  /** A badge stands off to one side, so that what is on its place can still be seen and dragged. */
  static Point badgeOf(Sketch sketch, Point site, double ring) {
    double aside = 0.7 * (ring + sketch.px(4));
    // On a map the badge leans inward, where the edge of the view cannot clip it.
    Point middle = sketch.scenario().bounds().centre();
    boolean onMap = !sketch.scenario().searchesGraph();
    return site.plus(
        onMap && site.x() > middle.x() ? -aside : aside,
        onMap && site.y() < middle.y() ? aside : -aside);
  }

  /** Colours the cells that the search has not. */
  void cells() {
    CellGrid grid = shown.search().onGrid().grid();
    if (!shown.isReady()) {
      distances(grid);
    } else if (showsWorking()) {
      List<SearchStates.Colouring> states =
          shown.step() < 0 ? List.of() : SearchStates.of(sketch, shown.search(), shown.step());
      IntFunction<@Nullable Role> wash = wash();
      sketch.field(
          (x, y) -> {
            int cell = grid.index(x, y);
            return grid.isOpen(cell) && !isColoured(states, cell) ? wash.apply(cell) : null;
          });
    }
  }

  private static boolean isColoured(List<SearchStates.Colouring> states, int cell) {
    for (SearchStates.Colouring side : states) {
      if (side.at(cell) != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether to show how each h comes about, which would answer a question, or bury a tank. */
  private boolean showsWorking() {
    return shown.isReady() && shown.underWay() && !sketch.isAsking();
  }

  /** A cell has one colour, so it shows its landmark only while the true cost is switched off. */
  private IntFunction<@Nullable Role> wash() {
    HeuristicReport report = shown.search().baseline().heuristic();
    sketch.offer(LandmarkRoles.EXACT);
    if (report != null && sketch.shows(LandmarkRoles.EXACT)) {
      return cell -> truth(report.percentOfTruth(cell));
    }
    sketch.offer(LandmarkRoles.HUES.get(0).wash());
    boolean wanted = sketch.shows(LandmarkRoles.GIVER_LAYER.role());
    return cell -> wanted ? giverOf(cell).map(LandmarkRoles.Hue::wash).orElse(null) : null;
  }

  private static @Nullable Role truth(int percent) {
    if (percent >= 90) {
      return percent == 100 ? LandmarkRoles.EXACT : LandmarkRoles.CLOSE;
    }
    return percent >= 75 ? LandmarkRoles.FAIR : null;
  }

  /** Shades each cell by its cost from the nearest landmark, so the next goes on the darkest. */
  private void distances(CellGrid grid) {
    List<Role> bands = LandmarkRoles.DISTANCES;
    int measured = shown.measured();
    if (measured == 0) {
      return;
    }
    sketch.offer(bands.get(bands.size() - 1));
    if (sketch.shows(bands.get(0))) {
      long widest =
          IntStream.range(0, grid.size())
              .mapToLong(cell -> gap(cell, measured))
              .max()
              .orElseThrow();
      sketch.field(
          (x, y) -> {
            long gap = gap(grid.index(x, y), measured);
            return gap < 0 ? null : bands.get((int) (gap * bands.size() / (widest + 1)));
          });
    }
  }

  /** Returns a cell's cost from the nearest of the first landmarks, or -1 if none can reach it. */
  private long gap(int cell, int landmarks) {
    long least = Long.MAX_VALUE;
    for (int landmark = 0; landmark < landmarks; landmark++) {
      least = Math.min(least, shown.landmarks().costFrom(landmark, cell).orElse(Long.MAX_VALUE));
    }
    return least == Long.MAX_VALUE ? -1 : least;
  }

  /** Puts a dot in the corner of each cell, in the colour of the landmark that gives its h. */
  void dots() {
    if (showsWorking() && sketch.cellPixels() >= DOTS_FROM) {
      double size = sketch.scenario().tileSize();
      sketch.forEachVisibleCell(
          cell -> {
            int node = shown.search().query().node(cell);
            if (node >= 0) {
              dot(
                  node,
                  sketch.scenario().centreOf(cell).plus(-0.36 * size, -0.36 * size),
                  Math.max(0.08 * size, sketch.px(2.2)));
            }
          });
    }
  }

  /** Writes the table of the landmark that was measured last beside the nodes. */
  private void costs(double ring, int[] labelled) {
    int last = shown.measured() - 1;
    if (last < 0 || shown.isReady()) {
      return;
    }
    for (int node : labelled) {
      shown
          .landmarks()
          .costFrom(last, node)
          .ifPresent(
              cost ->
                  sketch.label(
                      LandmarkRoles.COST,
                      shown.sites().at(node),
                      ring,
                      Landmarks.name(last) + ": " + Narration.exact(shown.sites().shown(cost))));
    }
  }

  private void nodes(double ring, int[] labelled) {
    HeuristicReport report = shown.search().baseline().heuristic();
    if (!showsWorking() || report == null) {
      return;
    }
    for (int node : labelled) {
      Point at = shown.sites().at(node);
      double aside = 0.7 * (ring - sketch.px(7));
      dot(node, at.plus(-aside, -aside), sketch.px(4.5));
      int percent = report.percentOfTruth(node);
      if (percent >= 0 && (shown.step() < 0 || node == shown.subject())) {
        sketch.label(
            LandmarkRoles.TRUTH_TAG,
            at,
            ring,
            percent == 100 ? "h is exact" : "h is " + percent + "% of true",
            percent + "%");
      }
    }
  }

  private void dot(int node, Point at, double radius) {
    giverOf(node).ifPresent(hue -> sketch.disc(hue.dot(), at, radius));
  }

  /** Joins the place that the step is about to the landmark that gives its h. */
  void lineToGiver() {
    int node = shown.subject();
    if (showsWorking() && node >= 0) {
      giverOf(node)
          .ifPresent(
              hue ->
                  sketch.line(
                      hue.link(), shown.sites().at(node), shown.at(shown.heuristic().giver(node))));
    }
  }

  private Optional<LandmarkRoles.Hue> giverOf(int node) {
    return hueOf(shown.heuristic().giver(node));
  }

  private Optional<LandmarkRoles.Hue> hueOf(int landmark) {
    int slot = active.indexOf(landmark);
    return slot < 0 ? Optional.empty() : Optional.of(LandmarkRoles.HUES.get(slot));
  }

  /**
   * Marks each landmark's place, and names it on a badge that is coloured if it is active. A badge
   * that would overlap a body or an earlier badge is only a dot, and the active ones come first.
   */
  void badges(double ring, List<Subject> bodies) {
    List<Subject> taken = new ArrayList<>(bodies);
    double radius = sketch.px(BADGE);
    IntStream.range(0, shown.placed()).forEach(landmark -> site(landmark, ring));
    for (int landmark :
        Stream.concat(active.stream(), IntStream.range(0, shown.placed()).boxed())
            .distinct()
            .toList()) {
      Point badge = badgeOf(sketch, shown.at(landmark), ring);
      if (taken.stream()
          .allMatch(other -> other.centre().distanceTo(badge) >= other.radius() + radius)) {
        String name = Landmarks.name(landmark);
        sketch.disc(badgeRole(landmark), badge, radius);
        sketch.text(
            LandmarkRoles.BADGE_NAME, badge, name, sketch.px(name.length() > 2 ? 9.5 : 12), true);
        sketch.keepLabelsOff(Box.around(badge, radius));
        taken.add(Subject.place(badge, 1.4 * radius));
      }
    }
  }

  /** Outlines a landmark's place, and draws the dot that its badge covers if that has room. */
  private void site(int landmark, double ring) {
    Point site = shown.at(landmark);
    if (shown.sites().place(shown.landmarks().node(landmark)) instanceof Cell cell) {
      sketch.cell(LandmarkRoles.SITE, cell);
    } else {
      sketch.disc(LandmarkRoles.SITE, site, ring - sketch.px(4));
    }
    sketch.disc(badgeRole(landmark), badgeOf(sketch, site, ring), sketch.px(BADGE / 2));
  }

  private Role badgeRole(int landmark) {
    return hueOf(landmark).map(LandmarkRoles.Hue::badge).orElse(LandmarkRoles.BADGE);
  }

  /** Gives the size of a finished search, which is what dragging a landmark changes. */
  void tally() {
    RecordedSearch search = shown.search();
    if (shown.step() == search.size() - 1
        && !search.sides().get(0).holdsPaths()
        && sketch.scenario().compared().isEmpty()
        && !sketch.isAsking()) {
      sketch
          .labels()
          .addBanner(
              Tags.NOTE,
              Narration.count(search.result().expanded(), search.query().noun()) + " expanded",
              13);
    }
  }
}
