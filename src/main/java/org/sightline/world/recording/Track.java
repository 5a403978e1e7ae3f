package org.sightline.world.recording;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * All that is known of one agent. Its parts grow until it is {@link #frozen}, and only frozen
 * tracks are shown.
 *
 * @param left holds a number while the game says that the agent has left
 * @param notes what it said and drew
 * @param variables in the order in which they were first given
 */
public record Track(
    String name,
    Positions positions,
    Series state,
    Series targetX,
    Series targetY,
    Series radius,
    Series left,
    Map<String, Series> variables,
    Timed<Note> notes,
    Timed<Note.OfSearch> searchLines) {
  public static Track named(String name) {
    return new Track(
        name,
        new Positions(),
        new Series(),
        new Series(),
        new Series(),
        new Series(),
        new Series(),
        new LinkedHashMap<>(),
        new Timed<>(),
        new Timed<>());
  }

  /** Returns the track as it is now, which any thread may read while this one grows. */
  public Track frozen() {
    Map<String, Series> frozenVariables = new LinkedHashMap<>();
    variables.forEach((variable, series) -> frozenVariables.put(variable, series.frozen()));
    return new Track(
        name,
        positions.frozen(),
        state.frozen(),
        targetX.frozen(),
        targetY.frozen(),
        radius.frozen(),
        left.frozen(),
        frozenVariables,
        notes.frozen(),
        searchLines.frozen());
  }

  /**
   * Returns the movement, states and targets up to a frame, as a track that can grow on from there.
   */
  public Track upTo(int frame) {
    Positions kept = new Positions();
    for (int i = 0, last = positions.sampleBy(frame); i <= last; i++) {
      kept.add(positions.frame(i), positions.x(i), positions.y(i), positions.heading(i));
    }
    return new Track(
        name,
        kept,
        state.upTo(frame),
        targetX.upTo(frame),
        targetY.upTo(frame),
        radius.upTo(frame),
        new Series(),
        new LinkedHashMap<>(),
        new Timed<>(),
        new Timed<>());
  }

  /** What a sentence calls the agent. A bare number would be read as an amount. */
  public String title() {
    return StringUtils.isNumeric(name) ? "Agent " + name : name;
  }

  /** Sets the target, or for null ends it. */
  public void aim(int frame, @Nullable Point target) {
    if (target == null) {
      targetX.set(frame, null);
      targetY.set(frame, null);
    } else {
      targetX.set(frame, target.x());
      targetY.set(frame, target.y());
    }
  }

  /** Roughly the memory that all but the notes take. */
  public long roughBytes() {
    return 28L * positions.size()
        + Stream.concat(
                Stream.of(state, targetX, targetY, radius, left), variables.values().stream())
            .mapToLong(Series::roughBytes)
            .sum();
  }

  /** Whether the agent has a target in any frame. */
  public boolean hasTargets() {
    return targetX.size() > 0;
  }

  public Optional<Point> targetAt(int frame) {
    return Optional.of(new Point(targetX.numberAt(frame), targetY.numberAt(frame)))
        .filter(Point::isFinite);
  }

  public Optional<String> stateAt(int frame) {
    return Optional.ofNullable(state.at(frame)).map(Series::say);
  }

  /** Returns the radius in a frame, or 0 if none is given. */
  public double radiusAt(int frame) {
    double given = radius.numberAt(frame);
    return given > 0 && Double.isFinite(given) ? given : 0;
  }

  /** Whether the agent is in the game in a frame. */
  public boolean isPresent(int frame) {
    int sample = positions.sampleBy(frame);
    return sample >= 0
        && frame - positions.frame(sample) <= positions.longestSilence()
        && left.at(frame) == null;
  }

  /** Returns where the agent is in a frame, if it is in the game and its position is finite. */
  public Optional<Point> placeAt(int frame) {
    return isPresent(frame)
        ? Optional.of(positions.at(positions.sampleBy(frame))).filter(Point::isFinite)
        : Optional.empty();
  }
}
