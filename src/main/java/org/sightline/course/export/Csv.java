package org.sightline.course.export;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.sightline.world.Wording;

/** A table for spreadsheets, in which no text is taken for a formula. */
public final class Csv {
  private static final Pattern FORMULA = Pattern.compile("^\\s*[=+@-]|^[\\t\\r]");

  /** The byte-order mark is what tells Excel that the rest is UTF-8. */
  private final StringBuilder text = new StringBuilder("\uFEFF");

  public Csv(Object... headings) {
    row(headings);
  }

  public void row(Object... values) {
    text.append(line(values));
  }

  /** Returns one row as text, with its line ending. */
  public static String line(Object... values) {
    return CSVFormat.RFC4180.format(Stream.of(values).map(Csv::guarded).toArray()) + "\r\n";
  }

  private static Object guarded(Object value) {
    return value instanceof String words
        ? (FORMULA.matcher(words).find() ? "'" : "") + Wording.visible(words)
        : value;
  }

  public byte[] bytes() {
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}
