package org.sightline.files.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.files.graph.CsvRows.Row;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Imports a CSV file with a row for each edge, under any header or none. */
public final class EdgeTable implements GraphDraft {
  private static final int MOST_COLUMNS = 500;

  /** What only typed lines have: an arrow or a dash between nodes, an h, the start or a goal. */
  private static final Pattern TYPED =
      Pattern.compile("(?im)->|<-|--|→|\\bh ?[(=]|^ *(start|goals?) ?[:=]");

  private final String file;
  private final char separator;
  private final TableShape shape;
  private final List<Row> rows;
  private final List<String> headings = new ArrayList<>();

  private EdgeTable(String file, CsvRows all) throws BadInput {
    this.file = file;
    separator = all.separator();
    shape = TableShape.of(all.rows());
    if (shape.width() > MOST_COLUMNS && !shape.isMatrix()) {
      throw new BadInput(file, Wording.tooMany("columns", MOST_COLUMNS));
    }
    if (shape.isMatrix()) {
      throw new BadInput(
          file,
          "this is a matrix, with a row and a column for each node; give a row for each edge"
              + " instead, under a header such as from,to,cost");
    }
    // Tables that were joined end to end have their header more than once.
    rows =
        all.rows().stream()
            .skip(shape.skipped())
            .filter(row -> !row.cells().equals(shape.header()))
            .toList();
    for (Row row : rows) {
      if (row.cells().size() > 1 && row.cell(0).startsWith("# ")) {
        throw new BadInput(
            file,
            row.line(),
            "a second table seems to begin here; keep only the table of edges in this file");
      }
    }
    for (int column = 0; column < shape.width(); column++) {
      String heading = shape.header().isEmpty() ? "" : shape.header().get(column);
      headings.add(
          heading.isEmpty() || headings.stream().anyMatch(heading::equalsIgnoreCase)
              ? "column " + (column + 1)
              : heading);
    }
  }

  /** Whether a file begins as a table of edges does, and not as a grid. */
  public static boolean isOne(TextFile file) {
    return TableShape.of(CsvRows.firstRows(file)).isOfEdges();
  }

  /**
   * Whether a text is a table that cannot be read a line at a time: its header names the ends of
   * edges, or it has more columns than two nodes and a cost.
   */
  public static boolean needsItsHeader(TextFile file) {
    List<Row> rows = CsvRows.firstRows(file);
    TableShape shape = TableShape.of(rows);
    return (shape.namesEnds()
            || (shape.width() > 3 && !shape.header().isEmpty())
            || shape.isMatrix())
        && rows.stream().skip(shape.skipped()).allMatch(row -> row.cells().size() > 1)
        && !TYPED.matcher(file.text()).find();
  }

  public static GraphDraft read(TextFile file) throws BadInput {
    CsvRows all = CsvRows.read(file, Limits.EDGES + TableShape.SAMPLE);
    if (all.rows().size() == Limits.EDGES + TableShape.SAMPLE) {
      throw new BadInput(file.name(), Wording.tooMany("edges", Limits.EDGES));
    }
    return new EdgeTable(file.name(), all);
  }

  @Override
  public List<String> columns() {
    return List.copyOf(headings);
  }

  @Override
  public List<String> costs() {
    return columns();
  }

  @Override
  public boolean hasLabels() {
    return false;
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    GraphOptions chosen = options.graph();
    GraphBuilder graph = new GraphBuilder(file);
    TableShape.Ends ends = ends(chosen);
    requireWholeRows(ends);
    graph.remark(
        (shape.header().isEmpty() ? "There is no header. " : "")
            + "Each row is an edge from "
            + Wording.quoted(headings.get(ends.from()))
            + " to "
            + Wording.quoted(headings.get(ends.to()))
            + ".");
    String cost = chosen.cost() == null ? null : heading(chosen.cost());
    List<EdgeAttribute> others =
        new ArrayList<>(
            IntStream.range(0, headings.size())
                .filter(column -> column != ends.from() && column != ends.to())
                .filter(column -> !isIndex(column) || headings.get(column).equals(cost))
                .mapToObj(this::column)
                .toList());
    Optional<EdgeAttribute> directions = TableWays.among(others);
    directions.ifPresent(column -> others.removeIf(other -> other.name().equals(column.name())));
    @Nullable Double[] costs = costs(others, cost, chosen, graph);
    List<Way> ways =
        directions.isPresent() && chosen.edges() == null ? TableWays.in(directions.get()) : null;
    List<FileGraph.Edge> edges =
        IntStream.range(0, rows.size())
            .mapToObj(
                i ->
                    new FileGraph.Edge(
                        rows.get(i).cell(ends.from()),
                        rows.get(i).cell(ends.to()),
                        ways == null ? Way.BOTH : ways.get(i),
                        cause -> new BadInput(file, rows.get(i).line(), cause)))
            .toList();
    GraphOptions.Edges direction = chosen.edges();
    if (direction == null && directions.isPresent()) {
      graph.remark("Directions are taken from " + Wording.quoted(directions.get().name()) + ".");
    } else if (direction == null) {
      direction = UnstatedDirection.of(edges, costs, graph::remark);
      if (direction == GraphOptions.Edges.UNDIRECTED) {
        graph.remark("No column gives a direction, so every edge goes both ways.");
      }
    }
    return graph.imported(graph.edges(edges, costs, direction));
  }

