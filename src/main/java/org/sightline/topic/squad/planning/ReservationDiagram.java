package org.sightline.topic.squad.planning;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.SpaceTimeAStar;
import org.sightline.algorithm.mapf.SpaceTimeLog;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.topic.search.SearchRoles;

/**
 * Cooperative A*'s reservation table, with a row for each cell and a column for each time. The
 * search in hand is drawn in it too.
 */
final class ReservationDiagram {
  private static final double HEADINGS = 62;
  private static final double TIMES = 16;
  private static final double LEAST_ROW = 13;
  private static final double LEAST_COLUMN = 19;
  private static final double MOST_SIDE = 34;

  private final Sketch sketch;
  private final PlanMoment plan;
  private final InHand inHand;
  private final @Nullable SearchSoFar search;
  private final Box table;
  private final Set<Integer> used;
  private final List<Integer> cells;
  private final int firstTime;
  private final int times;
  private final double rowHeight;
  private final double columnWidth;

  ReservationDiagram(Sketch sketch, PlanMoment plan, Box area) {
    this.sketch = sketch;
    this.plan = plan;
    inHand = InHand.of(plan);
    search = SearchSoFar.in(plan).orElse(null);
    Box room = new Box(area.left() + HEADINGS, area.top() + TIMES, area.right(), area.bottom());
    used = usedCells();
    cells = rows(Math.max(1, (int) (room.height() / LEAST_ROW)));
    int now = search == null ? 0 : search.shown().time();
    int last =
        1
            + Math.max(
                now,
                inHand.paths().values().stream()
                    .mapToInt(TimedPath::cost)
                    .reduce(plan.agents().costAlone(inHand.concerned().get(0)), Math::max));
    times = Math.max(1, Math.min(last + 1, (int) (room.width() / LEAST_COLUMN)));
    firstTime = Math.max(0, Math.min(now - times / 2, last + 1 - times));
    rowHeight = Math.min(MOST_SIDE, room.height() / cells.size());
    columnWidth = Math.min(1.5 * MOST_SIDE, room.width() / times);
    Point corner = new Point(room.centre().x() - times * columnWidth / 2, room.top());
    table = Box.between(corner, corner.plus(times * columnWidth, cells.size() * rowHeight));
  }

  private Set<Integer> usedCells() {
    Set<Integer> all = new TreeSet<>(List.of(start()));
    inHand
        .paths()
        .values()
        .forEach(path -> IntStream.rangeClosed(0, path.cost()).map(path::at).forEach(all::add));
    if (search != null) {
      search.reached().forEach(state -> all.add(state.cell()));
      all.add(search.shown().cell());
    }
    return all;
  }

  private int start() {
    return plan.agents().start(inHand.concerned().get(0));
  }

  /** Whether some cells have no room for a row. */
  boolean isPartial() {
    return cells.size() < used.size();
  }

  /**
   * Returns the cells from left to right. If there are too many, those nearest to the step's own
   * are kept.
   */
  private List<Integer> rows(int most) {
    Point middle = plan.centre(search == null ? start() : search.current().cell());
    return used.stream()
        .sorted(Comparator.comparingDouble(cell -> plan.centre(cell).distanceTo(middle)))
        .limit(most)
        .sorted(
            Comparator.comparingInt((Integer cell) -> plan.cell(cell).x())
                .thenComparingInt(cell -> cell))
        .toList();
  }

  void draw() {
    rule();
    for (int time = firstTime; time < firstTime + times; time++) {
      for (Map.Entry<Integer, TimedPath> reserved : inHand.paths().entrySet()) {
        reserve(reserved.getKey(), reserved.getValue().at(time), time);
      }
    }
    if (search != null) {
      search(search);
    }
  }

  private void rule() {
    double type = Math.min(13, rowHeight / 1.25);

    sketch.text(
        Roles.NODE_NAME,
        new Point(table.left() - HEADINGS / 2, table.top() - TIMES / 2),
        "t =",
        type,
        false);
    for (int column = 0; column <= times; column++) {
      double x = table.left() + column * columnWidth;
      sketch.line(Roles.GRID_LINE, new Point(x, table.top()), new Point(x, table.bottom()));
      int time = firstTime + column;
      if (column < times && (time < 100 || time % 2 == 0)) {
        sketch.text(
            Roles.NODE_NAME,
            new Point(x + columnWidth / 2, table.top() - TIMES / 2),
            Integer.toString(time),
            type,
            false);
      }
    }
    for (int row = 0; row <= cells.size(); row++) {
      double y = table.top() + row * rowHeight;
      sketch.line(Roles.GRID_LINE, new Point(table.left(), y), new Point(table.right(), y));
      if (row < cells.size()) {
        sketch.text(
            Roles.NODE_NAME,
            new Point(table.left() - HEADINGS / 2, y + rowHeight / 2),
            plan.cell(cells.get(row)).toString(),
            type,
            false);
      }
    }
  }

  private void reserve(int agent, int cell, int time) {
    square(cell, time)
        .ifPresent(
            square -> {
              sketch.box(plan.paint(agent).chip(), square.grown(-1));
              String name = plan.agents().name(agent);
              double type =
                  Math.min(
                      Math.min(13, rowHeight / 1.25),
                      (columnWidth - 2) / Lettering.widthOf(name, 1));
              if (type >= 9) {
                sketch.text(Roles.NODE_NAME, square.centre(), name, type, false);
              }
            });
  }

  private void search(SearchSoFar searching) {
    for (SearchSoFar.State state : searching.reached()) {
      square(state.cell(), state.time())
          .ifPresent(
              square ->
                  sketch.box(
                      state.equals(searching.current())
                          ? SearchRoles.CURRENT
                          : searching.roleOf(state),
                      square.grown(-1)));
    }
    SpaceTimeLog.Entry shown = searching.shown();
    if (shown.time() > searching.current().time()) {
      square(shown.cell(), shown.time())
          .ifPresent(
              square ->
                  sketch.box(
                      shown.is(SpaceTimeAStar.FORBIDDEN)
                          ? PlanRoles.FORBIDDEN
                          : SearchRoles.NEIGHBOUR,
                      square));
    }
  }

  private Optional<Box> square(int cell, int time) {
    int row = cells.indexOf(cell);
    if (row < 0 || time < firstTime || time >= firstTime + times) {
      return Optional.empty();
    }
    Point corner =
        new Point(table.left() + (time - firstTime) * columnWidth, table.top() + row * rowHeight);
    return Optional.of(Box.between(corner, corner.plus(columnWidth, rowHeight)));
  }
}
