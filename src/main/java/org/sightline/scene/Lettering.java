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

  private Lettering() {}

  public static double widthOf(String text, double size) {
    return text.length() * LETTER * size;
  }

  /** Writes in the middle of a box: smaller if it must, and then cut short. */
  public static void write(Sketch sketch, Box box, String text, double size, boolean bold) {
    double room = (box.width() - 6) / (bold ? 1.12 : 1);
    double fitted = Math.max(SMALLEST, Math.min(size, room / widthOf(text, 1)));
    int letters = Math.max(2, (int) (room / (LETTER * fitted) + 0.01));
    sketch.text(
        Roles.NODE_NAME,
        box.centre(),
        text.length() <= letters ? text : text.substring(0, letters - 1) + "…",
        fitted,
        bold);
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
