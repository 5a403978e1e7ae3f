package org.sightline.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.sightline.geometry.Box;

/**
 * Keeps text that has a fixed place from being half hidden, since half of "25.1" reads as "5.1".
 * Such text is shown whole or not at all.
 */
final class TextClashes {
  /** A number that reaches no more than this share of a radius into a body can be read over it. */
  private static final double GRAZE = 0.25;

  private TextClashes() {}

  /**
   * Removes the text that lies under a title or a banner, the numbers that the side of the view
   * cuts, and the numbers of a ruler where a cell's own numbers have been written over them.
   */
  static void settle(List<Mark> marks, Box view) {
    List<Mark.Caption> earlier = new ArrayList<>();
    List<Box> areas = new ArrayList<>();
    List<Integer> rulers = new ArrayList<>();
    Set<Mark> hidden = new HashSet<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.Caption text) {
        Box area = text.bounds();
        if (isInCell(text)
            && (area.left() + text.size() / 4 < view.left()
                || area.right() - text.size() / 4 > view.right())) {
          hidden.add(text);
        } else if (isInCell(text)) {
          for (int ruler : rulers) {
            if (areas.get(ruler).meets(area)) {
              hidden.add(earlier.get(ruler));
            }
          }
        } else if (text.role().layer() == null && hasPlate(text)) {
          for (int i = 0; i < areas.size(); i++) {
            if (areas.get(i).meets(area) && !earlier.get(i).equals(text)) {
              hidden.add(earlier.get(i));
            }
          }
          // A ruler has a plate where it lies over the map, and is the first text to be drawn.
          if (text.role() == Roles.NAME && rulers.size() == earlier.size()) {
            rulers.add(earlier.size());
          }
        } else if (text.role() == Roles.RULER && rulers.size() == earlier.size()) {
          rulers.add(earlier.size());
        }
        earlier.add(text);
        areas.add(area);
      }
    }
    if (!hidden.isEmpty()) {
      marks.removeIf(mark -> mark instanceof Mark.Caption && hidden.contains(mark));
    }
  }

  /**
   * Where a body stands on numbers, either makes the body faint and moves the numbers above it, or
   * removes the numbers.
   */
  static void uncover(List<Mark> marks, List<Subject> bodies, Predicate<Subject> givesWay) {
    List<Mark.Caption> numbers = new ArrayList<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.Caption text && isInCell(text)) {
        numbers.add(text);
      }
    }
    if (numbers.isEmpty()) {
      return;
    }
    List<Box> areas = numbers.stream().map(Mark.Caption::bounds).toList();
    Set<Mark> covered = new HashSet<>();
    Set<Mark> lifted = new HashSet<>();
    for (Subject body : bodies) {
      boolean isFaint = false;
      for (int i = 0; i < areas.size(); i++) {
        double gap = body.gapTo(areas.get(i));
        if (gap < 0) {
          covered.add(numbers.get(i));
          boolean grazes = gap > -GRAZE * body.radius();
          if (grazes || givesWay.test(body)) {
            lifted.add(numbers.get(i));
            isFaint |= !grazes;
          }
        }
      }
      if (isFaint) {
        marks.add(new Mark.Disc(Tags.VEIL, body.centre(), body.radius()));
      }
    }
    marks.removeIf(
        mark -> mark instanceof Mark.Caption ? covered.contains(mark) : isRingOver(mark, areas));
    numbers.stream().filter(lifted::contains).forEach(marks::add);
  }

  /** The rings where a body started and where it aims say less than a number that they cross. */
  private static boolean isRingOver(Mark mark, List<Box> numbers) {
    return mark instanceof Mark.Disc ring
        && (ring.role() == Roles.START || ring.role() == Roles.AIM)
        && numbers.stream().anyMatch(area -> area.distanceTo(ring.centre()) < ring.radius());
  }

  /** Whether text is a number of some layer's that is written straight on the ground. */
  private static boolean isInCell(Mark.Caption text) {
    return text.role().layer() != null && !hasPlate(text);
  }

  private static boolean hasPlate(Mark.Caption text) {
    return Theme.LIGHT.style(text.role()).fill() != 0;
  }
}