  private @Nullable Double[] costs(
      List<EdgeAttribute> columns, @Nullable String cost, GraphOptions chosen, GraphBuilder graph)
      throws BadInput {
    Optional<EdgeAttribute> written = CostChoice.inTable(file, columns, cost, graph::remark);
    Amounts.Habit habit =
        switch (separator) {
          case ',' -> Amounts.Habit.COMMAS_DIVIDE;
          case ';' -> Amounts.Habit.SEMICOLONS_DIVIDE;
          default -> Amounts.Habit.DECIMAL_POINT;
        };
    return written.isEmpty()
        ? new Double[rows.size()]
        : Amounts.of(written.get(), habit, chosen.decimalMark(), graph::remark);
  }

  /**
   * Whether a column only numbers the rows, as pandas and R do in a first column with no heading.
   */
  private boolean isIndex(int column) {
    return column == 0 && !shape.header().isEmpty() && shape.header().get(0).isEmpty();
  }

  private TableShape.Ends ends(GraphOptions chosen) throws BadInput {
    Optional<TableShape.Ends> usual = shape.ends();
    if (usual.isEmpty() && (chosen.from() == null || chosen.to() == null)) {
      throw new BadInput(
          file,
          "no two columns look like the ends of edges; head them \"from\" and \"to\", or choose"
              + " two of "
              + Wording.someOf(headings.stream().map(Wording::quoted).toList()));
    }
    int from = chosen.from() == null ? usual.orElseThrow().from() : number(chosen.from());
    int to = chosen.to() == null ? usual.orElseThrow().to() : number(chosen.to());
    if (from == to) {
      throw new BadInput(
          file,
          "both ends of an edge would be "
              + Wording.quoted(headings.get(from))
              + "; choose two columns");
    }
    return new TableShape.Ends(from, to);
  }

  private int number(String typed) throws BadInput {
    int column = headings.indexOf(heading(typed));
    if (column < 0) {
      throw new BadInput(
          file,
          "no column is called " + Wording.quoted(typed) + "; " + Wording.advice(typed, headings));
    }
    return column;
  }

  /** The heading that is meant by a name in any letter case, or by a column's number. */
  private String heading(String typed) {
    int number = NumberUtils.toInt(typed);
    return headings.stream()
        .filter(typed.strip()::equalsIgnoreCase)
        .findFirst()
        .orElse(number >= 1 && number <= headings.size() ? headings.get(number - 1) : typed);
  }

  private void requireWholeRows(TableShape.Ends ends) throws BadInput {
    for (Row row : rows) {
      if (row.cells().size() > headings.size()) {
        throw new BadInput(
            file,
            row.line(),
            "this row has "
                + row.cells().size()
                + " values, but "
                + (shape.header().isEmpty() ? "most rows have " : "the header has ")
                + headings.size()
                + (separator == ' '
                    ? "; spaces divide this file's values, so put quotes round a name with a space"
                    : "; put quotes round a name with a comma, and write 2.5 with a point"));
      }
      if (row.cell(ends.from()).isEmpty() || row.cell(ends.to()).isEmpty()) {
        throw new BadInput(
            file,
            row.line(),
            "this row lacks a node under "
                + Wording.quoted(
                    headings.get(row.cell(ends.from()).isEmpty() ? ends.from() : ends.to())));
      }
    }
  }

  private EdgeAttribute column(int column) {
    return new EdgeAttribute(
        headings.get(column),
        rows.stream().map(row -> row.cell(column)).toList(),
        (edge, cause) -> {
          int line = rows.get(edge).line();
          return new BadInput(
              file,
              line,
              "cell %s%s, under %s, %s"
                  .formatted(letters(column), line, Wording.quoted(headings.get(column)), cause));
        });
  }

  /** A column as a spreadsheet names it: A to Z, and then AA. */
  private static String letters(int column) {
    return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
  }
}
