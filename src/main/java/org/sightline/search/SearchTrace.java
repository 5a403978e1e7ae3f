package org.sightline.search;

import java.util.Optional;
import org.sightline.api.Cell;
import org.sightline.trace.Trace;

/** A finished search as a row of steps, whether it is one of Sightline's or the user's own. */
public interface SearchTrace extends Trace {
  Query query();

  SearchResult result();

  Hindsight hindsight();

  /** The cell that a step is about, which may be off the map. */
  Cell cellAt(int step);

  /** How many cells have been taken by the end of a step. */
  int takenBy(int step);

  /** The step of a take, counted from 0; past the last take, the search's last step. */
  int stepOfTake(int take);

  /** How many cells were open just after a take. */
  int openAfterTake(int take);

  /** The cell that was last taken. */
  default Optional<Cell> currentAt(int step) {
    int taken = takenBy(step);
    return taken == 0 ? Optional.empty() : Optional.of(cellAt(stepOfTake(taken - 1)));
  }
}
