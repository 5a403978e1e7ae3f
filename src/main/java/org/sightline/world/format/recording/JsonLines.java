package org.sightline.world.format.recording;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Wording;

/**
 * Parses the lines of JSON in a piece of text. One parser reads on from line to line for as long as
 * it can, since making one costs as much as reading a line.
 */
final class JsonLines {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(16).build())
          .build();

  /** How Python and C print what JSON spells otherwise. */
  private static final Map<String, String> RESPELLED =
      Map.of(
          "true",
          "true",
          "false",
          "false",
          "none",
          "null",
          "nil",
          "null",
          "nan",
          "NaN",
          "inf",
          "Infinity");

  private static final Pattern BEGINNING =
      Pattern.compile(
          "(?i)\\{.*[\"']?\\b(recording[\"']?\\s*:\\s*\\d|(at|pos|position|x)[\"']?\\s*:).*");

  private final JsonEntry reader = new JsonEntry();
  private char[] text = new char[0];
  private int end;
  private @Nullable JsonParser parser;
  private int parserStart;

  /** Where the last object that the parser read ends. */
  private int parsedTo;

  /** Whether a line is the header of a recording, or a dated position. */
  static boolean looksLikeOne(String line) {
    String beginning = StringUtils.left(line, 2000);
    return beginning.startsWith("{")
        && !beginning.contains("\"format\"")
        && BEGINNING.matcher(beginning).matches()
        && StringUtils.containsAny(
            beginning.toLowerCase(Locale.ROOT),
            "recording",
            "frame\"",
            "frame'",
            "frame:",
            "time\"",
            "time'",
            "time:",
            "tick");
  }

  void readFrom(char[] characters, int count) {
    text = characters;
    end = count;
    drop();
  }

  /**
   * Reads a line that is one sound object, with no need to find the line's end first. Returns the
   * index of that end, or -1 if the line must be read {@link #alone}.
   */
  int readOn(int from, Entry entry, boolean onXz) {
    try {
      JsonParser running = parserAt(from);
      reader.read(running, entry, onXz);
      JsonLocation reached = running.currentLocation();
      parsedTo = parserStart + (int) reached.getCharOffset();
      // The parser's column counts from the last line end that it passed.
      if (parsedTo - (reached.getColumnNr() - 1) <= from && LogReader.endsLine(text[parsedTo])) {
        return parsedTo;
      }
    } catch (IOException | BadLine toldWhenReadAlone) {
      // The parser may have run on into later lines.
    }
    drop();
    return -1;
  }

  /** The keys of the last line that are about the map. */
  Map<String, @Nullable Object> aboutMap() {
    return reader.aboutMap();
  }

  private JsonParser parserAt(int from) throws IOException {
    if (parser == null || !isBlank(parsedTo, from)) {
      drop();
      parserStart = from;
      parser = JSON.createParser(text, from, end - from);
    }
    return parser;
  }

  private void drop() {
    try {
      // Closing hands the parser's table of keys on to the next parser.
      if (parser != null) {
        parser.close();
      }
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    parser = null;
  }

  private boolean isBlank(int from, int to) {
    for (int i = from; i < to; i++) {
      if (text[i] != ' ' && text[i] != '\n' && text[i] != '\r' && text[i] != '\t') {
        return false;
      }
    }
    return true;
  }

  /** Reads a line by itself, forgiving what it can, or says what is wrong with it. */
  void alone(String line, Entry entry, boolean onXz) throws BadLine {
    String json = StringUtils.stripEnd(respelled(line), " \t,]");
    try (JsonParser own = JSON.createParser(json.toCharArray())) {
      reader.read(own, entry, onXz);
      if (own.currentLocation().getCharOffset() < json.length()) {
        throw new BadLine("it goes on after its closing }. End each object with a new line");
      }
    } catch (IOException unreadable) {
      throw new BadLine(
          json.endsWith("}")
              ? "it is not JSON" + near(json, unreadable)
              : "it has no closing }. Each object must be on one line");
    }
  }

  private static String near(String json, IOException unreadable) {
    JsonLocation place =
        unreadable instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
    int offset = place == null ? 0 : (int) place.getCharOffset();
    return ", near "
        + Wording.quoted(StringUtils.substring(json, Math.max(0, offset - 12), offset + 12));
  }

  /**
   * Returns a line with Python's tuples and words, and C's nan and inf, written as JSON. Text in
   * quotes stays as it is.
   */
  private static String respelled(String line) {
    StringBuilder json = new StringBuilder();
    for (int from = 0, to; from < line.length(); from = to) {
      to = endOfPiece(line, from);
      String piece = line.substring(from, to);
      String spelling = RESPELLED.getOrDefault(piece.toLowerCase(Locale.ROOT), piece);
      if (spelling.equals("NaN") && from > 0 && line.charAt(from - 1) == '-') {
        json.setLength(json.length() - 1);
      }
      json.append(piece.length() == 1 ? piece.replace('(', '[').replace(')', ']') : spelling);
    }
    return json.toString();
  }

  /**
   * Returns the end of the quoted text, the word or the single character that begins at an index.
   */
  private static int endOfPiece(String line, int from) {
    char first = line.charAt(from);
    int to = from + 1;
    if (first == '"' || first == '\'') {
      while (to < line.length() && line.charAt(to) != first) {
        to += line.charAt(to) == '\\' ? 2 : 1;
      }
      return Math.min(line.length(), to + 1);
    }
    while (CharUtils.isAsciiAlpha(first)
        && to < line.length()
        && CharUtils.isAsciiAlpha(line.charAt(to))) {
      to++;
    }
    return to;
  }
}
