package org.sightline.course.check.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.Suspicion.Cause;

/**
 * A best-first search, correct or with mistakes, that might be what a student wrote.
 *
 * @param reopens whether a closed cell is opened again when it is reached more cheaply
 */
record Hypothesis(
    Rules rules,
    StudentHeuristic estimate,
    MoveCost costs,
    Priority priority,
    Update update,
    boolean reopens) {
  /** What the open list is ordered by. */
  enum Priority {
    F(null),
    G_FROM_F(new Mistake(Cause.G_FROM_F, "a neighbour's g is the current cell's f plus the move")),
    H_OF_PARENT(
        new Mistake(Cause.H_OF_WRONG_CELL, "a neighbour is given the h of the current cell")),
    G_IS_LAST_MOVE(new Mistake(Cause.LAST_MOVE_ONLY, "g is the cost of the last move alone")),
    LAST_MOVE(
        new Mistake(
            Cause.LAST_MOVE_ONLY,
            "cells are ordered by the cost of their last move, in place of g")),
    BY_X(
        new Mistake(
            Cause.PRIORITY_IGNORED,
            "the open cell with the lowest x, and then the lowest y, is expanded")),
    BY_Y(
        new Mistake(
            Cause.PRIORITY_IGNORED,
            "the open cell with the lowest y, and then the lowest x, is expanded")),
    HIGHEST_F(new Mistake(Cause.WORST_FIRST, "the open cell with the highest g + h is expanded"));

    @SuppressWarnings("ImmutableEnumChecker") // A record of an enum and a string.
    private final @Nullable Mistake mistake;

    Priority(@Nullable Mistake mistake) {
      this.mistake = mistake;
    }
  }

  /** When an open cell is given the new way to it. */
  enum Update {
    IF_CHEAPER(null),
    /** Every way to a cell is queued, and the first way to leave the queue is kept. */
    IF_SOONER(null),
    NEVER(new Mistake(Cause.NEVER_UPDATED, "a cell keeps the first g that it is given")),
    ALWAYS(new Mistake(Cause.ALWAYS_UPDATED, "a cell is given each new g, cheaper or not")),
    IF_COSTLIER(new Mistake(Cause.ALWAYS_UPDATED, "a cell is given a new g when that is higher")),
    /** Nothing is claimed of a search once a cell has been made cheaper. */
    UNKNOWN(null);

    @SuppressWarnings("ImmutableEnumChecker") // A record of an enum and a string.
    private final @Nullable Mistake mistake;

    Update(@Nullable Mistake mistake) {
      this.mistake = mistake;
    }
  }

  /** Returns every hypothesis with one of these updates, those with the fewest mistakes first. */
  static List<Hypothesis> all(Rules rules, Update... updates) {
    List<Hypothesis> all = new ArrayList<>();
    for (Update update : updates) {
      for (boolean reopens : new boolean[] {false, true}) {
        for (MoveCost costs : MoveCost.values()) {
          boolean soundCosts = costs.mistake().isEmpty();
          for (StudentHeuristic estimate : StudentHeuristic.usual()) {
            for (Priority priority :
                soundCosts ? List.of(Priority.values()) : List.of(Priority.F)) {
              // Where all ground costs the same, the last move's cost is a constant, and says
              // nothing.
              if (rules.costs()
                  || (priority != Priority.G_IS_LAST_MOVE && priority != Priority.LAST_MOVE)) {
                all.add(new Hypothesis(rules, estimate, costs, priority, update, reopens));
              }
            }
          }
          if (soundCosts && update != Update.IF_SOONER) {
            for (StudentHeuristic estimate : StudentHeuristic.unusual()) {
              all.add(new Hypothesis(rules, estimate, costs, Priority.F, update, reopens));
            }
          }
        }
      }
    }
    Map<Integer, List<Hypothesis>> byMistakes =
        new TreeMap<>(all.stream().collect(Collectors.groupingBy(each -> each.mistakes().size())));
    return byMistakes.values().stream().flatMap(List::stream).toList();
  }

  List<Mistake> mistakes() {
    return Stream.of(
            Optional.ofNullable(priority.mistake),
            costs.mistake(),
            estimate.mistake(rules),
            Optional.ofNullable(update.mistake))
        .flatMap(Optional::stream)
        .toList();
  }

  Hypothesis with(Update other) {
    return new Hypothesis(rules, estimate, costs, priority, other, reopens);
  }
}
