package org.sightline.world.format;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lays a tree of maps, lists and scalars out as JSON, for people and for diffs: what is short stays
 * on one line.
 */
public final class JsonText {
  /** What a decoder puts in place of bytes that are not text. */
  public static final char UNDECODABLE = '\uFFFD';

  private static final int WIDTH = 100;

  /** The file and its own lists are always spread out, so each row and each item has its lines. */
  private static final int SPREAD_LEVELS = 2;

  private JsonText() {}

  /** The shortest text that reads back as this number. Java's own differs between releases. */
  public static String number(double number) {
    if (number == Math.rint(number) && Math.abs(number) < 1e15) {
      return Long.toString((long) number);
    }
    String digits = NumberOutput.toString(number, true);
    return digits.contains("E") ? new BigDecimal(digits).stripTrailingZeros().toString() : digits;
  }

  public static String of(@Nullable Object tree) {
    StringBuilder out = new StringBuilder();
    write("", tree, 0, out);
    return out.append('\n').toString();
  }

  private static void write(String key, @Nullable Object tree, int level, StringBuilder out) {
    String indent = "  ".repeat(level);
    out.append(indent).append(key);
    Collection<?> children =
        tree instanceof Map<?, ?> object
            ? object.values()
            : tree instanceof List<?> list ? list : List.of();
    if (children.isEmpty() || level >= SPREAD_LEVELS) {
      String line = inline(tree);
      if (children.isEmpty() || indent.length() + key.length() + line.length() < WIDTH) {
        out.append(line);
        return;
      }
    }
    out.append(tree instanceof List ? "[\n" : "{\n");
    Iterator<?> names =
        tree instanceof Map<?, ?> object ? object.keySet().iterator() : Collections.emptyIterator();
    for (Iterator<?> child = children.iterator(); child.hasNext(); ) {
      write(names.hasNext() ? key(names.next()) : "", child.next(), level + 1, out);
      out.append(child.hasNext() ? ",\n" : "\n");
    }
    out.append(indent).append(tree instanceof List ? ']' : '}');
  }

  public static String inline(@Nullable Object tree) {
    if (tree instanceof List<?> list) {
      return list.stream().map(JsonText::inline).collect(Collectors.joining(", ", "[", "]"));
    }
    if (tree instanceof Map<?, ?> object) {
      return object.isEmpty()
          ? "{}"
          : object.entrySet().stream()
              .map(entry -> key(entry.getKey()) + inline(entry.getValue()))
              .collect(Collectors.joining(", ", "{ ", " }"));
    }
    if (tree instanceof Number number) {
      return number(number.doubleValue());
    }
    return tree instanceof String text ? string(text) : String.valueOf(tree);
  }

  private static String key(@Nullable Object name) {
    return string(String.valueOf(name)) + ": ";
  }

  private static String string(String text) {
    // A large graph has millions of plain ids.
    if (StringUtils.isAlphanumeric(text)) {
      return '"' + text + '"';
    }
    StringBuilder out = new StringBuilder("\"");
    new String(JsonStringEncoder.getInstance().quoteAsString(text))
        .codePoints()
        .forEach(
            c -> {
              // Half a surrogate pair, and the mark of damage, would not be read back as they are.
              if (c == UNDECODABLE || Character.getType(c) == Character.SURROGATE) {
                out.append(String.format("\\u%04X", c));
              } else {
                out.appendCodePoint(c);
              }
            });
    return out.append('"').toString();
  }
}
