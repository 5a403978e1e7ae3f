package org.sightline.algorithm.search.student;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Sorted;
import org.sightline.trace.Step;

/**
 * A student's search as steps: one for each call to the grid or line printed, and one for how it
 * ended.
 */
public final class StudentSearch implements SearchTrace {
  /** A cell's state in the search after some step. */
  public record Standing(boolean seen, int firstExpansion, int expansions) {}

  private static final Standing UNSEEN = new Standing(false, 0, 0);

  private final GridQuery query;
  private final Map<String, Listing> source;
  private final Transcript run;
  private final Judgement judgement;
  private final @Nullable FirstWrongExpansion firstWrong;
  private final Map<Integer, Cell> cellsByStep;
  private final IntLog expansions = new IntLog();
  private final IntLog openAfterExpansions = new IntLog();
  private final Map<Cell, Integer> seenAt = new HashMap<>();
  private final Map<Cell, List<Integer>> expandedAt = new HashMap<>();
  private final SearchResult result;

  /**
   * The {@code source} has each file's listing, under the name that a {@link SourceLine} gives the
   * file.
   */
  public StudentSearch(
      GridQuery query, Map<String, Listing> source, Transcript run, Searcher searcher) {
    this.query = query;
    this.source = source;
    this.run = run;
    judgement = Judgement.of(query, run, searcher);
    firstWrong = FirstWrongExpansion.in(query, run, judgement).orElse(null);
    int peak = 1;
    seenAt.put(query.start(), 0);
    cellsByStep = Expansions.in(run, query);
    for (Map.Entry<Integer, Cell> expansion : cellsByStep.entrySet()) {
      int step = expansion.getKey();
      Cell cell = expansion.getValue();
      expandedAt.computeIfAbsent(cell, first -> new ArrayList<>()).add(step);
      seenAt.putIfAbsent(cell, step);
      expansions.add(step);
      openAfterExpansions.add(seenAt.size() - expandedAt.size());
      for (Cell next : query.neighbours(cell)) {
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
  }

  public Transcript transcript() {
    return run;
  }

  public Judgement judgement() {
    return judgement;
  }

  /** Returns the first step that went wrong, or the last step if no earlier step can be blamed. */
  public int firstWrongStep() {
    return firstWrong == null ? size() - 1 : stepOfExpansion(firstWrong.expansion());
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
    return run.calls().stream()
        .limit(step + 1L)
        .filter(call -> call.kind() == Transcript.Kind.PRINT)
        .map(Transcript.Call::text)
        .toList();
  }

  @Override
  public int size() {
    return run.calls().size() + 1;
  }

  @Override
  public Step step(int index) {
    SourceLine line = index < run.calls().size() ? run.calls().get(index).line() : run.line();
    return new Step(
        new Line(
            requireNonNull(source.get(line.file())), 0, line.number() - 1, depth(index), "{1}"),
        depth(index),
        Facts.of(cellAt(index), sentence(index)));
  }

  @Override
  public int depth(int index) {
    return index == run.calls().size() || cellsByStep.containsKey(index) ? 0 : 1;
  }

  private String sentence(int step) {
    if (step == run.calls().size()) {
      return judgement.sentence()
          + (run.expansions() > expansions.size()
              ? " Only its first " + Narration.count(expansions.size(), "expansion") + " are shown."
              : "");
    }
    Transcript.Call call = run.calls().get(step);
    Cell cell = cellAt(step);
    String blame =
        firstWrong != null && step == firstWrongStep() ? " " + firstWrong.sentence() : "";
    return switch (call.kind()) {
      case NEIGHBOURS -> {
        int times = standing(cell, step).expansions();
        String again = times > 1 ? " again: that is " + times + " times" : "";
        String given =
            ", and is given " + Narration.count(query.neighbours(cell).size(), "neighbour");
        yield call.line().atStartOfSentence()
            + " expands "
            + cell
            + again
            + (blame.isEmpty() ? given : "")
            + "."
            + blame;
      }
      case COST -> {
        double cost = query.cost(call.from(), call.to());
        String begins = cellsByStep.containsKey(step) ? " begins to expand " + cell + ", and" : "";
        String answer =
            Double.isFinite(cost) ? Narration.exact(cost) : "infinity, as it is not a legal move";
        yield call.line().atStartOfSentence()
            + begins
            + " asks what the move from "
            + call.from()
            + " to "
            + call.to()
            + " costs: "
            + answer
            + "."
            + blame;
      }
      case IS_OPEN ->
          call.line().atStartOfSentence()
              + " asks whether "
              + cell
              + " is open: "
              + (query.grid().isOpen(cell)
                  ? "it is."
                  : "it is " + query.grid().whyClosed(cell) + ".");
      case PRINT -> call.line().atStartOfSentence() + " prints: " + call.text();
    };
  }

  @Override
  public Cell placeAt(int step) {
    return step < run.calls().size()
        ? cellsByStep.getOrDefault(step, run.calls().get(step).to())
        : query.goal();
  }

  @Override
  public GridQuery query() {
    return query;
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
    return result.found() && standing(query.goal(), size() - 1).expansions() == 0;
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
