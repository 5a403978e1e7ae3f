package org.sightline.files.graph;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.TextFile;
import org.sightline.world.Cancellation;
import org.sightline.world.format.BadInput;

/** The rows of a CSV file that hold something, and the character that divides their cells. */
record CsvRows(char separator, List<Row> rows) {
  /** Excel may be told its separator in a line before the table. */
  private static final Pattern DECLARATION = Pattern.compile("(?i)sep=.?");

  /** How many lines show what kind of file it is. */
  static final int FIRST = 50;

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

  /** A row without the empty cells at its end. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  /** Returns the first rows, and stops early at a faulty row. */
  static List<Row> firstRows(TextFile file) {
    List<Row> rows = new ArrayList<>();
    try {
      return readInto(rows, file, FIRST).rows();
    } catch (BadInput reportedWhenAllIsRead) {
      return rows;
    }
  }

  /** Reads no more than {@code most} rows. */
  static CsvRows read(TextFile file, int most) throws BadInput {
    return readInto(new ArrayList<>(), file, most);
  }

  private static CsvRows readInto(List<Row> rows, TextFile file, int most) throws BadInput {
    char separator = separator(file);
    int line = 0;
    try (CSVParser parser =
        CSVParser.parse(
            file.text(),
            CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get())) {
      for (CSVRecord record : parser) {
        Cancellation.check();
        line = (int) parser.getCurrentLineNumber();
        List<String> cells = trimmed(record.values());
        if (separator == ' ') {
          cells.removeIf(String::isEmpty);
        }
        if (!cells.isEmpty() && !(rows.isEmpty() && DECLARATION.matcher(cells.get(0)).matches())) {
          rows.add(new Row(line, cells));
        }
        if (rows.size() == most) {
          break;
        }
      }
    } catch (IOException | UncheckedIOException unreadable) {
      throw new BadInput(
          file.name(), line + 1, "a quotation mark is not closed, or has text after it");
    }
    return new CsvRows(separator, rows);
  }

  private static List<String> trimmed(String[] values) {
    List<String> cells = new ArrayList<>(values.length);
    for (String value : values) {
      cells.add(value.replace('\u00a0', ' ').strip());
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /**
   * Returns the separator that most lines have, or else a space. A comma loses a tie, since it may
   * be a decimal mark.
   */
  private static char separator(TextFile file) {
    List<String> lines =
        file.text()
            .lines()
            .filter(line -> !line.isBlank())
            .limit(FIRST)
            .map(line -> QUOTED.matcher(StringUtils.left(line, 10_000)).replaceAll(""))
            .toList();
    ToLongFunction<Character> linesWith =
        mark -> lines.stream().filter(line -> line.indexOf(mark) >= 0).count();
    char commonest =
        Collections.max(List.of('\t', ';', '|', ','), Comparator.comparingLong(linesWith));
    return linesWith.applyAsLong(commonest) > 0 ? commonest : ' ';
  }
}
