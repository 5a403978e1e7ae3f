package org.sightline.world.format.recording;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.world.Wording;
import org.sightline.world.recording.Note;

/** Gathers the keys of a line of a search, which may come in any order. */
final class JsonSearch {
  private final JsonValues values;
  private @Nullable String kind;
  private @Nullable Cell cell;
  private @Nullable Cell parent;
  private @Nullable Cell from;
  private @Nullable Cell to;
  private @Nullable List<Cell> path;
  private double g;
  private double h;
  private double f;

  JsonSearch(JsonValues values) {
    this.values = values;
  }

  void clear() {
    kind = null;
    cell = null;
    parent = null;
    from = null;
    to = null;
    path = null;
    g = Double.NaN;
    h = Double.NaN;
    f = Double.NaN;
  }

  @Nullable Cell cell() {
    return cell;
  }

  /**
   * Reads a key's value and returns true, if the key is one of a search's and its value is of the
   * right kind.
   */
  boolean read(String key, JsonParser parser) throws IOException, BadLine {
    JsonToken token = parser.currentToken();
    if (token.isStructStart()) {
      switch (key) {
        case "cell" -> cell = values.cell(parser, key);
        case "parent" -> parent = values.cell(parser, key);
        case "from" -> from = values.cell(parser, key);
        case "to" -> to = values.cell(parser, key);
        case "cells", "path" -> path = values.cells(parser, key);
        default -> {
          return false;
        }
      }
    } else if (token.isNumeric()) {
      switch (key) {
        case "g" -> g = parser.getDoubleValue();
        case "h" -> h = parser.getDoubleValue();
        case "f" -> f = parser.getDoubleValue();
        default -> {
          return false;
        }
      }
    } else if (key.equals("search")) {
      kind = parser.getText().toLowerCase(Locale.ROOT);
    } else {
      return token == JsonToken.VALUE_NULL
          && List.of("parent", "cells", "path", "g", "h", "f").contains(key);
    }
    return true;
  }

  void addTo(Entry entry) throws BadLine {
    if (kind == null) {
      addAsVariables(entry);
      return;
    }
    entry.notes.add(
        switch (kind) {
          case "start" -> new Note.SearchStart(required(from, "from"), required(to, "to"));
          case "open", "expand" ->
              new Note.Visit(
                  kind.equals("expand"),
                  required(cell, "cell"),
                  g,
                  h,
                  Double.isNaN(f) ? g + h : f,
                  parent);
          case "path" -> new Note.SearchPath(path == null ? List.of() : path);
          default ->
              throw new BadLine(
                  "\"search\" is "
                      + Wording.quoted(kind)
                      + ", but must be start, open, expand or path");
        });
  }

  /** On a line that is no search, such keys are the game's own. */
  private void addAsVariables(Entry entry) {
    addVariable(entry, "g", g);
    addVariable(entry, "h", h);
    addVariable(entry, "f", f);
    addVariable(entry, "cell", cell);
    addVariable(entry, "parent", parent);
    addVariable(entry, "from", from);
    addVariable(entry, "to", to);
    addVariable(entry, "path", path);
  }

  private static void addVariable(Entry entry, String name, double number) {
    if (!Double.isNaN(number)) {
      entry.set(Entry.Held.VARIABLE, name, number);
    }
  }

  private static void addVariable(Entry entry, String name, @Nullable Object value) {
    if (value != null) {
      entry.set(Entry.Held.VARIABLE, name, RecordingLimits.shortened(value.toString()));
    }
  }

  private Cell required(@Nullable Cell given, String key) throws BadLine {
    if (given == null) {
      throw new BadLine("a search's " + kind + " needs " + Wording.quoted(key) + ", as in [3, 4]");
    }
    return given;
  }
}
