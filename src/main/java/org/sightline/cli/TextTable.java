package org.sightline.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of text in aligned columns. */
final class TextTable {
  private TextTable() {}

  /** Lays a table out. The first {@code wordColumns} are aligned left, and the rest right. */
  static List<String> lines(List<String> headings, List<List<String>> rows, int wordColumns) {
    List<List<String>> table = Stream.concat(Stream.of(headings), rows.stream()).toList();
    String format =
        IntStream.range(0, headings.size())
            .mapToObj(
                column ->
                    "%"
                        + (column < wordColumns ? "-" : "")
                        + table.stream()
                            .mapToInt(row -> row.get(column).length())
                            .max()
                            .orElseThrow()
                        + "s")
            .collect(Collectors.joining("  ", "  ", ""));
    return rows.isEmpty()
        ? List.of()
        : table.stream().map(row -> format.formatted(row.toArray())).toList();
  }
}
