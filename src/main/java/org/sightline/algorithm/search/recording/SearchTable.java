package org.sightline.algorithm.search.recording;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.api.Place;
import org.sightline.trace.Narration;

/**
 * The table that students fill in by hand: after each expansion, the frontier and the closed set.
 */
public final class SearchTable {
  private static final int USUALLY_LISTED = 40;

  /**
   * One row.
   *
   * @param step the search's step at which its place is expanded
   * @param place null in the row for the start
   * @param cells one for each heading
   */
  public record Row(int step, @Nullable Place place, List<String> cells) {}

  private final RecordedSearch search;
  private final OrderingKey key;
  private final boolean deepens;
  private final boolean closes;
  private final int mostListed;

  public SearchTable(RecordedSearch search) {
    this(search, USUALLY_LISTED);
  }

  /**
   * Makes a table in which a list of over {@code mostListed} places ends with a count of the rest.
   */
  public SearchTable(RecordedSearch search, int mostListed) {
    this.mostListed = mostListed;
    this.search = search;
    key = search.query().orderedBy();
    deepens = search.query().options().algorithm().deepens();
    closes = !search.sides().get(0).holdsPaths();
  }

  public List<String> headings() {
    return columns(
        "Step",
        "Limit",
        "Expanded",
        "Frontier" + (key == OrderingKey.NONE ? "" : ", with " + key.symbol()),
        "Closed");
  }

  private List<String> columns(
      String step, String limit, String expanded, String frontier, String closed) {
    List<String> cells = new ArrayList<>(List.of(step, expanded, frontier));
    if (deepens) {
      cells.add(1, limit);
    }
    if (closes) {
      cells.add(closed);
    }
    return cells;
  }

  /** How many rows have been begun by a step: one for the start, and one for each expansion. */
  public int rowsBy(int step) {
    return 1 + search.expandedBy(step);
  }

  public List<Row> rows() {
    return IntStream.range(0, rowsBy(search.size() - 1))
        .mapToObj(number -> row(number, search.size() - 1))
        .toList();
  }

  /**
   * A row as it stands after a step, which may be before all its neighbours have been looked at.
   */
  public Row row(int number, int asOf) {
    int first = number == 0 ? 0 : search.stepOfExpansion(number - 1);
    int last = first;
    // A row ends with its last detail: the next round of a deepening search is no part of it.
    while (last < Math.min(asOf, search.size() - 1)
        && (search.depth(last + 1) > 0 || (number == 0 && search.expandedBy(last + 1) == 0))) {
      last++;
    }
    RecordedSide side = search.sideAt(first);
    Optional<NodeRecord> expanded = number == 0 ? Optional.empty() : search.recordOf(first);
    String limit = deepens ? Narration.exact(side.limits().get(side.roundAt(first))) : "";
    String closed = closes ? listed(closed(number, last), Place::toString) : "";
    return new Row(
        first,
        expanded.map(NodeRecord::place).orElse(null),
        columns(
            "" + number, limit, expanded.map(this::written).orElse(""), frontier(last), closed));
  }

  private String frontier(int step) {
    return search.sides().stream()
        .map(side -> listed(side.openListAt(step).bestFirst(), this::written))
        .collect(Collectors.joining(" | "));
  }

  /** Returns the closed places, in the order in which they were last closed. */
  private List<Place> closed(int expansions, int step) {
    Set<Place> closed = new LinkedHashSet<>();
    for (int expansion = 0; expansion < expansions; expansion++) {
      int when = search.stepOfExpansion(expansion);
      Place place = search.placeAt(when);
      if (search.sideAt(when).recordAt(place, step).orElseThrow().step() == when) {
        closed.add(place);
      }
    }
    return List.copyOf(closed);
  }

  private String written(NodeRecord known) {
    return known.place() + (key == OrderingKey.NONE ? "" : "\u00a0" + Narration.exact(known.f()));
  }

  private <T> String listed(List<T> all, Function<T, String> text) {
    return all.stream().limit(mostListed).map(text).collect(Collectors.joining(", "))
        + (all.size() > mostListed ? " and " + (all.size() - mostListed) + " more" : "");
  }

  /** Returns the first column that holds a list. The later columns hold lists too. */
  public int firstListColumn() {
    return deepens ? 3 : 2;
  }
}
