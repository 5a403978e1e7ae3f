package org.sightline.world.format.recording;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Wording;
import org.sightline.world.recording.Note;

/**
 * The columns of a recording that is a CSV, which read its rows. A column that Sightline does not
 * know is a variable.
 */
final class CsvColumns {
  private static final int LONGEST_HEADINGS = 20_000;
  private static final Pattern MILLISECONDS = Pattern.compile("(?i).*[^a-z]ms\\b.*");
  private static final Set<String> EMPTY = Set.of("", "NA", "N/A", "None", "null");

  private final char separator;
  private final List<String> headings;
  private final Column[] meanings;
  private final int dateColumn;
  private final double secondsOfTime;
  private final StringTokenizer splitter = StringTokenizer.getCSVInstance();

  private CsvColumns(char separator, List<String> headings, boolean onXz) {
    this.separator = separator;
    this.headings = headings;
    prepare(splitter, separator);
    List<String> bare = headings.stream().map(Column::bare).toList();
    meanings = new Column[headings.size()];
    Arrays.fill(meanings, Column.VARIABLE);
    boolean groundIsXz = Column.Z.indexIn(bare) >= 0 && (onXz || Column.Y.indexIn(bare) < 0);
    boolean hasFrames = Column.FRAME.indexIn(bare) >= 0;
    for (Column column : Column.values()) {
      boolean isSpare =
          column == (groundIsXz ? Column.Y : Column.Z) || (column == Column.TIME && hasFrames);
      if (column.indexIn(bare) >= 0 && !isSpare) {
        meanings[column.indexIn(bare)] = column == Column.Z ? Column.Y : column;
      }
    }
    dateColumn = (hasFrames ? Column.FRAME : Column.TIME).indexIn(bare);
    secondsOfTime =
        dateColumn >= 0 && MILLISECONDS.matcher(headings.get(dateColumn)).matches() ? 0.001 : 1;
  }

  /** Returns the columns that a line names, if it has a frame or a time, an x and a y. */
  static Optional<CsvColumns> of(String line) {
    if (line.length() > LONGEST_HEADINGS
        || !StringUtils.containsAny(line, 'x', 'X')
        || line.contains("=")
        || line.contains(": ")) {
      return Optional.empty();
    }
    for (char separator : "\t;|, ".toCharArray()) {
      List<String> headings =
          line.indexOf(separator) < 0
              ? List.of()
              : prepare(StringTokenizer.getCSVInstance(), separator)
                  .reset(StringUtils.stripStart(line, "#% "))
                  .getTokenList();
      // A table of a graph's edges may have a time and positions too.
      if (headings.size() >= 3
          && headings.stream()
              .map(Column::bare)
              .noneMatch(bare -> bare.equals("from") || bare.equals("source"))
          && headings.stream()
              .skip(1)
              .noneMatch(heading -> TypedNumbers.parse(heading).isPresent())) {
        CsvColumns columns = new CsvColumns(separator, headings, false);
        if (columns.dateColumn >= 0 && columns.has(Column.X) && columns.has(Column.Y)) {
          return Optional.of(columns);
        }
      }
    }
    return Optional.empty();
  }

  private static StringTokenizer prepare(StringTokenizer splitter, char separator) {
    return splitter
        .setDelimiterChar(separator)
        .setIgnoreEmptyTokens(separator == ' ')
        .setTrimmerMatcher(
            StringMatcherFactory.INSTANCE.charMatcher(separator == ' ' ? '\t' : ' '));
  }

  CsvColumns on(boolean onXz) {
    return new CsvColumns(separator, headings, onXz);
  }

  private boolean has(Column column) {
    return Arrays.asList(meanings).contains(column);
  }

  boolean namesAgents() {
    return has(Column.AGENT);
  }

  boolean isWholeRow(String line) {
    return cellsOf(line).length >= headings.size();
  }

