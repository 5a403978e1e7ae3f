package org.sightline.algorithm.search.student;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Sorted;
import org.sightline.trace.Step;

/**
 * A student's search as steps: one for each line that it ran, one for each expansion, call to the
 * grid or line printed, and one for how it ended.
 */
public final class StudentSearch implements SearchTrace {
  /** A cell's state in the search after some step. */
  public record Standing(boolean seen, int firstExpansion, int expansions) {}

  private static final Standing UNSEEN = new Standing(false, 0, 0);

  private final Trip trip;
  private final WatchedLines lines;
  private final StepOrder order;
  private final Map<String, Listing> source;
  private final Transcript run;
  private final Judgement judgement;
  private final @Nullable WrongValue wrongValue;
  private final int firstWrongStep;
  private final String blame;
  private final Map<Integer, Cell> cellsByStep = new HashMap<>();
  private final IntLog expansions = new IntLog();
  private final IntLog openAfterExpansions = new IntLog();
  private final Map<Cell, Integer> seenAt = new HashMap<>();
  private final Map<Cell, List<Integer>> expandedAt = new HashMap<>();
  private final SearchResult result;

  /**
   * The {@code source} has each file's listing, under the name that a {@link SourceLine} gives the
   * file. The lines of the function {@code adapter} are no steps.
   */
  public StudentSearch(
      Trip trip, Map<String, Listing> source, Transcript run, String adapter, Searcher searcher) {
    this.trip = trip;
    this.source = source;
    this.run = run;
    judgement = Judgement.of(trip, run, searcher);
    lines = new WatchedLines(run.dump().lines(), trip.axes(), trip.grid(), trip.start());
    order = new StepOrder(run.calls(), lines, adapter);
    int peak = 1;
    seenAt.put(trip.start(), 0);
    for (Map.Entry<Integer, Cell> expansion : Expansions.in(run, trip).entrySet()) {
      int step = order.stepOfCall(expansion.getKey());
      Cell cell = expansion.getValue();
      cellsByStep.put(step, cell);
      expandedAt.computeIfAbsent(cell, first -> new ArrayList<>()).add(step);
      seenAt.putIfAbsent(cell, step);
      expansions.add(step);
      openAfterExpansions.add(seenAt.size() - expandedAt.size());
      for (Cell next : trip.neighbours(cell)) {
        seenAt.putIfAbsent(next, step);
      }
      peak = Math.max(peak, seenAt.size() - expandedAt.size());
    }
    result =
        new SearchResult(
            Double.isFinite(judgement.cost()) ? run.path() : List.of(),
            judgement.cost(),
            expansions.size(),
            SearchResult.UNCOUNTED,
            peak,
            false);
    wrongValue = ValueAudit.of(trip, run, judgement, lines, searcher).orElse(null);
    Optional<FirstWrongExpansion> expansion =
        wrongValue == null ? FirstWrongExpansion.in(trip, run, judgement) : Optional.empty();
    firstWrongStep =
        wrongValue != null
            ? order.stepOfLine(wrongValue.line())
            : expansion.map(first -> stepOfExpansion(first.expansion())).orElse(order.size());
    blame =
        wrongValue != null
            ? " Here it goes wrong: " + wrongValue.words()
            : expansion.map(first -> " " + first.sentence()).orElse("");
  }

  public Trip trip() {
    return trip;
  }

  public WatchedLines lines() {
    return lines;
  }

  /**
   * Returns the index among the {@link #lines} of the last line that has run by the end of a step.
   */
  public OptionalInt lineBy(int step) {
    return order.lineBy(step);
  }

  public int stepOfLine(int line) {
    return order.stepOfLine(line);
  }

  /**
   * Returns the call to the grid, the expansion or the print that a step is, unless the step is a
   * line.
   */
  public Optional<Transcript.Call> callAt(int step) {
    OptionalInt call = order.callAt(step);
    return call.isPresent() ? Optional.of(run.calls().get(call.getAsInt())) : Optional.empty();
  }

  public Optional<WrongValue> wrongValue() {
    return Optional.ofNullable(wrongValue);
  }

  public Transcript transcript() {
    return run;
  }

  public Judgement judgement() {
    return judgement;
  }

  /** Returns the first step that went wrong, or the last step if no earlier step can be blamed. */
  public int firstWrongStep() {
    return firstWrongStep;
  }

  public Standing standing(Cell cell, int step) {
    if (seenAt.getOrDefault(cell, Integer.MAX_VALUE) > step) {
      return UNSEEN;
    }
    List<Integer> steps = expandedAt.getOrDefault(cell, List.of());
    int times = Sorted.lastAtMost(steps.size(), steps::get, step) + 1;
    return new Standing(true, times == 0 ? 0 : expandedBy(steps.get(0)), times);
  }

  /** Returns the lines that the code has printed by the end of a step. */
  public List<String> printedBy(int step) {
    List<Transcript.Call> calls = run.calls();
    return IntStream.range(0, calls.size())
        .filter(
            call ->
                calls.get(call).kind() == Transcript.Kind.PRINT && order.stepOfCall(call) <= step)
        .mapToObj(call -> calls.get(call).text())
        .toList();
  }

