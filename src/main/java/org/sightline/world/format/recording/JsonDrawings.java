package org.sightline.world.format.recording;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Wording;
import org.sightline.world.recording.Note;

/** Reads the value of {@code draw}: a list of drawings, or a single one. */
final class JsonDrawings {
  private static final String USUAL_LAYER = "Drawings";
  private static final int MOST_LAYERS = 1000;

  private final JsonValues values;

  /** Each layer's name is kept once, however many drawings have it. */
  private final Map<String, String> layers = new HashMap<>();

  JsonDrawings(JsonValues values) {
    this.values = values;
  }

  void read(JsonParser parser, Entry entry, boolean onXz) throws IOException, BadLine {
    if (parser.isExpectedStartArrayToken()) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        entry.notes.add(drawing(parser, onXz));
      }
    } else if (parser.currentToken() != JsonToken.VALUE_NULL) {
      entry.notes.add(drawing(parser, onXz));
    }
  }

  private Note.Drawn drawing(JsonParser parser, boolean onXz) throws IOException, BadLine {
    Note.Figure figure = null;
    String layer = USUAL_LAYER;
    String text = "";
    double[] numbers = {};
    double radius = Double.NaN;
    for (String key = parser.isExpectedStartObjectToken() ? parser.nextFieldName() : null;
        key != null;
        key = parser.nextFieldName()) {
      parser.nextToken();
      Note.Figure named = figureCalled(key);
      if (named != null) {
        figure = named;
        numbers = values.pairs(parser, key, onXz);
        continue;
      }
      switch (key) {
        case "layer" -> layer = shared(requireNonNullElse(JsonValues.word(parser), USUAL_LAYER));
        case "radius", "r" -> radius = JsonValues.number(parser, key);
        case "at" -> numbers = values.pairs(parser, key, onXz);
        case "label", "text" -> text = requireNonNullElse(JsonValues.word(parser), "");
        default -> parser.skipChildren();
      }
    }
    if (figure == null && text.isEmpty()) {
      throw new BadLine("a drawing must be a line, path, circle, box, point, cell, cells or label");
    }
    Note.Drawn drawn =
        new Note.Drawn(requireNonNullElse(figure, Note.Figure.LABEL), layer, numbers, radius, text);
    requireComplete(drawn);
    return drawn;
  }

  private static Note.@Nullable Figure figureCalled(String key) {
    return switch (key) {
      case "line" -> Note.Figure.LINE;
      case "path" -> Note.Figure.PATH;
      case "circle" -> Note.Figure.CIRCLE;
      case "box", "rect" -> Note.Figure.BOX;
      case "point", "points" -> Note.Figure.POINT;
      case "cell", "cells" -> Note.Figure.CELLS;
      default -> null;
    };
  }

  private static void requireComplete(Note.Drawn drawn) throws BadLine {
    if (drawn.figure() == Note.Figure.CIRCLE
        && (drawn.numbers().length != 2 || Double.isNaN(drawn.radius()))) {
      throw new BadLine("a circle is written {\"circle\": [x, y], \"radius\": r}");
    }
    if (drawn.figure() == Note.Figure.BOX && drawn.numbers().length != 4) {
      throw new BadLine("a box is written {\"box\": [x, y, width, height]}");
    }
  }

  private String shared(String layer) throws BadLine {
    if (layers.size() == MOST_LAYERS && !layers.containsKey(layer)) {
      throw new BadLine(Wording.tooMany("layers", MOST_LAYERS));
    }
    return layers.computeIfAbsent(layer, first -> first);
  }
}
