package org.sightline.topic.search.landmark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.landmarks.Bound;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.landmarks.Sites;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.geometry.Point;
import org.sightline.simulation.Moment;
import org.sightline.trace.FrameTrace;
import org.sightline.world.heuristic.Heuristic;

/**
 * The landmarks at one moment, while they are chosen or while a search uses them.
 *
 * @param search the search that uses them, which has not begun if {@code step} is negative
 * @param step the step of the search that is shown; the last step of the choosing is -1
 */
record ShownLandmarks(
    LandmarkHeuristic heuristic, RecordedSearch search, int step, boolean underWay) {
  static Optional<ShownLandmarks> at(Moment moment) {
    if (moment
        .searchOptions()
        .filter(options -> options.heuristic() == Heuristic.LANDMARKS)
        .isEmpty()) {
      return Optional.empty();
    }
    FrameTrace trace = moment.frameRecord().trace();
    for (Map.Entry<Integer, Landmarks> choosing : trace.included(Landmarks.class).entrySet()) {
      int first = choosing.getKey() + choosing.getValue().size();
      if (moment.index() >= choosing.getKey() && moment.index() < first) {
        return of(trace.included(SearchTrace.class).get(first), moment.index() - first, true);
      }
    }
    return Optional.ofNullable(moment.search())
        .flatMap(shown -> of(shown.search(), shown.step(), shown.underWay()));
  }

  private static Optional<ShownLandmarks> of(
      @Nullable SearchTrace trace, int step, boolean underWay) {
    if (trace instanceof RecordedHpa hpa) {
      // The map is busy with clusters, so it has room only for the landmarks themselves.
      return of(hpa.aStar(), Math.min(step, 0), step < 0);
    }
    return trace instanceof RecordedSearch search
        ? search
            .sideAt(Math.max(0, step))
            .landmarks()
            .map(heuristic -> new ShownLandmarks(heuristic, search, step, underWay))
        : Optional.empty();
  }

  Landmarks landmarks() {
    return heuristic.landmarks();
  }

  Sites sites() {
    return landmarks().sites();
  }

  /** Whether every landmark is measured, so that there is an h. */
  boolean isReady() {
    return step >= -1;
  }

  int placed() {
    return landmarks().placedBy(landmarks().size() + step);
  }

  int measured() {
    return landmarks().measuredBy(landmarks().size() + step);
  }

  Point at(int landmark) {
    return sites().at(landmarks().node(landmark));
  }

  /** Returns the landmarks that the search consults. */
  List<Integer> active() {
    return heuristic.bounds(search.query().node(search.query().start())).stream()
        .map(Bound::landmark)
        .toList();
  }

  /** Returns the node that the step shown is about, or -1 if there is none, or it is a wall. */
  int subject() {
    return step < 0 || !underWay || step == search.size() - 1
        ? -1
        : search.query().node(search.placeAt(step));
  }
}
