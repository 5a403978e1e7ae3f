package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.trace.Trace;

/** A finished search as a row of steps, whether it is one of Sightline's or the user's own. */
public interface SearchTrace extends Trace {
  Query query();

  SearchResult result();

  OptimalBaseline baseline();

  /** The place that a step is about. A cell may be off the map. */
  Place placeAt(int step);

  /** The same, for a search of a grid. */
  default Cell cellAt(int step) {
    return (Cell) placeAt(step);
  }

  /** How many expansions there have been by the end of a step. */
  int expandedBy(int step);

  /** The step of an expansion, counted from 0; past the last, the search's last step. */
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

  /** The places as they were expanded. */
  default List<Place> order() {
    return IntStream.range(0, result().expanded())
        .mapToObj(expansion -> placeAt(stepOfExpansion(expansion)))
        .toList();
  }
}
