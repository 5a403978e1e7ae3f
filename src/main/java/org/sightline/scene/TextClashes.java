package org.sightline.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sightline.geometry.Box;

/**
 * Keeps text that has a fixed place from being half hidden, since half of "25.1" reads as "5.1".
 * Such text is shown whole or not at all.
 */
final class TextClashes {
  private TextClashes() {}

  /**
   * Removes the text that lies under a title or a banner, and the numbers of a ruler where a cell's
   * own numbers have been written over them.
   */
  static void settle(List<Mark> marks) {
    List<Mark.Caption> earlier = new ArrayList<>();
    List<Box> areas = new ArrayList<>();
    List<Integer> rulers = new ArrayList<>();
    Set<Mark> hidden = new HashSet<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.Caption text) {
        Box area = text.bounds();
        if (isInCell(text)) {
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

  /** Makes each body that stands on numbers faint, and moves those numbers above it. */
  static void uncover(List<Mark> marks, List<Subject> bodies) {
    List<Mark.Caption> numbers = new ArrayList<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.Caption text && isInCell(text)) {
        numbers.add(text);
      }
    }
    List<Box> areas = numbers.stream().map(Mark.Caption::bounds).toList();
    Set<Mark> covered = new HashSet<>();
    for (Subject body : bodies) {
      boolean covers = false;
      for (int i = 0; i < areas.size(); i++) {
        if (body.gapTo(areas.get(i)) < 0) {
          covered.add(numbers.get(i));
          covers = true;
        }
      }
      if (covers) {
        marks.add(new Mark.Disc(Tags.VEIL, body.centre(), body.radius()));
      }
    }
    // The ring where a body started says less than the number in it.
    marks.removeIf(
        mark ->
            mark instanceof Mark.Disc ring
                && ring.role() == Roles.START
                && areas.stream().anyMatch(area -> area.distanceTo(ring.centre()) < ring.radius()));
    if (!covered.isEmpty()) {
      marks.removeIf(mark -> mark instanceof Mark.Caption && covered.contains(mark));
      numbers.stream().filter(covered::contains).forEach(marks::add);
    }
  }

  /** Whether text is a number of some layer's that is written straight on the ground. */
  private static boolean isInCell(Mark.Caption text) {
    return text.role().layer() != null && !hasPlate(text);
  }

  private static boolean hasPlate(Mark.Caption text) {
    return Theme.LIGHT.style(text.role()).fill() != 0;
  }
}
