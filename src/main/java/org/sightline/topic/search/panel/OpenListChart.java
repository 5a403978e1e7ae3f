package org.sightline.topic.search.panel;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentOverlay;

/** The size of each compared search's open list from expansion to expansion. */
final class OpenListChart {

  private OpenListChart() {}

  /**
   * Draws the searches, which are given by their tanks' indexes and look like those tanks' trails.
   */
  static List<Mark> of(Map<Integer, SearchTrace> searches, int takenNow, Box frame) {
    Sketch sketch = Sketch.blank(frame);
    Box plot =
        new Box(frame.left() + 44, frame.top() + 18, frame.right() - 22, frame.bottom() - 20);
    int longest =
        searches.values().stream()
            .mapToInt(search -> search.result().expanded())
            .reduce(1, Math::max);
    int highest =
        searches.values().stream()
            .mapToInt(search -> search.result().peakOpen())
            .reduce(1, Math::max);
    sketch.polyline(
        Roles.CHANGE,
        List.of(
            new Point(plot.left(), plot.top()),
            new Point(plot.left(), plot.bottom()),
            new Point(plot.right(), plot.bottom())));
    sketch.text(Roles.RULER, new Point(plot.left() + 6, frame.top() + 8), "open", 11, false);
    sketch.text(Roles.RULER, new Point(plot.left() - 22, plot.top() + 5), "" + highest, 11, false);
    sketch.text(Roles.RULER, new Point(plot.left() - 8, plot.bottom() + 6), "0", 11, false);
    sketch.text(
        Roles.RULER, new Point(plot.centre().x(), plot.bottom() + 11), "expanded", 11, false);
    sketch.text(
        Roles.RULER, new Point(plot.right() - 6, plot.bottom() + 11), "" + longest, 11, false);
    searches.forEach(
        (tank, search) -> {
          int expansions = search.result().expanded();
          int samples = Math.min(expansions, (int) plot.width());
          sketch.tag(
              AgentOverlay.nameRole(tank),
              new Point(
                  plot.right() - 40,
                  plot.top() + 20.0 * List.copyOf(searches.keySet()).indexOf(tank)),
              search.query().options().searchName());
          sketch.polyline(
              AgentOverlay.trailRole(tank),
              IntStream.range(0, samples)
                  .map(i -> (int) ((long) i * (expansions - 1) / Math.max(1, samples - 1)))
                  .mapToObj(
                      expansion ->
                          new Point(
                              plot.left() + plot.width() * (expansion + 1) / longest,
                              plot.bottom()
                                  - plot.height() * openAfter(search, expansion) / highest))
                  .toList());
        });
    double now = plot.left() + plot.width() * Math.min(takenNow, longest) / longest;
    sketch.line(Roles.SELECTION, new Point(now, plot.top()), new Point(now, plot.bottom()));
    return sketch.marks();
  }

  /** Returns how many places are open once an expansion has opened its neighbours. */
  private static int openAfter(SearchTrace search, int expansion) {
    return expansion + 1 < search.result().expanded()
        ? search.openBeforeExpansion(expansion + 1)
        : search.openAfterExpansion(expansion);
  }
}