  private String[] cellsOf(String line) {
    return line.indexOf('"') >= 0 || separator == ' '
        ? splitter.reset(line).getTokenArray()
        : StringUtils.splitPreserveAllTokens(line, separator);
  }

  /**
   * Reads a row into an entry, and returns false if the line is no row but the headings again, or
   * one of the game's prints.
   */
  boolean read(String line, Entry entry) throws BadLine {
    String[] cells = cellsOf(line);
    if (Stream.of(cells).noneMatch(cell -> TypedNumbers.parse(cell).isPresent())
        || (cells.length != headings.size()
            && (cells.length <= dateColumn || TypedNumbers.parse(cells[dateColumn]).isEmpty()))) {
      return false;
    }
    requireFitting(cells);
    int axes = 0;
    double targetX = Double.NaN;
    double targetY = Double.NaN;
    for (int i = 0; i < meanings.length; i++) {
      String cell = i < cells.length ? cells[i].strip() : "";
      boolean isEmpty = EMPTY.contains(cell);
      switch (meanings[i]) {
        case FRAME -> entry.frame = number(cell, i);
        case TIME -> entry.time = number(cell, i) * secondsOfTime;
        case AGENT -> entry.agent = cell.isEmpty() ? null : cell;
        case X -> entry.x = number(cell, i);
        case Y, Z -> entry.y = number(cell, i);
        case HEADING -> entry.heading = number(cell, i);
        case TARGET_X -> targetX = number(cell, i);
        case TARGET_Y -> targetY = number(cell, i);
        case STATE ->
            entry.set(Entry.Held.STATE, "", isEmpty ? null : RecordingLimits.shortened(cell));
        case RADIUS -> entry.set(Entry.Held.RADIUS, "", number(cell, i));
        case SAY ->
            entry.notes.addAll(
                isEmpty ? List.of() : List.of(new Note.Said(RecordingLimits.shortened(cell))));
        case TELEPORT -> entry.teleports = cell.equals("1") || cell.equalsIgnoreCase("true");
        case VARIABLE -> readVariable(headings.get(i), isEmpty ? null : cell, entry);
      }
      axes += !isEmpty && (meanings[i] == Column.X || meanings[i] == Column.Y) ? 1 : 0;
    }
    entry.hasPosition = axes == 2;
    entry.leaves = axes < 2;
    if (has(Column.TARGET_X)) {
      entry.aim(Double.isNaN(targetX + targetY) ? null : new Point(targetX, targetY));
    }
    return true;
  }

  private void requireFitting(String[] cells) throws BadLine {
    boolean hasTooMany = Stream.of(cells).skip(headings.size()).anyMatch(cell -> !cell.isBlank());
    int lastAxis =
        Math.max(
            Arrays.asList(meanings).indexOf(Column.X), Arrays.asList(meanings).indexOf(Column.Y));
    if (hasTooMany || cells.length <= lastAxis) {
      throw new BadLine(
          "it has "
              + Wording.count(cells.length, "value")
              + " for "
              + headings.size()
              + " headings"
              + (hasTooMany && separator == ','
                  ? ". If its numbers have decimal commas, write them with points"
                  : ""));
    }
  }

  private double number(String cell, int column) throws BadLine {
    return EMPTY.contains(cell)
        ? Double.NaN
        : TypedNumbers.parse(cell)
            .orElseThrow(
                () ->
                    new BadLine(
                        headings.get(column)
                            + " is "
                            + Wording.quoted(cell)
                            + ", but must be a number"));
  }

  private static void readVariable(String name, @Nullable String cell, Entry entry) {
    // A table's own index has no heading.
    if (name.isEmpty()) {
      return;
    }
    OptionalDouble number = cell == null ? OptionalDouble.empty() : TypedNumbers.parse(cell);
    if (number.isPresent()) {
      entry.set(Entry.Held.VARIABLE, name, number.getAsDouble());
    } else {
      entry.set(Entry.Held.VARIABLE, name, cell == null ? null : RecordingLimits.shortened(cell));
    }
  }
}
