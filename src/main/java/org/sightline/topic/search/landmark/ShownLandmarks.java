package org.sightline.topic.search.landmark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.landmarks.Bound;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.landmarks.Sites;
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
        return of(trace.included(RecordedSearch.class).get(first), moment.index() - first, true);
      }
    }
    return Optional.ofNullable(moment.search())
        .flatMap(shown -> of(shown.recorded().orElse(null), shown.step(), shown.underWay()));
  }

  private static Optional<ShownLandmarks> of(
      @Nullable RecordedSearch search, int step, boolean underWay) {
    return search == null
        ? Optional.empty()
        : search
            .sideAt(Math.max(0, step))
            .landmarks()
            .map(heuristic -> new ShownLandmarks(heuristic, search, step, underWay));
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
