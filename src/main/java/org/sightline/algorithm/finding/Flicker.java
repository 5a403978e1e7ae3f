package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Wording;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;

/** Finds where an agent changes state and back every few frames. */
record Flicker(Track track, int fewFrames) {
  private static final int LEAST_CHANGES = 8;

  /** The cause is looked for in this many changes. */
  private static final int EXAMINED = 40;

  /** A value is at a threshold if it stays within this share of itself. */
  private static final double NARROW = 0.25;

  List<Finding> find() {
    Series state = track.state();
    List<Finding> found = new ArrayList<>();
    for (int first = 1, last; first < state.size(); first = last + 1) {
      last = first;
      while (last + 1 < state.size() && goesBackSoon(last + 1)) {
        last++;
      }
      if (last - first + 1 >= LEAST_CHANGES && state.frame(last) > state.frame(first)) {
        found.add(finding(first, last));
      }
    }
    return found;
  }

  /**
   * Whether a change comes soon after the last, and returns to the state of two or three changes
   * ago.
   */
  private boolean goesBackSoon(int change) {
    Series state = track.state();
    Object entered = state.value(change);
    return state.frame(change) - state.frame(change - 1) <= fewFrames
        && (Objects.equals(entered, state.value(change - 2))
            || (change >= 3 && Objects.equals(entered, state.value(change - 3))));
  }

  private Finding finding(int first, int last) {
    Series state = track.state();
    int from = state.frame(first);
    List<String> names =
        IntStream.rangeClosed(first, first + 2)
            .mapToObj(change -> Wording.quoted(Series.say(state.value(change))))
            .distinct()
            .toList();
    String message =
        track.title()
            + " changes between "
            + String.join(" and ", names)
            + " "
            + (last - first + 1)
            + " times in "
            + Narration.count(state.frame(last) - from, "frame")
            + ". "
            + threshold(first, Math.min(last, first + EXAMINED))
                .orElse("Each state's way out holds as soon as the state is entered.")
            + " Leave a gap between the test that enters a state and the test that leaves it, which"
            + " is called hysteresis.";
    return new Finding(
        track.name(),
        Finding.Kind.FLICKER,
        from,
        state.frame(last),
        message,
        track.placeAt(from).orElse(Point.ZERO),
        0);
  }

  /**
   * Names a value that is a little higher at every entry to one state than at any entry to the
   * other.
   */
  private Optional<String> threshold(int first, int last) {
    Map<String, IntToDoubleFunction> values = new LinkedHashMap<>();
    track.variables().forEach((name, series) -> values.put(Wording.quoted(name), series::numberAt));
    values.put(
        "The distance to its target",
        frame ->
            track
                .targetAt(frame)
                .flatMap(target -> track.placeAt(frame).map(target::distanceTo))
                .orElse(Double.NaN));
    for (Map.Entry<String, IntToDoubleFunction> value : values.entrySet()) {
      double[] one = sortedAtEveryOtherChange(value.getValue(), first, last);
      double[] other = sortedAtEveryOtherChange(value.getValue(), first + 1, last);
      double[] lower = one[0] < other[0] ? one : other;
      double[] higher = one[0] < other[0] ? other : one;
      double most = higher[higher.length - 1];
      if (lower[lower.length - 1] <= higher[0]
          && lower[0] < most
          && most - lower[0] <= NARROW * Math.abs(most)) {
        return Optional.of(
            value.getKey()
                + " is between "
                + Narration.measured(lower[0])
                + " and "
                + Narration.measured(most)
                + " at these changes, so one threshold seems to decide both ways.");
      }
    }
    return Optional.empty();
  }

  private double[] sortedAtEveryOtherChange(IntToDoubleFunction value, int first, int last) {
    double[] values = new double[(last - first) / 2 + 1];
    Arrays.setAll(values, i -> value.applyAsDouble(track.state().frame(first + 2 * i)));
    Arrays.sort(values);
    return values;
  }
}
