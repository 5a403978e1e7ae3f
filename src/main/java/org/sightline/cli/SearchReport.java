package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.routing.Answer;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Place;
import org.sightline.cli.flags.QueryFlags;
import org.sightline.trace.Recorder;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.JsonFields;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;

/**
 * What the search command says of one search.
 *
 * @param order the nodes in the order of their expansion; null on a grid, where they could be
 *     millions
 * @param caveat empty if there is none
 */
record SearchReport(
    Algorithm algorithm,
    Place start,
    List<Place> goals,
    Answer answer,
    @Nullable List<Place> order,
    OptimalBaseline baseline,
    String caveat) {
  private static final int MOST_IN_ORDER = 100;

  static SearchReport of(Query query, Finder finder) {
    Searcher searcher = finder.searcher();
    RecordedSearch recorded = query instanceof GraphQuery ? searcher.record(query) : null;
    SearchResult result =
        recorded != null ? recorded.result() : searcher.search(query, Recorder.OFF);
    OptimalBaseline baseline =
        query.caveat().isPresent() ? searcher.baseline(query) : OptimalBaseline.NONE;
    Answer answer = finder.after(query, result);
    // The way to the nearest place is the cheapest, whatever the search may miss.
    String caveat =
        answer.toNearest() != null
            ? ""
            : Stream.of(query.caveat(), Caveats.afterwards(query, result, baseline))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
    return new SearchReport(
        query.options().algorithm(),
        query.start(),
        query.goals(),
        answer,
        recorded == null ? null : recorded.order(),
        baseline,
        caveat);
  }

  /** Reports on a grid, where the goal is a wall only if the nearest place is asked for. */
  static SearchReport of(CellGrid grid, QueryFlags.Ends ends, Pathfind options, Finder finder) {
    if (grid.isOpen(ends.goal())) {
      return of(new GridQuery(grid, ends.start(), ends.goal(), options), finder);
    }
    return new SearchReport(
        options.algorithm(),
        ends.start(),
        List.of(ends.goal()),
        finder.onGrid(grid, ends.start(), ends.goal(), options),
        null,
        OptimalBaseline.NONE,
        "");
  }

  List<String> row() {
    return Comparison.row(Settings.spelling(algorithm), answer.search(), baseline);
  }

  void writeFields(JsonGenerator json) throws IOException {
    SearchResult search = answer.search();
    SearchResult way = answer.way();
    JsonFields.field(json, "found", answer.found());
    JsonFields.field(json, "cost", way.found() ? way.cost() : null);
    JsonFields.field(json, "path", way.places());
    if (order != null) {
      JsonFields.field(json, "order", order);
    }
    JsonFields.field(json, "expanded", answer.expanded());
    JsonFields.field(
        json,
        "comparisons",
        search.comparisons() == SearchResult.UNCOUNTED ? null : search.comparisons());
    JsonFields.field(json, "peakOpen", search.peakOpen());
    JsonFields.field(json, "algorithm", algorithm);
    JsonFields.field(json, "caveat", caveat.isEmpty() ? null : caveat);
    if (search.gaveUp()) {
      JsonFields.field(json, "gaveUp", true);
    }
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    SearchResult search = answer.search();
    String ends =
        " from " + start + " to " + Wording.oneOf(goals.stream().map(Place::toString).toList());
    if (search.found()) {
      lines.add("The route" + ends + " costs " + JsonFields.words(search.cost()) + ":");
      lines.add(listed(search.places()));
    } else {
      lines.add((search.gaveUp() ? "It found no route" : "There is no route") + ends + ".");
    }
    if (search.found() || search.expanded() > 0 || answer.toNearest() == null) {
      lines.add(work(search));
    }
    if (order != null && !order.isEmpty() && order.size() <= MOST_IN_ORDER) {
      lines.add("In this order: " + listed(order) + ".");
    }
    Beforehand beforehand = search.beforehand();
    if (!beforehand.equals(Beforehand.NOTHING)) {
      lines.add("Beforehand, once for the map: " + beforehand.inWords(noun()) + ".");
    }
    lines.addAll(linesOnNearest());
    return lines;
  }

  /** Describes the way to the nearest place, which is the same for every algorithm. */
  List<String> linesOnNearest() {
    SearchResult toNearest = answer.toNearest();
    if (toNearest == null) {
      return List.of();
    }
    List<? extends Place> way = toNearest.places();
    return List.of(
        "Of the %s in reach, %s is nearest the goal%s. The way there costs %s:"
            .formatted(
                Wording.count(toNearest.expanded(), noun()),
                way.get(way.size() - 1),
                order == null ? "" : " as the graph is drawn",
                JsonFields.words(toNearest.cost())),
        listed(way));
  }

  private String work(SearchResult search) {
    return "Expanded %s; the open list held at most %s%s."
        .formatted(
            Wording.count(search.expanded(), noun()),
            search.peakOpen(),
            search.comparisons() == SearchResult.UNCOUNTED
                ? ""
                : " and made " + Wording.count(search.comparisons(), "comparison"));
  }

  private String noun() {
    return order == null ? "cell" : "node";
  }

  private String listed(List<? extends Place> places) {
    return places.stream()
        .map(Place::toString)
        .collect(Collectors.joining(order == null ? " " : ", "));
  }
}
