package org.sightline.files.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.files.graph.CsvRows.Row;

/**
 * How a CSV file is laid out, as judged from its first rows.
 *
 * @param header the headings; empty if there are none
 * @param skipped how many rows come before the first edge
 * @param body the first rows of edges
 */
record TableShape(List<String> header, int skipped, int width, List<Row> body) {
  static final int SAMPLE = 1000;

  private static final int MOST_TITLE_ROWS = 20;
  private static final int MOST_COLUMNS_COMPARED = 100;
  private static final Predicate<String> TILES =
      Pattern.compile("[01.#SsGg\\s\"'\\[\\]{}()]*+").asMatchPredicate();

  /** The columns that edges leave and lead to, counted from 0. */
  record Ends(int from, int to) {}

  static TableShape of(List<Row> all) {
    List<Row> rows = all.subList(0, Math.min(all.size(), SAMPLE));
    List<Integer> widths = rows.stream().map(row -> row.cells().size()).sorted().toList();
    int usual = rows.isEmpty() ? 0 : widths.get(widths.size() / 2);
    for (int i = 0; i < Math.min(rows.size(), MOST_TITLE_ROWS); i++) {
      List<String> cells = rows.get(i).cells();
      List<Row> below = rows.subList(i + 1, rows.size());
      boolean full = cells.size() >= Math.max(2, usual);
      // A row of headings for groups of columns may stand above the header itself.
      if (below.size() > 1
          && !isNamedHeader(cells, below)
          && cells.stream().noneMatch(Quantity::isOne)
          && isNamedHeader(below.get(0).cells(), below.subList(1, below.size()))) {
        continue;
      }
      if (isNamedHeader(cells, below) || (full && standsApart(cells, below))) {
        return new TableShape(cells, i + 1, cells.size(), below);
      }
      if (full) {
        break;
      }
    }
    int titles = (int) rows.stream().takeWhile(row -> row.cells().size() < 2).count();
    return new TableShape(List.of(), titles, usual, rows.subList(titles, rows.size()));
  }

  /**
   * Whether a row is a header that names the ends of edges. A first edge from "Start" to "End" is
   * not, since it has a cost or its nodes come up again.
   */
  private static boolean isNamedHeader(List<String> cells, List<Row> below) {
    return namedEnds(cells).isPresent()
        && (Stream.of("from", "source", "src")
                .anyMatch(word -> cells.stream().anyMatch(word::equalsIgnoreCase))
            || standsApart(cells, below));
  }

  /** Whether a row has no number, and is above a column of numbers or shares no value below. */
  private static boolean standsApart(List<String> cells, List<Row> below) {
    if (cells.stream().anyMatch(Quantity::isOne)) {
      return false;
    }
    Set<String> own = new HashSet<>(cells);
    own.remove("");
    return below.stream()
            .filter(row -> !row.cells().equals(cells))
            .noneMatch(row -> row.cells().stream().anyMatch(own::contains))
        || IntStream.range(0, cells.size())
            .anyMatch(column -> !cells.get(column).isEmpty() && isNumeric(below, column));
  }

  private static boolean isNumeric(List<Row> rows, int column) {
    return 2 * rows.stream().filter(row -> Quantity.isOne(row.cell(column))).count() > rows.size();
  }

  boolean namesEnds() {
    return namedEnds(header).isPresent();
  }

  /** Whether the rows are edges, and not a grid of tiles, even a grid with a mistake in it. */
  boolean isOfEdges() {
    if (namesEnds() || isBareMatrix()) {
      return true;
    }
    // Two like tiles side by side are common, and an edge from a node to itself is rare.
    long loops =
        body.stream()
            .filter(
                row ->
                    row.cell(0).length() == 1
                        && !Character.isLetter(row.cell(0).charAt(0))
                        && row.cell(0).equals(row.cell(1)))
            .count();
    long mostlyTiles =
        body.stream()
            .filter(row -> 4 * row.cells().stream().filter(TILES).count() >= 3L * width)
            .count();
    boolean allTiles = body.stream().allMatch(row -> row.cells().stream().allMatch(TILES));
    boolean hasNames =
        !header.isEmpty() || IntStream.range(0, width).anyMatch(column -> !isNumeric(body, column));
    return width >= 2
        && !allTiles
        && 4 * loops <= body.size()
        && (width <= 3 || (hasNames && 2 * mostlyTiles < body.size()));
  }

  /** Whether the names down the side are the names along the top, as in a table of distances. */
  boolean isMatrix() {
    List<String> side = body.stream().map(row -> row.cell(0)).limit(3).toList();
    return isBareMatrix() || (side.size() > 1 && Collections.indexOfSubList(header, side) >= 0);
  }

