package org.sightline.course.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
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
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/** A printable page for each student, with a search of their own, and the answers apart. */
public final class Worksheets {
  public static final int MOST = 500;

  /** Blank tables all have this many rows, so that their length gives nothing away. */
  private static final int ROWS = 11;

  public record Row(int number, String cell, String g, String h, String f, String opened) {}

  public record Sheet(
      int number, String figure, Cell start, Cell goal, List<Row> rows, String path, String cost) {}

  private Worksheets() {}

  /** Writes the sheets, and beside them the key, whose path it returns. */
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
    boolean onGraph = source.searchesGraph();
    List<Exercise> exercises;
    try {
      exercises = Exercise.of(source, seed, count, wanted);
    } catch (NoExercise none) {
      throw new ExportRefused(String.valueOf(none.getMessage()));
    }
    for (boolean key : List.of(false, true)) {
      AtomicFile.write(
          key ? keyFor(file) : file,
          onGraph
              ? GraphWorksheets.page(source, seed, exercises, key)
              : page(source, seed, exercises, key));
    }
    return keyFor(file);
  }

  public static Path keyFor(Path file) {
    return file.resolveSibling(
        FilenameUtils.removeExtension(String.valueOf(file.getFileName())) + "-key.html");
  }

  private static byte[] page(Scenario source, int seed, List<Exercise> exercises, boolean key) {
    Pathfind options = Exercise.optionsOf(source);
    Algorithm algorithm = options.algorithm();
    return Pages.fill(
        "worksheets.html",
        Map.of(
            "title",
            source.title().isBlank()
                    || source.tanks().stream()
                        .noneMatch(tank -> tank.behaviour() instanceof Pathfind)
                ? "A search by hand"
                : source.title(),
            "seed",
            seed,
            "key",
            key,
            "rules",
            SheetRules.onGrid(
                options,
                exercises.stream()
                    .anyMatch(exercise -> exercise.scenario().tiles().hasCostlyGround()),
                key),
            "gName",
            algorithm == Algorithm.BFS || algorithm == Algorithm.DFS ? "moves" : "g",
            "hasG",
            algorithm != Algorithm.GREEDY,
            "hasH",
            algorithm.usesHeuristic(),
            "hasF",
            algorithm == Algorithm.ASTAR,
            "sheets",
            IntStream.range(0, exercises.size())
                .mapToObj(i -> sheet(i + 1, exercises.get(i), key))
                .toList()));
  }

  private static Sheet sheet(int number, Exercise exercise, boolean key) {
    RecordedSearch search = exercise.search();
    Moment moment = Topics.ALL.debug(exercise.scenario()).at(Position.endOf(key ? 1 : 0), null);
    List<Row> rows =
        IntStream.range(0, key ? search.result().expanded() : ROWS)
            .mapToObj(
                expansion ->
                    key ? row(search, expansion) : new Row(expansion + 1, "", "", "", "", ""))
            .toList();
    return new Sheet(
        number,
        Exports.figure(moment, 440, 330),
        search.onGrid().start(),
        search.onGrid().goal(),
        rows,
        key
            ? search.result().path().stream().map(Cell::toString).collect(Collectors.joining(" "))
            : "",
        key ? Narration.exact(search.result().cost()) : "");
  }

  private static Row row(RecordedSearch search, int expansion) {
    int step = search.stepOfExpansion(expansion);
    NodeRecord taken = search.recordAt(search.cellAt(step), step).orElseThrow();
    String opened =
        IntStream.range(step + 1, search.stepOfExpansion(expansion + 1))
            .mapToObj(
                later ->
                    search
                        .recordAt(search.cellAt(later), later)
                        .filter(known -> known.step() == later))
            .flatMap(Optional::stream)
            .map(
                known ->
                    Narration.unbreakable(known.cell() + "\u00a0" + Narration.exact(known.f()))
                        + (known.change() == Change.MADE_CHEAPER ? "*" : ""))
            .collect(Collectors.joining(", "));
    return new Row(
        expansion + 1,
        taken.cell().toString(),
        Narration.inColumn(taken.g()),
        Narration.inColumn(taken.h()),
        Narration.inColumn(taken.f()),
        opened);
  }
}
