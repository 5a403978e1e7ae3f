package org.sightline.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * Collects a picture's labels, and places them once all else is drawn. Bodies are named first, and
 * then the rest in the order in which they were added. A label that has no place where it would be
 * read rightly is left out.
 */
public final class Labels {
  /** A line about the whole picture. Its size is in screen pixels. */
  private record Banner(Role role, String text, double size) {}

  private final Sketch sketch;
  private final List<Label> wanted = new ArrayList<>();
  private final List<Banner> banners = new ArrayList<>();
  private final List<Subject> subjects = new ArrayList<>();
  private final List<Box> reserved = new ArrayList<>();

  Labels(Sketch sketch) {
    this.sketch = sketch;
  }

  public void add(Label label) {
    sketch.addToLegend(label.role());
    if (sketch.shows(label.role())
        && !label.texts().isEmpty()
        && sketch.viewport().visible().contains(label.point())) {
      wanted.add(label);
    }
  }

  /**
   * Adds a line about the whole picture, which stands at an edge of the map or of the view. It is
   * never left out. Its {@code size} is in screen pixels.
   */
  public void addBanner(Role role, String text, double size) {
    banners.add(new Banner(role, text, size));
  }

  public void keepOff(Subject subject) {
    if (subject.gapTo(sketch.viewport().visible()) < 0) {
      subjects.add(subject);
    }
  }

  void keepOff(Box box) {
    reserved.add(box);
  }

  /** Adds to the marks the banners and labels that have been collected since the last call. */
  void placeAmong(List<Mark> marks) {
    for (Banner banner : banners) {
      marks.add(room(marks).forBanner(banner.role(), banner.text(), banner.size()));
    }
    banners.clear();
    TextClashes.settle(marks);
    if (wanted.isEmpty()) {
      return;
    }
    LabelRoom room = room(marks);
    List<List<Label>> groups = groups();
    groups.sort(Comparator.comparing(group -> !room.isOfBody(group.get(0))));
    groups.forEach(room::place);
    marks.addAll(room.marks());
    wanted.clear();
  }

  private LabelRoom room(List<Mark> marks) {
    return new LabelRoom(sketch, marks, subjects, reserved, wanted);
  }

  /** Gathers the labels that stand beside one point, such as a town's name and its numbers. */
  private List<List<Label>> groups() {
    List<List<Label>> groups = new ArrayList<>();
    Map<Point, List<Label>> byPoint = new LinkedHashMap<>();
    for (Label label : wanted) {
      List<Label> group =
          label.spots().isEmpty()
              ? byPoint.computeIfAbsent(label.point(), first -> new ArrayList<>())
              : new ArrayList<>();
      if (group.isEmpty()) {
        groups.add(group);
      }
      // A name stands above what is said of its owner.
      group.add(Tags.isName(label.role()) ? 0 : group.size(), label);
    }
    return groups;
  }
}
