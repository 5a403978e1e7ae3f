package org.sightline.topic.recording.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.simulation.Moment;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/**
 * One search among an agent's search lines, as far as one of its lines.
 *
 * @param first the index of the search's first line
 * @param last the index of the last line that counts
 */
public record GameSearch(Timed<Note.OfSearch> lines, int first, int last) {
  /** What the search knows of a cell. Each number is the latest that the game gave. */
  record Known(Cell cell, boolean isClosed, double g, double h, double f, @Nullable Cell parent) {
    Known after(Note.Visit visit) {
      return new Known(
          cell,
          visit.expands(),
          latest(g, visit.g()),
          latest(h, visit.h()),
          latest(f, visit.f()),
          visit.parent() == null ? parent : visit.parent());
    }

    private static double latest(double before, double now) {
      return Double.isNaN(now) ? before : now;
    }

    /** The number that the open list is most likely ordered by. */
    double priority() {
      return Double.isNaN(f) ? g : f;
    }
  }

  /** Returns the search that a line belongs to, as far as that line. */
  public static GameSearch upTo(Timed<Note.OfSearch> lines, int line) {
    int first = line;
    while (!begins(lines, first)) {
      first--;
    }
    return new GameSearch(lines, first, line);
  }

  /** Returns the whole of the search that a line belongs to. */
  public static GameSearch around(Timed<Note.OfSearch> lines, int line) {
    int last = line;
    while (last + 1 < lines.size() && !begins(lines, last + 1)) {
      last++;
    }
    return new GameSearch(lines, upTo(lines, line).first(), last);
  }

  /** Returns the watched agent's latest search, as far as the step shown. */
  public static Optional<GameSearch> at(Moment moment, Track agent) {
    Timed<Note.OfSearch> lines = agent.searchLines();
    long inFrame =
        moment.stepsSoFar().stream()
            .filter(step -> step.subject(Note.OfSearch.class).isPresent())
            .count();
    int count = lines.countBy(moment.frame() - 1) + (int) inFrame;
    return count == 0 ? Optional.empty() : Optional.of(upTo(lines, count - 1));
  }

  /**
   * A game may write no start lines. Its next search then begins after a path, or with a cell of no
   * cost in a later frame.
   */
  private static boolean begins(Timed<Note.OfSearch> lines, int line) {
    if (line == 0
        || lines.get(line) instanceof Note.SearchStart
        || lines.get(line - 1) instanceof Note.SearchPath) {
      return true;
    }
    return lines.get(line) instanceof Note.Visit visit
        && visit.g() == 0
        && lines.frame(line) > lines.frame(line - 1)
        && lines.get(line - 1) instanceof Note.Visit before
        && before.g() != 0;
  }

  int lastFrame() {
    return lines.frame(last);
  }

  Optional<Note.SearchStart> start() {
    return lines.get(first) instanceof Note.SearchStart start
        ? Optional.of(start)
        : Optional.empty();
  }

  Optional<List<Cell>> path() {
    return lines.get(last) instanceof Note.SearchPath path
        ? Optional.of(path.cells())
        : Optional.empty();
  }

  List<Note.Visit> visits() {
    return IntStream.rangeClosed(first, last)
        .mapToObj(lines::get)
        .filter(Note.Visit.class::isInstance)
        .map(Note.Visit.class::cast)
        .toList();
  }

  List<Cell> expanded() {
    return visits().stream().filter(Note.Visit::expands).map(Note.Visit::cell).toList();
  }

  /** Returns the index of the line of an expansion, which is counted from 0. */
  int lineOfExpansion(int expansion) {
    return IntStream.rangeClosed(first, last)
        .filter(line -> lines.get(line) instanceof Note.Visit visit && visit.expands())
        .skip(expansion)
        .findFirst()
        .orElse(last);
  }

  /** Returns every cell that has been reached, in the order in which they were. */
  Map<Cell, Known> cells() {
    Map<Cell, Known> cells = new LinkedHashMap<>();
    visits().forEach(visit -> visit(cells, visit));
    return cells;
  }

  /** Takes one line into what is known, and returns what is then known of its cell. */
  static Known visit(Map<Cell, Known> cells, Note.Visit visit) {
    Known before =
        cells.getOrDefault(
            visit.cell(), new Known(visit.cell(), false, Double.NaN, Double.NaN, Double.NaN, null));
    // A game may push a second, more expensive entry for a cell, which changes nothing.
    Known now = !visit.expands() && visit.g() >= before.g() ? before : before.after(visit);
    cells.put(visit.cell(), now);
    return now;
  }

  /** Returns the open cells, the lowest first. */
  List<Known> openList() {
    return cells().values().stream()
        .filter(known -> !known.isClosed())
        .sorted(Comparator.comparingDouble(Known::priority))
        .toList();
  }
}
