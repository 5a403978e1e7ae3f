package org.sightline.world.format.recording;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.recording.Note;

/** Reads the keys of one line of JSON. A key that Sightline does not know is a variable. */
final class JsonEntry {
  private final JsonValues values = new JsonValues();
  private final JsonDrawings drawings = new JsonDrawings(values);
  private final JsonSearch search = new JsonSearch(values);
  private final Map<String, @Nullable Object> aboutMap =
      new LinkedHashMap<String, @Nullable Object>();
  private @Nullable String otherName;
  private int axesGiven;

  /** The keys of the last object that are about the map. */
  Map<String, @Nullable Object> aboutMap() {
    return aboutMap;
  }

  /** Reads the next object into an entry. */
  void read(JsonParser parser, Entry entry, boolean onXz) throws IOException, BadLine {
    entry.clear();
    aboutMap.clear();
    search.clear();
    otherName = null;
    axesGiven = 0;
    parser.nextToken();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      if (!readKnown(key, parser, entry, onXz)
          && !readKnown(key.toLowerCase(Locale.ROOT), parser, entry, onXz)) {
        readValue(Entry.Held.VARIABLE, key, parser, entry);
      }
    }
    entry.hasPosition |= axesGiven == 2;
    entry.agent = entry.agent == null ? otherName : entry.agent;
    if (aboutMap.containsKey(MapKeys.TILE)) {
      aboutMap.put(MapKeys.CELL, search.cell());
    } else {
      search.addTo(entry);
    }
    if (!aboutMap.isEmpty() && !entry.hasPosition) {
      // A header may have keys of the game's own, which are no agent's variables.
      entry.valueCount = 0;
    }
  }

  private boolean readKnown(String key, JsonParser parser, Entry entry, boolean onXz)
      throws IOException, BadLine {
    boolean isNull = parser.currentToken() == JsonToken.VALUE_NULL;
    switch (key) {
      case "frame", "tick" -> entry.frame = JsonValues.number(parser, key);
      case "time" ->
          entry.time =
              parser.currentToken() == JsonToken.VALUE_STRING
                  ? TypedNumbers.time(parser.getText()).orElse(Double.NaN)
                  : JsonValues.number(parser, key);
      case "agent" -> entry.agent = JsonValues.word(parser);
      case "id", "name" -> {
        String name = JsonValues.word(parser);
        otherName = otherName == null ? name : otherName + " " + name;
      }
      case "at", "pos", "position" -> {
        entry.leaves = isNull;
        if (!isNull) {
          Point at = values.point(parser, key, onXz);
          entry.place(at.x(), at.y());
          if (!onXz && values.hadThirdNumber()) {
            entry.set(Entry.Held.VARIABLE, Entry.THIRD_AXIS, values.thirdNumber());
          }
        }
      }
      case "x" -> {
        entry.x = JsonValues.number(parser, key);
        axesGiven++;
      }
      case "y", "z" -> {
        if (key.equals("z") != onXz) {
          return false;
        }
        entry.y = JsonValues.number(parser, key);
        axesGiven++;
      }
      case "heading", "angle" -> entry.heading = JsonValues.number(parser, key);
      case "target" -> {
        // A target's name is no place, but is worth seeing.
        if (parser.currentToken().isScalarValue() && !isNull) {
          return false;
        }
        entry.aim(isNull ? null : values.point(parser, key, onXz));
      }
      case "state" -> entry.set(Entry.Held.STATE, key, JsonValues.word(parser));
      case "radius" -> readValue(Entry.Held.RADIUS, key, parser, entry);
      case "vars" -> readVariables(parser, entry);
      case "say" ->
          Optional.ofNullable(JsonValues.word(parser))
              .filter(text -> !text.isBlank())
              .ifPresent(text -> entry.notes.add(new Note.Said(text)));
      case "teleport" -> entry.teleports = Boolean.TRUE.equals(JsonValues.tree(parser));
      case "draw" -> drawings.read(parser, entry, onXz);
      default -> {
        if (!MapKeys.ALL.contains(key)) {
          return search.read(key, parser);
        }
        aboutMap.put(key, JsonValues.tree(parser));
      }
    }
    return true;
  }

  private static void readVariables(JsonParser parser, Entry entry) throws IOException, BadLine {
    if (parser.currentToken() == JsonToken.VALUE_NULL) {
      return;
    }
    if (!parser.isExpectedStartObjectToken()) {
      throw new BadLine("\"vars\" must be names with values, as in {\"waypoint\": 2}");
    }
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      parser.nextToken();
      readValue(Entry.Held.VARIABLE, name, parser, entry);
    }
  }

  private static void readValue(Entry.Held held, String name, JsonParser parser, Entry entry)
      throws IOException {
    if (parser.currentToken().isNumeric()) {
      entry.set(held, name, parser.getDoubleValue());
    } else {
      entry.set(held, name, JsonValues.word(parser));
    }
  }
}
