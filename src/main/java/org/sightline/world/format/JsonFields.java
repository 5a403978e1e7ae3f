package org.sightline.world.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.world.setting.Settings;

/** Writes the values of an answer, as JSON and for people. */
public final class JsonFields {
  private JsonFields() {}

  /** Writes the keys and values of one entry of a list. */
  public interface Entry<T> {
    void write(T entry) throws IOException;
  }

  public static <T> void objects(JsonGenerator json, String name, List<T> entries, Entry<T> fields)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T entry : entries) {
      json.writeStartObject();
      fields.write(entry);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  public static void field(JsonGenerator json, String name, @Nullable Object value)
      throws IOException {
    json.writeFieldName(name);
    value(json, value);
  }

  private static void value(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof Number number) {
      number(json, number.doubleValue());
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Cell cell) {
      value(json, List.of(cell.x(), cell.y()));
    } else if (value instanceof List<?> list) {
      value(json, list.stream());
    } else if (value instanceof Stream<?> stream) {
      json.writeStartArray();
      for (Iterator<?> entries = stream.iterator(); entries.hasNext(); ) {
        value(json, entries.next());
      }
      json.writeEndArray();
    } else {
      json.writeString(words(value));
    }
  }

  /** Writes a number. JSON has no infinity, so the cost of no route is written as null. */
  public static void number(JsonGenerator json, double number) throws IOException {
    if (Double.isFinite(number)) {
      json.writeNumber(JsonText.number(number));
    } else {
      json.writeNull();
    }
  }

  /** Returns a value as people read it, with numbers to three decimals at most. */
  public static String words(@Nullable Object value) {
    if (value instanceof Number number) {
      return rounded(number.doubleValue(), 3);
    }
    return value instanceof Enum<?> named
        ? Settings.spelling(named)
        : Objects.toString(value, "none");
  }

  public static String rounded(double number, int decimals) {
    return Double.isFinite(number)
        ? new BigDecimal(number)
            .setScale(decimals, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : "none";
  }
}
