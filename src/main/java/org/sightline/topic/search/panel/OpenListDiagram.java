package org.sightline.topic.search.panel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Narration;

/**
 * The open list as it is stored: a heap as its tree, a plain list as a row. Entries show their f.
 */
final class OpenListDiagram {
  static final double HEIGHT = 146;

  private static final double BOX_HEIGHT = 18;
  private static final double ROW = 25;
  private static final int NUMBERED_LEVELS = 4;
  private static final int LEVELS = 7;
  private static final double DOT_ROW = 9;
  private static final int COLUMNS = 7;
  private static final int ROWS = 5;

  private final OpenListView list;
  private final int first;
  private final double width;
  private final Map<Integer, Box> boxes = new TreeMap<>();
  private final List<Mark> marks = new ArrayList<>();

  /** Shows a list's entries from slot {@code first} on, or a heap's entries under that slot. */
  OpenListDiagram(OpenListView list, int first, double width, @Nullable Place hovered) {
    this.list = list;
    this.first = first;
    this.width = width;
    if (list.stored().isEmpty()) {
      return;
    }
    if (list.kind() == OpenListView.Kind.HEAP) {
      branch(first, 0, width / 2);
    } else {
      row();
    }
    NodeRecord best = list.bestFirst().get(0);
    boxes.forEach((slot, box) -> entry(list.stored().get(slot), box, best, hovered));
    marks.add(
        new Mark.Caption(Roles.RULER, new Point(width / 2, HEIGHT - 8), footnote(), 11, false));
  }

  List<Mark> marks() {
    return marks;
  }

  Optional<Integer> slotAt(Point point) {
    return boxes.keySet().stream()
        .filter(slot -> requireNonNull(boxes.get(slot)).grown(1).contains(point))
        .findFirst();
  }

  /**
   * Returns the first slot to show after a click, which enters or leaves a branch or turns a page.
   */
  int firstAfterClick(Point point) {
    if (list.kind() == OpenListView.Kind.HEAP) {
      return slotAt(point).filter(slot -> slot != first).orElse(0);
    }
    return first + boxes.size() < list.stored().size() ? first + boxes.size() : 0;
  }

  private Point branch(int slot, int level, double x) {
    boolean numbered = level < NUMBERED_LEVELS;
    double y =
        2
            + BOX_HEIGHT / 2
            + (numbered
                ? level * ROW
                : (NUMBERED_LEVELS - 1) * ROW + (level - NUMBERED_LEVELS + 2) * DOT_ROW);
    Point centre = new Point(x, y);
    for (int child = 2 * slot + 1;
        child <= 2 * slot + 2 && child < list.stored().size() && level + 1 < LEVELS;
        child++) {
      double spread = width / (4 << level);
      Point below = branch(child, level + 1, child % 2 == 1 ? x - spread : x + spread);
      marks.add(new Mark.Polyline(SearchRoles.PARENT, List.of(centre, below)));
    }
    boxes.put(slot, numbered ? box(centre, width / 8 - 5) : Box.around(centre, 2));
    return centre;
  }

  private void row() {
    for (int i = 0; i < COLUMNS * ROWS && first + i < list.stored().size(); i++) {
      int row = i / COLUMNS;
      boxes.put(
          first + i,
          box(
              new Point((i % COLUMNS + 0.5) * width / COLUMNS, 4 + BOX_HEIGHT / 2 + row * ROW),
              width / COLUMNS - 3));
    }
  }

  private static Box box(Point centre, double boxWidth) {
    return Box.between(
        centre.plus(-boxWidth / 2, -BOX_HEIGHT / 2), centre.plus(boxWidth / 2, BOX_HEIGHT / 2));
  }

  private void entry(NodeRecord entry, Box box, NodeRecord best, @Nullable Place hovered) {
    marks.add(new Mark.Area(Roles.GROUND, box.corners()));
    marks.add(new Mark.Area(Roles.OPEN, box.corners()));
    if (entry.equals(best)) {
      marks.add(new Mark.Area(Roles.OPEN_BORDER, box.corners()));
    }
    if (entry.place().equals(hovered)) {
      marks.add(new Mark.Area(Roles.HOVER, box.corners()));
    }
    if (box.height() == BOX_HEIGHT) {
      // A queue or a stack is not ordered by any number, so its entries go by their cells.
      boolean byNumber =
          list.kind() != OpenListView.Kind.QUEUE && list.kind() != OpenListView.Kind.STACK;
      String f =
          byNumber ? Narration.exact(entry.f()) : StringUtils.strip(entry.place().toString(), "()");
      marks.add(
          new Mark.Caption(
              Roles.NUMBER,
              box.centre(),
              f,
              Math.min(12, 1.55 * box.width() / f.length()),
              entry.equals(best)));
    }
  }

  private String footnote() {
    int size = list.stored().size();
    if (list.kind() != OpenListView.Kind.HEAP) {
      String order = list.kind() == OpenListView.Kind.SORTED ? "best first" : "in order of arrival";
      return boxes.size() == size
          ? StringUtils.capitalize(order) + "; the bordered one is next"
          : "Entries "
              + (first + 1)
              + " to "
              + (first + boxes.size())
              + " "
              + order
              + "; click for more";
    }
    if (first > 0) {
      return "The branch under slot " + first + "; click its top to go back";
    }
    return size < 1 << NUMBERED_LEVELS
        ? "No entry has a lower f than the one above it"
        : "The best f is on top; click an entry to see its branch";
  }
}
