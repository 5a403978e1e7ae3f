package org.sightline.algorithm.search.variables;

import org.apache.commons.lang3.StringUtils;
import org.sightline.trace.Narration;

/** Writes a student's values for people to read. */
public final class Values {
  private static final int BRIEF = 60;
  private static final int FULL = 160;

  private Values() {}

  /** Returns a value as a sentence quotes it. */
  public static String brief(Object value) {
    return text(value, BRIEF);
  }

  /** Returns a value as the table of variables shows it. */
  public static String full(Object value) {
    return text(value, FULL);
  }

  private static String text(Object value, int room) {
    StringBuilder text = new StringBuilder();
    write(value, 0, room, text);
    return StringUtils.abbreviate(text.toString(), "…", room + 20);
  }

  private static void write(Object value, int depth, int room, StringBuilder text) {
    if (value instanceof Thing thing) {
      write(thing, depth, room, text);
    } else if (value instanceof Thing.Word word) {
      text.append(word.spelling());
    } else if (value instanceof Double number) {
      text.append(number(number));
    } else {
      text.append(value instanceof String ? "'" + value + "'" : value.toString());
    }
  }

  public static String number(double number) {
    if (Double.isNaN(number)) {
      return "nan";
    }
    if (Math.abs(number) >= 1e15) {
      return number > 0 ? "∞" : "-∞";
    }
    return Narration.exact(number);
  }

  private static void write(Thing thing, int depth, int room, StringBuilder text) {
    boolean isRecord = thing.kind == Thing.Kind.RECORD;
    String brackets =
        isRecord || thing.type.equals(Thing.TUPLE)
            ? "()"
            : thing.kind == Thing.Kind.LIST ? "[]" : "{}";
    text.append(isRecord ? thing.type : "");
    if (isRecord && thing.size() == 0) {
      return;
    }
    text.append(brackets.charAt(0));
    for (int entry = 0; entry < thing.size(); entry++) {
      text.append(entry > 0 ? ", " : "");
      if (text.length() > room || depth > 3) {
        text.append(depth == 0 && !isRecord ? "… " + thing.size() + " in all" : "…");
        break;
      }
      Object value = thing.valueAt(entry);
      if (isRecord) {
        text.append(thing.nameAt(entry)).append('=');
      } else if (!thing.isCollection()) {
        write(thing.keyAt(entry), depth + 1, room, text);
        text.append(": ");
      }
      // A node's parent leads to every node before it.
      if (isRecord && value instanceof Thing inner && inner.type.equals(thing.type)) {
        text.append('…');
      } else {
        write(value, depth + 1, room, text);
      }
    }
    text.append(brackets.charAt(1));
  }
}
