package org.sightline.course.lesson.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;

/**
 * A picture as text, with one line for each role and kind of mark, bottom first. A line says how
 * many marks there are, where they lie and what they read, and ends in a checksum of the exact
 * marks.
 */
final class PictureText {
  private static final int LONGEST_QUOTE = 120;

  private record Drawn(List<Point> points, double size, String text) {}

  private final Map<String, List<Drawn>> groups = new LinkedHashMap<>();
  private final List<String> order = new ArrayList<>();

  private PictureText() {}

  static String of(List<Mark> marks) {
    PictureText picture = new PictureText();
    marks.forEach(picture::add);
    return Stream.concat(
            picture.groups.entrySet().stream().map(group -> line(group.getKey(), group.getValue())),
            Stream.of("order of drawing #" + checksum(picture.order.toString())))
        .collect(Collectors.joining("\n"));
  }

  private void add(Mark mark) {
    if (mark instanceof Mark.Cells cells) {
      cells.fields().forEach(field -> addGrid(" cell", cells.width(), cells.height(), field));
    } else if (mark instanceof Mark.Pixels image) {
      addGrid(" pixel", image.width(), image.height(), image.roles());
    } else if (mark instanceof Mark.Polyline line) {
      add(RoleNames.of(line.role()) + " line", new Drawn(line.points(), 0, ""));
    } else if (mark instanceof Mark.Area area) {
      add(RoleNames.of(area.role()) + " area", new Drawn(area.corners(), 0, ""));
    } else if (mark instanceof Mark.Disc disc) {
      add(
          RoleNames.of(disc.role()) + " disc",
          new Drawn(List.of(disc.centre()), disc.radius(), ""));
    } else if (mark instanceof Mark.Caption caption) {
      add(
          RoleNames.of(caption.role()) + (caption.bold() ? " bold text" : " text"),
          new Drawn(List.of(caption.at()), caption.size(), caption.text()));
    }
  }

  private void addGrid(String kind, int width, int height, Mark.CellRoles roles) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (roles.at(x, y) != null) {
          add(RoleNames.of(roles.at(x, y)) + kind, new Drawn(List.of(new Point(x, y)), 0, ""));
        }
      }
    }
  }

  private void add(String group, Drawn mark) {
    groups.computeIfAbsent(group, first -> new ArrayList<>()).add(mark);
    order.add(group);
  }

  private static String line(String group, List<Drawn> marks) {
    Box bounds =
        marks.stream()
            .flatMap(mark -> mark.points().stream())
            .map(point -> Box.around(point, 0))
            .reduce(Box::joined)
            .orElse(new Box(0, 0, 0, 0));
    String words = marks.stream().map(Drawn::text).collect(Collectors.joining(" ")).strip();
    return "%s ×%s in %s,%s..%s,%s%s #%s"
        .formatted(
            group,
            marks.size(),
            Math.round(bounds.left()),
            Math.round(bounds.top()),
            Math.round(bounds.right()),
            Math.round(bounds.bottom()),
            words.isEmpty() ? "" : " “" + StringUtils.abbreviate(words, "…", LONGEST_QUOTE) + "”",
            checksum(marks.stream().map(PictureText::exactly).toList().toString()));
  }

  private static String exactly(Drawn mark) {
    return mark.points().stream().map(at -> rounded(at.x()) + "," + rounded(at.y())).toList()
        + " "
        + rounded(mark.size())
        + mark.text();
  }

  /** Rounds to a hundredth of a pixel, at a place where no common fraction lies. */
  private static long rounded(double pixels) {
    return (long) Math.floor(100 * pixels + 0.4637);
  }

  private static String checksum(String text) {
    CRC32 sum = new CRC32();
    sum.update(text.getBytes(UTF_8));
    return Long.toString(sum.getValue() % (36 * 36 * 36 * 36), 36);
  }
}
