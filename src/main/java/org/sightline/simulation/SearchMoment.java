package org.sightline.simulation;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.trace.FrameTrace;

/**
 * A search as it stands at the position shown.
 *
 * @param first the position of the search's first step
 * @param step the index of the step shown, within the search
 * @param underWay whether the position shown lies inside the search
 * @param openList null for the user's own code, whose open list cannot be seen
 */
public record SearchMoment(
    SearchTrace search,
    Position first,
    int step,
    boolean underWay,
    @Nullable OpenListView openList) {
  /** Returns the last search that had begun by a step of a frame record. */
  public static Optional<SearchMoment> in(FrameRecord frameRecord, int step) {
    List<FrameTrace.Part> parts = frameRecord.trace().partsUpTo(step);
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (parts.get(i) instanceof FrameTrace.Included part
          && part.trace() instanceof SearchTrace search) {
        int inner = Math.min(step - part.start(), search.size() - 1);
        return Optional.of(
            new SearchMoment(
                search,
                new Position(frameRecord.frame(), part.start()),
                inner,
                inner == step - part.start(),
                openListAt(search, inner)));
      }
    }
    return Optional.empty();
  }

  /** Returns the search if it is one of Sightline's own, and not a student's. */
  public Optional<RecordedSearch> recorded() {
    return search instanceof RecordedSearch recorded ? Optional.of(recorded) : Optional.empty();
  }

  /**
   * Returns the search that opens and closes nodes. In HPA* that is the A* of the abstract graph,
   * which is absent until it begins. Any other search is its own.
   */
  public Optional<SearchMoment> ofNodes() {
    if (!(search instanceof RecordedHpa hpa)) {
      return Optional.of(this);
    }
    return step < hpa.firstOfAStar()
        ? Optional.empty()
        : Optional.of(
            new SearchMoment(
                hpa.aStar(),
                positionOf(hpa.firstOfAStar()),
                hpa.stepOfAStar(step),
                underWay && hpa.isInAStar(step),
                openList));
  }

  /** Returns where one of the search's steps lies on the timeline. */
  public Position positionOf(int searchStep) {
    return new Position(first.frame(), first.step() + searchStep);
  }

  private static @Nullable OpenListView openListAt(SearchTrace search, int step) {
    if (search instanceof RecordedSearch recorded) {
      return recorded.openListAt(step);
    }
    if (search instanceof RecordedHpa hpa) {
      return hpa.openListAt(step);
    }
    return search instanceof RecordedRepair repair ? repair.queueAt(step) : null;
  }
}
