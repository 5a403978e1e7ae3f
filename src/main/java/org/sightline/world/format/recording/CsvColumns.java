package org.sightline.world.format.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.sightline.world.Wording;

/**
 * The columns of a recording that is a CSV. A row is about one agent or, with headings such as
 * player_x and enemy_x, about several.
 */
final class CsvColumns {
  private static final int LONGEST_HEADINGS = 20_000;

  /** An x with one of these words beside it is no position. */
  private static final Set<String> NO_POSITION =
      Set.of(
          "v",
          "vel",
          "velocity",
          "speed",
          "d",
          "delta",
          "dir",
          "direction",
          "a",
          "acc",
          "accel",
          "acceleration",
          "force",
          "target",
          "goal",
          "size",
          "scale",
          "rot",
          "rotation");

  private final char separator;
  private final int count;
  private final List<CsvAgent> agents;
  private final int dateColumn;
  private final int lastColumnOfPlace;
  private final StringTokenizer splitter;

  private CsvColumns(char separator, int count, List<CsvAgent> agents) {
    this.separator = separator;
    this.count = count;
    this.agents = agents;
    dateColumn = agents.get(0).dateColumn();
    lastColumnOfPlace = agents.get(0).lastColumnOfPlace();
    splitter = splitter(separator);
  }

  /** Returns the columns that a line names, if it has a frame or a time, and a position. */
  static Optional<CsvColumns> of(String line, boolean onXz) {
    if (line.length() > LONGEST_HEADINGS || line.contains("=") || line.contains(": ")) {
      return Optional.empty();
    }
    for (char separator : "\t;|, ".toCharArray()) {
      List<String> headings =
          line.indexOf(separator) < 0
              ? List.of()
              : splitter(separator).reset(StringUtils.stripStart(line, "#% ")).getTokenList();
      List<CsvAgent> agents =
          canBeHeadings(headings, separator) ? agentsUnder(headings, onXz) : List.of();
      if (!agents.isEmpty() && agents.get(0).dateColumn() >= 0) {
        return Optional.of(new CsvColumns(separator, headings.size(), agents));
      }
    }
    return Optional.empty();
  }

  private static boolean canBeHeadings(List<String> cells, char separator) {
    List<String> bare = cells.stream().map(Column::bare).toList();
    // A table of a graph's edges may have a time and positions too, and a sentence may have the
    // word "at".
    return (Column.FRAME.indexIn(bare) >= 0 || Column.TIME.indexIn(bare) >= 0)
        && !bare.contains("from")
        && !bare.contains("source")
        && (separator != ' ' || Column.X.indexIn(bare) >= 0)
        && cells.stream().skip(1).noneMatch(cell -> TypedNumbers.parse(cell).isPresent());
  }

  private static List<CsvAgent> agentsUnder(List<String> headings, boolean onXz) {
    CsvAgent only = new CsvAgent(null, headings, onXz);
    if (only.hasPlace()) {
      return List.of(only);
    }
    List<List<String>> owners =
        headings.stream()
            .map(CsvColumns::wordsOf)
            .filter(words -> words.contains("x") && words.stream().noneMatch(NO_POSITION::contains))
            .map(words -> without(words, List.of("x")))
            .distinct()
            .toList();
    List<CsvAgent> agents = new ArrayList<>();
    for (List<String> owner : owners) {
      List<String> own =
          headings.stream().map(heading -> headingFor(owner, owners, heading)).toList();
      agents.add(new CsvAgent(only.has(Column.AGENT) ? null : String.join(" ", owner), own, onXz));
    }
    return agents.stream()
        .filter(CsvAgent::hasPlace)
        .limit(only.has(Column.AGENT) ? 1 : RecordingLimits.AGENTS)
        .toList();
  }

  /**
   * Returns a heading as it concerns one agent: enemy_state is the enemy's state, and nothing to
   * the player.
   */
  private static String headingFor(List<String> owner, List<List<String>> owners, String heading) {
    List<String> words = wordsOf(heading);
    if (words.containsAll(owner)) {
      return String.join("_", without(words, owner));
    }
    return owners.stream().anyMatch(words::containsAll) ? "" : heading;
  }

  private static List<String> without(List<String> words, List<String> dropped) {
    return words.stream().filter(word -> !dropped.contains(word)).toList();
  }

  /**
   * Returns a heading's words and numbers in small letters: "enemy2PosX" has enemy, 2, pos and x.
   */
  static List<String> wordsOf(String heading) {
    return Stream.of(StringUtils.splitByCharacterTypeCamelCase(heading))
        .filter(StringUtils::isAlphanumeric)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static StringTokenizer splitter(char separator) {
    return StringTokenizer.getCSVInstance()
        .setDelimiterChar(separator)
        .setIgnoreEmptyTokens(separator == ' ')
        .setTrimmerMatcher(
            StringMatcherFactory.INSTANCE.charMatcher(separator == ' ' ? '\t' : ' '));
  }

  List<CsvAgent> agents() {
    return agents;
  }

  boolean namesAgents() {
    return agents.size() > 1 || agents.get(0).has(Column.AGENT);
  }

  boolean isWholeRow(String line) {
    return cellsOf(line).size() >= count;
  }

  private List<String> cellsOf(String line) {
    return Arrays.asList(
        line.indexOf('"') >= 0 || separator == ' '
            ? splitter.reset(line).getTokenArray()
            : StringUtils.splitPreserveAllTokens(line, separator));
  }

  /**
   * Returns a row's cells. There are none if the line is the headings again, or one of the game's
   * prints.
   */
  List<String> row(String line) throws BadLine {
    List<String> cells = cellsOf(line);
    boolean isDated =
        dateColumn < cells.size() && TypedNumbers.time(cells.get(dateColumn)).isPresent();
    if (!isDated
        && (cells.size() != count
            || cells.stream().noneMatch(cell -> TypedNumbers.parse(cell).isPresent()))) {
      return List.of();
    }
    boolean hasTooMany =
        cells.size() > count && cells.stream().skip(count).anyMatch(cell -> !cell.isBlank());
    if (hasTooMany || cells.size() <= lastColumnOfPlace) {
      throw new BadLine(
          "it has "
              + Wording.count(cells.size(), "value")
              + " for "
              + count
              + " headings"
              + (hasTooMany && separator == ','
                  ? ". If its numbers have decimal commas, write them with points"
                  : ""));
    }
    return cells;
  }
}
