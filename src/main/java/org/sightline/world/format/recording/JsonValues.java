package org.sightline.world.format.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.recording.Series;

/** Reads the value that a parser has just reached, as games write numbers, points and words. */
final class JsonValues {
  private double[] numbers = new double[16];
  private int count;

  /**
   * Reads a number. Quotes round it are forgiven, and null is NaN, which is how JavaScript writes
   * that.
   */
  static double number(JsonParser parser, String key) throws IOException, BadLine {
    JsonToken token = parser.currentToken();
    if (token.isNumeric()) {
      return parser.getDoubleValue();
    }
    if (token == JsonToken.VALUE_NULL) {
      return Double.NaN;
    }
    OptionalDouble quoted =
        token == JsonToken.VALUE_STRING
            ? TypedNumbers.parse(parser.getText())
            : OptionalDouble.empty();
    return quoted.orElseThrow(() -> new BadLine(Wording.quoted(key) + " must be a number"));
  }

  /** Reads any value as a word, or null. */
  static @Nullable String word(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_NULL) {
      return null;
    }
    return RecordingLimits.shortened(
        parser.currentToken().isScalarValue() ? parser.getText() : inWords(tree(parser)));
  }

  private static String inWords(@Nullable Object tree) {
    if (tree instanceof List<?> list) {
      return list.stream().map(JsonValues::inWords).collect(Collectors.joining(", ", "[", "]"));
    }
    if (tree instanceof Map<?, ?> object) {
      return object.entrySet().stream()
          .map(entry -> entry.getKey() + ": " + inWords(entry.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return Series.say(tree);
  }

  /** Reads any value as maps, lists and scalars. */
  static @Nullable Object tree(JsonParser parser) throws IOException {
    if (parser.isExpectedStartObjectToken()) {
      Map<String, @Nullable Object> object = new LinkedHashMap<String, @Nullable Object>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        object.put(key, tree(parser));
      }
      return object;
    }
    if (parser.isExpectedStartArrayToken()) {
      List<@Nullable Object> list = new ArrayList<@Nullable Object>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        list.add(tree(parser));
      }
      return list;
    }
    return switch (parser.currentToken()) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  /** Reads [x, y], [x, y, z] or {"x": …, "y": …}. With {@code onXz}, z takes the place of y. */
  Point point(JsonParser parser, String key, boolean onXz) throws IOException, BadLine {
    count = 0;
    append(parser, key, onXz);
    if (count != 2 && count != 3) {
      throw new BadLine(Wording.quoted(key) + " must be two numbers, as in [16, 16]");
    }
    return new Point(numbers[0], numbers[onXz ? count - 1 : 1]);
  }

  boolean hadThirdNumber() {
    return count == 3;
  }

  /** The z of the point that was read last. */
  double thirdNumber() {
    return numbers[2];
  }

  Cell cell(JsonParser parser, String key) throws IOException, BadLine {
    return cellAt(point(parser, key, false), key);
  }

  List<Cell> cells(JsonParser parser, String key) throws IOException, BadLine {
    double[] pairs =
        parser.currentToken() == JsonToken.VALUE_NULL ? new double[0] : pairs(parser, key, false);
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      cells.add(cellAt(new Point(pairs[i], pairs[i + 1]), key));
    }
    return cells;
  }

  private static Cell cellAt(Point pair, String key) throws BadLine {
    if (!(Math.abs(pair.x()) <= Limits.COORDINATE && Math.abs(pair.y()) <= Limits.COORDINATE)) {
      throw new BadLine(Wording.quoted(key) + " must be a column and a row, as in [3, 4]");
    }
    return new Cell((int) Math.floor(pair.x()), (int) Math.floor(pair.y()));
  }

  /** Reads a list of points, or of their bare numbers, as the x and y of each in turn. */
  double[] pairs(JsonParser parser, String key, boolean onXz) throws IOException, BadLine {
    count = 0;
    append(parser, key, onXz);
    if (count == 3) {
      return new double[] {numbers[0], numbers[onXz ? 2 : 1]};
    }
    if (count % 2 != 0) {
      throw new BadLine(Wording.quoted(key) + " must be points, as in [[0, 0], [16, 16]]");
    }
    return Arrays.copyOf(numbers, count);
  }

  private void append(JsonParser parser, String key, boolean onXz) throws IOException, BadLine {
    if (parser.isExpectedStartArrayToken()) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        int before = count;
        append(parser, key, onXz);
        if (count == before + 3) {
          numbers[before + 1] = numbers[before + (onXz ? 2 : 1)];
          count--;
        }
      }
    } else if (parser.isExpectedStartObjectToken()) {
      appendNamed((Map<?, ?>) requireNonNull(tree(parser)), key, onXz);
    } else {
      push(number(parser, key));
    }
  }

  private void appendNamed(Map<?, ?> point, String key, boolean onXz) throws BadLine {
    for (String axis : List.of("x", onXz ? "z" : "y")) {
      String name = point.containsKey(axis) ? axis : axis.toUpperCase(Locale.ROOT);
      if (!point.containsKey(name)) {
        throw new BadLine(Wording.quoted(key) + " has no " + axis);
      }
      push(point.get(name) instanceof Double number ? number : Double.NaN);
    }
  }

  private void push(double number) {
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    numbers[count++] = number;
  }
}
