package org.sightline.world.format.recording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Wording;
import org.sightline.world.recording.Note;

/** Reads one agent from each row of a CSV. A column that Sightline does not know is a variable. */
final class CsvAgent {
  private static final Pattern MILLISECONDS = Pattern.compile("(?i).*[^a-z]ms\\b.*");
  private static final Set<String> EMPTY = Set.of("", "NA", "N/A", "None", "null");

  private final @Nullable String name;
  private final List<String> headings;
  private final List<Column> meanings;
  private final boolean hasTarget;
  private final double secondsOfTime;

  /**
   * Works out what each column means.
   *
   * @param name the agent's name, or null if the rows name it
   * @param headings the headings as they concern this agent; empty for a column that does not
   */
  CsvAgent(@Nullable String name, List<String> headings, boolean onXz) {
    this.name = name;
    this.headings = new ArrayList<>(headings);
    List<String> bare = headings.stream().map(Column::bare).toList();
    meanings =
        new ArrayList<>(
            headings.stream()
                .map(heading -> heading.isEmpty() ? Column.UNUSED : Column.VARIABLE)
                .toList());
    int z = Column.Z.indexIn(bare);
    boolean groundIsXz = z >= 0 && (onXz || Column.Y.indexIn(bare) < 0);
    Set<Column> spare = new HashSet<>(List.of(groundIsXz ? Column.Y : Column.Z));
    spare.addAll(Column.FRAME.indexIn(bare) >= 0 ? List.of(Column.TIME) : List.of());
    spare.addAll(Column.X.indexIn(bare) >= 0 ? List.of(Column.POSITION) : List.of());
    for (Column column : Column.values()) {
      if (column.indexIn(bare) >= 0 && !spare.contains(column)) {
        meanings.set(column.indexIn(bare), column == Column.Z ? Column.Y : column);
      }
    }
    if (z >= 0 && !groundIsXz) {
      this.headings.set(z, Entry.THIRD_AXIS);
    }
    if (name == null && !has(Column.AGENT)) {
      IntStream.range(0, bare.size())
          .filter(i -> meanings.get(i) == Column.VARIABLE && namesAnId(headings.get(i)))
          .findFirst()
          .ifPresent(i -> meanings.set(i, Column.AGENT));
    }
    hasTarget = has(Column.TARGET_X);
    secondsOfTime =
        has(Column.TIME)
                && MILLISECONDS.matcher(headings.get(meanings.indexOf(Column.TIME))).matches()
            ? 0.001
            : 1;
  }

  private static boolean namesAnId(String heading) {
    List<String> words = CsvColumns.wordsOf(heading);
    return words.size() > 1 && words.get(words.size() - 1).equals("id");
  }

  boolean has(Column column) {
    return meanings.contains(column);
  }

  boolean hasPlace() {
    return has(Column.POSITION) || (has(Column.X) && has(Column.Y));
  }

  /** Returns the index of the frame's column or else the time's, or -1. */
  int dateColumn() {
    return meanings.indexOf(has(Column.FRAME) ? Column.FRAME : Column.TIME);
  }

  int lastColumnOfPlace() {
    return Stream.of(Column.X, Column.Y, Column.POSITION)
        .mapToInt(meanings::indexOf)
        .reduce(0, Math::max);
  }

  void read(List<String> row, Entry entry) throws BadLine {
    int axes = 0;
    double targetX = Double.NaN;
    double targetY = Double.NaN;
    String kind = "";
    entry.agent = name;
    for (int i = 0; i < meanings.size(); i++) {
      String cell = i < row.size() ? row.get(i).strip() : "";
      String given = EMPTY.contains(cell) ? null : RecordingLimits.shortened(cell);
      Column meaning = meanings.get(i);
      switch (meaning) {
        case FRAME -> entry.frame = number(given, i);
        case TIME ->
            entry.time =
                secondsOfTime
                    * (given == null ? Double.NaN : require(TypedNumbers.time(given), given, i));
        case AGENT -> entry.agent = cell.isEmpty() ? name : cell;
        case KIND -> kind = cell;
        case X -> entry.x = number(given, i);
        case Y, Z -> entry.y = number(given, i);
        case POSITION -> axes = readPosition(given, i, entry);
        case HEADING -> entry.heading = number(given, i);
        case TARGET_X -> targetX = number(given, i);
        case TARGET_Y -> targetY = number(given, i);
        case TARGET -> readTarget(given, i, entry);
        case STATE -> entry.set(Entry.Held.STATE, "", given);
        case RADIUS -> entry.set(Entry.Held.RADIUS, "", number(given, i));
        case SAY -> entry.notes.addAll(given == null ? List.of() : List.of(new Note.Said(given)));
        case TELEPORT -> entry.teleports = cell.equals("1") || cell.equalsIgnoreCase("true");
        case VARIABLE -> readVariable(given, i, entry);
        case UNUSED -> {}
      }
      axes += given != null && (meaning == Column.X || meaning == Column.Y) ? 1 : 0;
    }
    entry.hasPosition = axes == 2;
    entry.leaves = axes < 2;
    if (!kind.isEmpty() && (entry.agent == null || StringUtils.isNumeric(entry.agent))) {
      entry.agent = entry.agent == null ? kind : kind + " " + entry.agent;
    }
    if (hasTarget) {
      entry.aim(Double.isNaN(targetX + targetY) ? null : new Point(targetX, targetY));
    }
  }

  /** Returns how many coordinates the cell gives. */
  private int readPosition(@Nullable String cell, int column, Entry entry) throws BadLine {
    if (cell == null) {
      return 0;
    }
    Point at =
        pair(cell)
            .orElseThrow(
                () ->
                    new BadLine(
                        headings.get(column)
                            + " is "
                            + Wording.quoted(cell)
                            + ", but must be two numbers, as in (3, 4)"));
    entry.place(at.x(), at.y());
    return 2;
  }

  /** A target's name is no place, but is worth seeing. */
  private void readTarget(@Nullable String cell, int column, Entry entry) {
    Optional<Point> place = Optional.ofNullable(cell).flatMap(CsvAgent::pair);
    entry.aim(place.orElse(null));
    if (cell != null && place.isEmpty()) {
      readVariable(cell, column, entry);
    }
  }

  private static Optional<Point> pair(String cell) {
    List<OptionalDouble> numbers =
        Stream.of(StringUtils.split(cell, "()[]<>,; ")).map(TypedNumbers::parse).toList();
    return numbers.size() >= 2 && numbers.stream().allMatch(OptionalDouble::isPresent)
        ? Optional.of(new Point(numbers.get(0).getAsDouble(), numbers.get(1).getAsDouble()))
        : Optional.empty();
  }

  private double number(@Nullable String cell, int column) throws BadLine {
    return cell == null ? Double.NaN : require(TypedNumbers.parse(cell), cell, column);
  }

  private double require(OptionalDouble number, String cell, int column) throws BadLine {
    return number.orElseThrow(
        () ->
            new BadLine(
                headings.get(column) + " is " + Wording.quoted(cell) + ", but must be a number"));
  }

  private void readVariable(@Nullable String cell, int column, Entry entry) {
    OptionalDouble number = cell == null ? OptionalDouble.empty() : TypedNumbers.parse(cell);
    if (number.isPresent()) {
      entry.set(Entry.Held.VARIABLE, headings.get(column), number.getAsDouble());
    } else {
      entry.set(Entry.Held.VARIABLE, headings.get(column), cell);
    }
  }
}
