package org.sightline.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sightline.geometry.Box;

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
    if (!label.texts().isEmpty()) {
      sketch.addToLegend(label.role());
    }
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
    TextClashes.settle(marks, sketch.viewport().visible());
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

  /**
   * Gathers the labels that stand beside one point, such as a town's name and its numbers, or the
   * names of tanks that lie on top of each other.
   */
  private List<List<Label>> groups() {
    List<List<Label>> groups = new ArrayList<>();
    for (Label label : wanted) {
      List<Label> group = groupOf(label, groups);
      // Names stand above what is said of their owners.
      int names = (int) group.stream().filter(each -> Tags.isName(each.role())).count();
      group.add(Tags.isName(label.role()) ? names : group.size(), label);
    }
    return groups;
  }

  private List<Label> groupOf(Label label, List<List<Label>> groups) {
    if (label.spots().isEmpty()) {
      Box together = Box.around(label.point(), sketch.px(LabelRoom.TOGETHER) / Math.sqrt(2));
      for (List<Label> group : groups) {
        Label first = group.get(0);
        if (together.contains(first.point())
            && first.spots().isEmpty()
            && ((Tags.isName(label.role()) && Tags.isName(first.role()))
                || group.stream().anyMatch(each -> each.point().equals(label.point())))) {
          return group;
        }
      }
    }
    groups.add(new ArrayList<>());
    return groups.get(groups.size() - 1);
  }
}