  /**
   * Whether the table is a square of numbers with zeros down its diagonal. A grid of tiles has no
   * number but 0 and 1, and three edges with costs are no matrix unless they mirror each other.
   */
  private boolean isBareMatrix() {
    int size = Math.min(width, body.size());
    return width >= 3
        && body.size() <= width
        && size >= Math.min(width, CsvRows.FIRST - skipped)
        && IntStream.range(0, size).allMatch(i -> body.get(i).cell(i).matches("0|0\\.0+(e\\+0+)?"))
        && (width > 3 || body.get(1).cell(2).equals(body.get(2).cell(1)))
        && body.stream()
            .flatMap(row -> row.cells().stream())
            .anyMatch(TILES.negate().and(Quantity::isOne));
  }

  /** The columns of nodes, by their headings or else by their values. */
  Optional<Ends> ends() {
    List<Integer> columns =
        IntStream.range(0, Math.min(width, MOST_COLUMNS_COMPARED))
            .filter(
                column ->
                    header.isEmpty() || width == 2 || !Headings.saysRowNumber(header.get(column)))
            .filter(column -> header.isEmpty() || !header.get(column).equalsIgnoreCase("type"))
            .boxed()
            .toList();
    List<Ends> pairs =
        IntStream.range(1, columns.size())
            .mapToObj(i -> new Ends(columns.get(i - 1), columns.get(i)))
            .toList();
    return namedEnds(header)
        .or(
            () ->
                pairs.stream()
                    .filter(pair -> !isNumeric(body, pair.from()) && !isNumeric(body, pair.to()))
                    .filter(
                        pair ->
                            shared(pair) > 0
                                || ((columns.size() <= 3 || pair.equals(pairs.get(0)))
                                    && areTheOnlyNames(pair, columns)))
                    .max(Comparator.comparingInt(this::shared)))
        .or(
            () ->
                pairs.stream()
                    .limit(1)
                    .filter(
                        pair ->
                            shared(pair) > 0
                                || (columns.size() <= 3
                                    && isWhole(pair.from())
                                    && isWhole(pair.to())))
                    .findFirst());
  }

  /** Whether no third column holds names. Only then can columns that share no node be the ends. */
  private boolean areTheOnlyNames(Ends pair, List<Integer> columns) {
    return columns.stream()
        .allMatch(
            column -> column == pair.from() || column == pair.to() || isNumeric(body, column));
  }

  private boolean isWhole(int column) {
    return body.stream().allMatch(row -> row.cell(column).matches("\\d+"));
  }

  /** How many values are in both columns, on rows where the two differ. */
  private int shared(Ends pair) {
    List<Row> rows =
        body.stream().filter(row -> !row.cell(pair.from()).equals(row.cell(pair.to()))).toList();
    Set<String> left =
        rows.stream()
            .map(row -> row.cell(pair.from()))
            .collect(Collectors.toCollection(HashSet::new));
    left.retainAll(rows.stream().map(row -> row.cell(pair.to())).collect(Collectors.toSet()));
    left.remove("");
    return left.size();
  }

  private static Optional<Ends> namedEnds(List<String> headings) {
    Optional<Integer> from = plainest(headings, Headings::saysFrom);
    Optional<Integer> to = plainest(headings, Headings::saysTo);
    return from.isPresent() && to.isPresent() && !from.equals(to)
        ? Optional.of(new Ends(from.get(), to.get()))
        : firstPair(headings, Headings::arePair);
  }

  /**
   * Returns the column with the plainest heading that passes the test: "source" beats "source
   * airport", and "from" beats "origin" or "start".
   */
  private static Optional<Integer> plainest(List<String> headings, Predicate<String> test) {
    return IntStream.range(0, headings.size())
        .filter(column -> test.test(headings.get(column)))
        .boxed()
        .min(
            Comparator.comparing((Integer column) -> !headings.get(column).matches("(?i)from|to"))
                .thenComparing(column -> !headings.get(column).matches("(?i)source|target"))
                .thenComparing(column -> Headings.words(headings.get(column)).size()));
  }

  private static Optional<Ends> firstPair(List<String> headings, BiPredicate<String, String> test) {
    int count = Math.min(headings.size(), MOST_COLUMNS_COMPARED);
    for (int from = 0; from < count; from++) {
      for (int to = 0; to < count; to++) {
        if (test.test(headings.get(from), headings.get(to))) {
          return Optional.of(new Ends(from, to));
        }
      }
    }
    return Optional.empty();
  }
}
