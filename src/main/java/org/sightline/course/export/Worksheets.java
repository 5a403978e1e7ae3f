package org.sightline.course.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.api.Place;
import org.sightline.course.exercise.Exercise;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.exercise.SheetFeature;
import org.sightline.course.exercise.SheetRules;
import org.sightline.files.AtomicFile;
import org.sightline.files.Replacing;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/** A printable page for each student, with a search of their own, and the answers apart. */
public final class Worksheets {
  public static final int MOST = 500;

  /** The rows of every blank table for a grid, so that a table's length gives nothing away. */
  private static final int ROWS = 11;

  /**
   * Blank tables for a graph all have as many rows as the longest answer, and at least this many.
   */
  private static final int FEWEST_GRAPH_ROWS = 9;

  /** One row of the table for a grid. */
  public record Row(int number, String cell, String g, String h, String f, String opened) {}

  /** One student's page, as the template reads it. A row for a graph is a list of texts. */
  public record Sheet(
      int number,
      String figure,
      Place start,
      String goal,
      List<String> neighbours,
      List<?> rows,
      String path,
      String cost) {}

  private Worksheets() {}

  /** Writes the sheets, and the answer key beside them. Returns the key's path. */
  public static Path write(
      Scenario source, int seed, int count, Set<SheetFeature> wanted, Path file)
      throws BadInput, ExportRefused {
    if (!file.toString().matches("(?is).*\\.html?")) {
      throw new BadInput(
          file.toString(), "worksheets are pages to print, so the name must end in .html");
    }
    Replacing.requireOwn(
        keyFor(file),
        text -> text.contains("<title>Answers: ") && text.contains("@page { margin: 14mm; }"),
        "choose another name");

    List<Exercise> exercises;
    try {
      exercises = Exercise.of(source, seed, count, wanted);
    } catch (NoExercise none) {
      throw new ExportRefused(String.valueOf(none.getMessage()));
    }
    AtomicFile.write(file, page(source, seed, exercises, false));
    AtomicFile.write(keyFor(file), page(source, seed, exercises, true));
    return keyFor(file);
  }

  public static Path keyFor(Path file) {
    return file.resolveSibling(
        FilenameUtils.removeExtension(String.valueOf(file.getFileName())) + "-key.html");
  }

  private static byte[] page(Scenario source, int seed, List<Exercise> exercises, boolean key) {
    Map<String, Object> values = new HashMap<>(Map.of("seed", seed, "key", key));
    RecordedSearch first = exercises.get(0).search();
    if (first.query() instanceof GraphQuery query) {
      values.put("graph", true);
      values.put("rules", SheetRules.onGraph(query));
      values.put("headings", new SearchTable(first).headings());
    } else {
      Pathfind options = Exercise.optionsOf(source);
      Algorithm algorithm = options.algorithm();
      boolean costly =
          exercises.stream().anyMatch(each -> each.scenario().tiles().hasCostlyGround());
      values.put("rules", SheetRules.onGrid(options, costly, key));
      values.put("gName", algorithm == Algorithm.BFS || algorithm == Algorithm.DFS ? "moves" : "g");
      values.put("hasG", algorithm != Algorithm.GREEDY);
      values.put("hasH", algorithm.usesHeuristic());
      values.put("hasF", algorithm == Algorithm.ASTAR);
    }
    boolean searches =
        source.searchesGraph()
            || source.tanks().stream().anyMatch(tank -> tank.behaviour() instanceof Pathfind);
    values.put(
        "title", searches && !source.title().isBlank() ? source.title() : "A search by hand");
    int longest =
        exercises.stream()
            .mapToInt(exercise -> exercise.search().result().expanded() + 1)
            .reduce(FEWEST_GRAPH_ROWS, Math::max);
    values.put(
        "sheets",
        IntStream.range(0, exercises.size())
            .mapToObj(i -> sheet(i + 1, exercises.get(i), key, longest))
            .toList());
    return Pages.fill("worksheets.html", values);
  }

  private static Sheet sheet(int number, Exercise exercise, boolean key, int blankGraphRows) {
    RecordedSearch search = exercise.search();
    Moment moment = Topics.ALL.debug(exercise.scenario()).at(Position.endOf(key ? 1 : 0), null);
    String figure;
    List<String> neighbours = List.of();
    List<?> rows;
    String path;
    List<String> places = search.result().places().stream().map(Place::toString).toList();
    if (search.query() instanceof GraphQuery query) {
      figure = Exports.figure(moment, 690, query.graph().size() > 10 ? 400 : 270);
      neighbours = SheetRules.listedOrder(query).stream().toList();
      rows = graphRows(new SearchTable(search), key, blankGraphRows);
      path = String.join(" → ", places);
    } else {
      figure = Exports.figure(moment, 440, 330);
      rows = gridRows(search, key);
      path = String.join(" ", places);
    }
    return new Sheet(
        number,
        figure,
        search.query().start(),
        Wording.oneOf(search.query().goals().stream().map(Place::toString).toList()),
        neighbours,
        rows,
        key ? path : "",
        key ? Narration.exact(search.result().cost()) : "");
  }

  /** A blank table has its first row filled in, and the other rows numbered. */
  private static List<List<String>> graphRows(SearchTable table, boolean key, int blankRows) {
    if (key) {
      return table.rows().stream().map(SearchTable.Row::cells).toList();
    }
    List<List<String>> rows = new ArrayList<>(List.of(table.rows().get(0).cells()));
    while (rows.size() < blankRows) {
      List<String> row = new ArrayList<>(Collections.nCopies(table.headings().size(), ""));
      row.set(0, "" + rows.size());
      rows.add(row);
    }
    return rows;
  }

  private static List<Row> gridRows(RecordedSearch search, boolean key) {
    return key
        ? IntStream.range(0, search.result().expanded()).mapToObj(i -> row(search, i)).toList()
        : IntStream.rangeClosed(1, ROWS).mapToObj(i -> new Row(i, "", "", "", "", "")).toList();
  }

  private static Row row(RecordedSearch search, int expansion) {
    int step = search.stepOfExpansion(expansion);
    NodeRecord taken = search.recordAt(search.cellAt(step), step).orElseThrow();
    List<String> opened = new ArrayList<>();
    for (int later = step + 1, end = search.stepOfExpansion(expansion + 1); later < end; later++) {
      NodeRecord known = search.recordAt(search.cellAt(later), later).orElse(null);
      if (known != null && known.step() == later) {
        opened.add(
            Narration.unbreakable(known.cell() + "\u00a0" + Narration.exact(known.f()))
                + (known.change() == Change.MADE_CHEAPER ? "*" : ""));
      }
    }
    return new Row(
        expansion + 1,
        taken.cell().toString(),
        Narration.inColumn(taken.g()),
        Narration.inColumn(taken.h()),
        Narration.inColumn(taken.f()),
        String.join(", ", opened));
  }
}
