package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.trace.Trace;

/** A finished search as a sequence of steps. The search may be Sightline's or the user's. */
public interface SearchTrace extends Trace {
  Query query();

  SearchResult result();

  OptimalBaseline baseline();

  /** The place that a step is about. A cell may be off the map. */
  Place placeAt(int step);

  /** Returns the cell that a step of a grid search is about. */
  default Cell cellAt(int step) {
    return (Cell) placeAt(step);
  }

  /** How many expansions there have been by the end of a step. */
  int expandedBy(int step);

  /**
   * Returns the step of an expansion, counted from 0, or the last step if there is no such
   * expansion.
   */
  int stepOfExpansion(int expansion);

  /** How many places were open just after an expansion. */
  int openAfterExpansion(int expansion);

  /** How many places were open when the place of an expansion was chosen. */
  default int openBeforeExpansion(int expansion) {
    return openAfterExpansion(expansion) + 1;
  }

  /** The place that was last expanded. */
  default Optional<Place> currentAt(int step) {
    int expanded = expandedBy(step);
    return expanded == 0 ? Optional.empty() : Optional.of(placeAt(stepOfExpansion(expanded - 1)));
  }

  /** Returns the places in the order in which they were expanded. */
  default List<Place> order() {
    return IntStream.range(0, result().expanded())
        .mapToObj(expansion -> placeAt(stepOfExpansion(expansion)))
        .toList();
  }
}