  @Override
  public int size() {
    return order.size() + 1;
  }

  @Override
  public Step step(int index) {
    SourceLine line = lineOf(index);
    Listing listing = listingOf(line);
    return new Step(
        new Line(listing, 0, line.number() - 1, depth(index), "{1}"),
        depth(index),
        Facts.of(cellAt(index), sentence(index)));
  }

  private Listing listingOf(SourceLine line) {
    return source.getOrDefault(line.file(), requireNonNull(source.get("")));
  }

  private String codeAt(int step) {
    SourceLine line = lineOf(step);
    List<String> rows = listingOf(line).rows();
    return line.isKnown() && line.number() <= rows.size() ? rows.get(line.number() - 1) : "";
  }

  /** Returns the line of source that a step is at. A search that returns ends at its last line. */
  public SourceLine lineOf(int step) {
    SourceLine named =
        step == order.size()
            ? run.line()
            : callAt(step).map(Transcript.Call::line).orElse(SourceLine.UNKNOWN);
    OptionalInt last = order.lineBy(step);
    return named.isKnown() || last.isEmpty()
        ? named
        : new SourceLine(lines.step(last.getAsInt()).file(), lines.step(last.getAsInt()).line());
  }

  @Override
  public int depth(int index) {
    if (index == order.size() || cellsByStep.containsKey(index)) {
      return 0;
    }
    OptionalInt line = order.lineBy(index);
    return line.isPresent() ? lines.step(line.getAsInt()).depth() : 1;
  }

  private String sentence(int step) {
    if (step == order.size()) {
      return judgement.sentence()
          + (run.expansions() > expansions.size()
              ? " Only its first " + Narration.count(expansions.size(), "expansion") + " are shown."
              : "");
    }
    String blamed = step == firstWrongStep ? blame : "";
    String subject = lineOf(step).isKnown() ? lineOf(step).atStartOfSentence() : "It";
    return subject
        + " "
        + callAt(step)
            .map(call -> words(call, step))
            .orElseGet(() -> lines.words(order.lineBy(step).orElseThrow(), codeAt(step)) + ".")
        + blamed;
  }

  private String words(Transcript.Call call, int step) {
    Cell cell = cellAt(step);
    return switch (call.kind()) {
      case NEIGHBOURS -> {
        int times = standing(cell, step).expansions();
        String again = times > 1 ? " again: that is " + times + " times" : "";
        // A program that finds its own neighbours may find other ones than the map has.
        boolean asksGrid = StringUtils.containsAny(codeAt(step), ".neighbours(", ".neighbors(");
        String given = ", which has " + Narration.count(trip.neighbours(cell).size(), "neighbour");
        yield "expands "
            + trip.name(cell)
            + again
            + (step == firstWrongStep || !asksGrid ? "" : given)
            + ".";
      }
      case COST -> {
        double cost = trip.cost(call.from(), call.to());
        String begins = cellsByStep.containsKey(step) ? "begins to expand " + cell + ", and " : "";
        String answer =
            Double.isFinite(cost) ? Narration.exact(cost) : "infinity, as it is not a legal move";
        yield begins
            + "asks what the move from "
            + call.from()
            + " to "
            + call.to()
            + " costs: "
            + answer
            + ".";
      }
      case IS_OPEN ->
          "asks whether "
              + cell
              + " is open: "
              + (trip.grid().isOpen(cell)
                  ? "it is."
                  : "it is " + trip.grid().whyClosed(cell) + ".");
      case PRINT -> "prints: " + call.text();
    };
  }

  @Override
  public Cell placeAt(int step) {
    if (step == order.size()) {
      return trip.goal();
    }
    int expanded = expandedBy(step);
    Cell current =
        expanded == 0
            ? trip.start()
            : requireNonNull(cellsByStep.get(expansions.get(expanded - 1)));
    return cellsByStep.containsKey(step)
        ? current
        : callAt(step).map(Transcript.Call::to).orElse(current);
  }

  @Override
  public GridQuery query() {
    return trip.query();
  }

  @Override
  public SearchResult result() {
    return result;
  }

  /**
   * Whether the student's search stopped at the goal without expanding it. Sightline's own searches
   * count the goal as expanded.
   */
  public boolean leavesOutGoal() {
    return result.found() && standing(trip.goal(), size() - 1).expansions() == 0;
  }

  @Override
  public OptimalBaseline baseline() {
    return judgement.flaw() == Judgement.Flaw.NOT_SHORTEST
        ? new OptimalBaseline(OptionalDouble.of(judgement.cheapest().cost()), null)
        : OptimalBaseline.NONE;
  }

  @Override
  public int expandedBy(int step) {
    return Sorted.lastAtMost(expansions.size(), expansions::get, step) + 1;
  }

  @Override
  public int stepOfExpansion(int expansion) {
    return expansion < expansions.size() ? expansions.get(expansion) : size() - 1;
  }

  @Override
  public int openAfterExpansion(int expansion) {
    return openAfterExpansions.get(expansion);
  }
}
