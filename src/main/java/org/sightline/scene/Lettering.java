package org.sightline.scene;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;

/** Fits text into a diagram's boxes. */
public final class Lettering {
  /** A letter's usual width, as a share of its size. */
  private static final double LETTER = 0.57;

  private static final double SMALLEST = 11;

  /** The height of a line, as a share of the size of its type. */
  private static final double LINE = 1.08;

  private Lettering() {}

  public static double widthOf(String text, double size) {
    return text.length() * LETTER * size;
  }

  /**
   * Writes in the middle of a box: smaller if it must, then on two lines, and last of all cut
   * short.
   */
  public static void write(Sketch sketch, Box box, String text, double size, boolean bold) {
    double room = (box.width() - 6) / (bold ? 1.12 : 1);
    double fitted = Math.max(SMALLEST, Math.min(size, room / widthOf(text, 1)));
    int letters = Math.max(2, (int) (room / (LETTER * fitted) + 0.01));
    List<String> lines = List.of(text);
    if (text.length() > letters && box.height() >= 2 * LINE * fitted) {
      List<String> broken = wrapped(text, room, fitted);
      if (broken.size() > 1) {
        lines = List.of(broken.get(0), String.join(" ", broken.subList(1, broken.size())));
      }
    }
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      sketch.text(
          Roles.NODE_NAME,
          box.centre().plus(0, (i - (lines.size() - 1) / 2.0) * LINE * fitted),
          line.length() <= letters ? line : line.substring(0, letters - 1) + "…",
          fitted,
          bold);
    }
  }

  public static List<String> wrapped(String text, double width, double size) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : StringUtils.split(text, ' ')) {
      if (!line.isEmpty() && widthOf(line + " " + word, size) > width) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    if (!line.isEmpty()) {
      lines.add(line);
    }
    return lines;
  }
}
