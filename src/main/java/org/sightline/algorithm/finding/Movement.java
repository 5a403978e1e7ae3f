package org.sightline.algorithm.finding;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Track;

/** One agent's samples with the moves between them, and the sizes of move that are usual for it. */
public final class Movement {
  /** The usual sizes are taken from about this many moves, spread over the track. */
  private static final int SURVEYED = 4000;

  private static final int HALF_A_SECOND = 30;

  /** This many of the best headways are passed over, since they may be jumps. */
  private static final int OUTLIERS = 8;

  private final Track track;
  private final Positions positions;

  /**
   * The distance to each sample from the one before. It is NaN where the agent did not come from
   * there.
   */
  private final double[] moves;

  private final double usualSpeed;
  private final double usualMove;
  private final double longMove;
  private final double pace;

  public Movement(Track track) {
    this.track = track;
    positions = track.positions();
    moves = new double[positions.size()];
    for (int i = 0; i < moves.length; i++) {
      double move = positions.follows(i) ? at(i).distanceTo(at(i - 1)) : Double.NaN;
      moves[i] = Double.isFinite(move) ? move : Double.NaN;
    }
    int[] moving = IntStream.range(0, moves.length).filter(i -> moves[i] > 0).toArray();
    usualSpeed = quantile(moving, this::speed, 0.5);
    usualMove = quantile(moving, this::move, 0.5);
    longMove = quantile(moving, this::move, 0.9);
    pace = bestHeadway(moving);
  }

  private static double quantile(int[] samples, IntToDoubleFunction measure, double share) {
    int every = 1 + samples.length / SURVEYED;
    double[] sorted = new double[(samples.length + every - 1) / every];
    Arrays.setAll(sorted, i -> measure.applyAsDouble(samples[i * every]));
    Arrays.sort(sorted);
    return sorted.length == 0 ? 0 : sorted[(int) (share * (sorted.length - 1))];
  }

  /**
   * Takes nearly the best, and no share of all the moves, since an agent may creep along a wall for
   * most of its life.
   */
  private double bestHeadway(int[] moving) {
    int every = Math.min(HALF_A_SECOND / 4, 1 + moving.length / SURVEYED);
    double[] sorted = new double[(moving.length + every - 1) / every];
    Arrays.setAll(sorted, i -> headway(moving[i * every]));
    Arrays.sort(sorted);
    return sorted.length == 0
        ? 0
        : sorted[Math.max(0, sorted.length - 1 - Math.min(OUTLIERS, sorted.length / 2))];
  }

  /**
   * Returns how far the agent has come for each frame of the last half second, as the crow flies.
   */
  private double headway(int sample) {
    int earlier =
        Math.min(sample - 1, Math.max(0, positions.sampleBy(frame(sample) - HALF_A_SECOND)));
    double headway =
        at(sample).distanceTo(at(earlier))
            / Math.max(HALF_A_SECOND, frame(sample) - frame(earlier));
    // A jump is no part of the pace.
    return Double.isFinite(headway) ? Math.min(headway, speed(sample)) : 0;
  }

  /** The speed that the agent keeps up when it is getting on well. */
  public double pace() {
    return pace;
  }

  Track track() {
    return track;
  }

  String name() {
    return track.name();
  }

  int size() {
    return moves.length;
  }

  int frame(int sample) {
    return positions.frame(sample);
  }

  Point at(int sample) {
    return positions.at(sample);
  }

  /** Whether the agent came to this sample from the one before, and both are finite. */
  boolean continues(int sample) {
    return sample < size() && !Double.isNaN(moves[sample]);
  }

  double move(int sample) {
    return moves[sample];
  }

  /**
   * Returns the move to a sample as a vector, or zero if the agent did not come from the sample
   * before.
   */
  Point step(int sample) {
    return continues(sample) ? at(sample).minus(at(sample - 1)) : Point.ZERO;
  }

  /** Returns the distance for each frame of the move to a sample. */
  double speed(int sample) {
    return sample == 0
        ? Double.NaN
        : moves[sample] / Math.max(1, frame(sample) - frame(sample - 1));
  }

  /** The median speed while the agent moves, or half its pace if it mostly creeps. */
  double usualSpeed() {
    return Math.max(usualSpeed, pace / 2);
  }

  double usualMove() {
    return Math.max(usualMove, pace / 2);
  }

  /** The size that nine in ten of the agent's moves stay within. */
  double longMove() {
    return longMove;
  }

  /** "Every few frames" is at most this many. */
  int fewFrames() {
    return Math.max(10, 2 * positions.usualGap());
  }
}
