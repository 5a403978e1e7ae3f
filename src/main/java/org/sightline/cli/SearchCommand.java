package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Place;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.QueryFlags;
import org.sightline.files.Imported;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.setting.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Finds a route between two cells, or through a graph.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SearchCommand implements Callable<Integer> {
  private static final int MOST_IN_ORDER = 100;

  @Parameters(paramLabel = "FILE", description = "A scenario, map or graph.")
  private Path file;

  @Mixin private QueryFlags flags;

  @Option(
      names = "--compare",
      split = ",",
      paramLabel = "NAME",
      description = "Runs each of these algorithms, and prints a table of them.")
  private List<Algorithm> compared = new ArrayList<>();

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Imported imported = maps.imported(file);
    Scenario scenario = imported.scenario();
    Function<Pathfind, Query> queries = flags.queries(imported, file, true);
    Pathfind options = flags.options(scenario);
    List<Algorithm> algorithms = compared.isEmpty() ? List.of(options.algorithm()) : compared;
    for (Algorithm algorithm : algorithms) {
      if (!algorithm.searchesAnyGraph() && flags.isOnGraph(scenario)) {
        throw new BadInput(file.toString(), algorithm.whyNotOnAGraph());
      }
    }
    Searcher searcher = new Searcher();
    List<List<String>> rows = new ArrayList<>();
    List<String> caveats = new ArrayList<>();
    for (Algorithm algorithm : algorithms) {
      Query query = queries.apply(options.withAlgorithm(algorithm));
      // Only a recording has the order, which on a grid could be millions of cells.
      RecordedSearch recorded = query instanceof GraphQuery ? searcher.record(query) : null;
      SearchResult result =
          recorded != null ? recorded.result() : searcher.search(query, Recorder.OFF);
      OptimalBaseline baseline =
          query.caveat().isPresent() ? searcher.baseline(query) : OptimalBaseline.NONE;
      String caveat =
          Stream.of(query.caveat(), Caveats.afterwards(query, result, baseline))
              .flatMap(Optional::stream)
              .collect(Collectors.joining(" "));
      List<Place> order = recorded == null ? null : recorded.order();
      if (output.isJson()) {
        writeJson(algorithm, result, order, caveat);
        continue;
      }
      if (!caveat.isEmpty()) {
        caveats.add(compared.isEmpty() ? caveat : Settings.spelling(algorithm) + ": " + caveat);
      }
      if (compared.isEmpty()) {
        describe(query, result, order);
      } else {
        rows.add(Comparison.row(Settings.spelling(algorithm), result, baseline));
      }
    }
    TextTable.lines(Comparison.HEADINGS, rows, 1).forEach(output::line);
    caveats.forEach(output::line);
    return ExitStatus.ANSWERED;
  }

  private void writeJson(
      Algorithm algorithm, SearchResult result, @Nullable List<Place> order, String caveat)
      throws IOException {
    output.json(
        file,
        json -> {
          JsonFields.field(json, "found", result.found());
          JsonFields.field(json, "cost", result.found() ? result.cost() : null);
          JsonFields.field(json, "path", result.places());
          if (order != null) {
            JsonFields.field(json, "order", order);
          }
          JsonFields.field(json, "expanded", result.expanded());
          JsonFields.field(
              json,
              "comparisons",
              result.comparisons() == SearchResult.UNCOUNTED ? null : result.comparisons());
          JsonFields.field(json, "peakOpen", result.peakOpen());
          JsonFields.field(json, "algorithm", algorithm);
          JsonFields.field(json, "caveat", caveat.isEmpty() ? null : caveat);
          if (result.gaveUp()) {
            JsonFields.field(json, "gaveUp", true);
          }
        });
  }

  private void describe(Query query, SearchResult result, @Nullable List<Place> order) {
    String ends =
        " from "
            + query.start()
            + " to "
            + Wording.oneOf(query.goals().stream().map(Place::toString).toList());
    String between = order == null ? " " : ", ";
    if (result.found()) {
      output.line("The route" + ends + " costs " + JsonFields.words(result.cost()) + ":");
      output.line(
          result.places().stream().map(Place::toString).collect(Collectors.joining(between)));
    } else {
      output.line((result.gaveUp() ? "It found no route" : "There is no route") + ends + ".");
    }
    output.line(
        "Expanded %s; the open list held at most %s%s."
            .formatted(
                Wording.count(result.expanded(), query.noun()),
                result.peakOpen(),
                result.comparisons() == SearchResult.UNCOUNTED
                    ? ""
                    : " and made " + Wording.count(result.comparisons(), "comparison")));
    if (order != null && order.size() <= MOST_IN_ORDER) {
      output.line(
          "In this order: "
              + order.stream().map(Place::toString).collect(Collectors.joining(between))
              + ".");
    }
  }
}
