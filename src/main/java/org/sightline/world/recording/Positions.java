package org.sightline.world.recording;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.trace.DoubleLog;
import org.sightline.trace.IntLog;
import org.sightline.trace.Sorted;
import org.sightline.world.Limits;

/** Where an agent has been: one sample for each time that its position was written. */
public final class Positions {
  /** A position farther out than this has blown up, and is left out of the bounds. */
  private static final double FARTHEST = 1e9;

  /** The gaps between this many samples show how often the game writes. */
  private static final int FIRST_SAMPLES = 32;

  private final IntLog frames;
  private final DoubleLog xs;
  private final DoubleLog ys;
  private final DoubleLog headings;

  /** The samples that do not follow from the sample before, as after a respawn. */
  private final IntLog freshStarts;

  private double left = Double.POSITIVE_INFINITY;
  private double top = Double.POSITIVE_INFINITY;
  private double right = Double.NEGATIVE_INFINITY;
  private double bottom = Double.NEGATIVE_INFINITY;
  private boolean whole = true;
  private int usualGap = 1;

  public Positions() {
    this(new IntLog(), new DoubleLog(), new DoubleLog(), new DoubleLog(), new IntLog());
  }

  private Positions(
      IntLog frames, DoubleLog xs, DoubleLog ys, DoubleLog headings, IntLog freshStarts) {
    this.frames = frames;
    this.xs = xs;
    this.ys = ys;
    this.headings = headings;
    this.freshStarts = freshStarts;
  }

  /** Adds a sample, unless it only repeats the last. The heading is NaN if none was given. */
  public void add(int frame, double x, double y, double heading) {
    int last = size() - 1;
    if (last >= 0
        && frame(last) == frame
        && x(last) == x
        && y(last) == y
        && Double.isNaN(heading)) {
      return;
    }
    frames.add(frame);
    xs.add(x);
    ys.add(y);
    headings.add(heading);
    if (Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      whole = whole && x == Math.floor(x) && y == Math.floor(y);
    }
  }

  /** Says that the next sample does not follow from the last. */
  public void startAfresh() {
    freshStarts.add(size());
  }

  /** See {@link IntLog#frozen}. */
  Positions frozen() {
    Positions copy =
        new Positions(
            frames.frozen(), xs.frozen(), ys.frozen(), headings.frozen(), freshStarts.frozen());
    copy.left = left;
    copy.top = top;
    copy.right = right;
    copy.bottom = bottom;
    copy.whole = whole;
    int[] gaps =
        IntStream.range(1, Math.min(size(), FIRST_SAMPLES))
            .map(i -> frame(i) - frame(i - 1))
            .toArray();
    Arrays.sort(gaps);
    copy.usualGap = gaps.length == 0 ? 1 : Math.max(1, gaps[gaps.length / 2]);
    return copy;
  }

  public int size() {
    return frames.size();
  }

  public int frame(int sample) {
    return frames.get(sample);
  }

  public double x(int sample) {
    return xs.get(sample);
  }

  public double y(int sample) {
    return ys.get(sample);
  }

  public Point at(int sample) {
    return new Point(x(sample), y(sample));
  }

  /** Returns the heading as the game wrote it, or NaN if it wrote none. */
  public double heading(int sample) {
    return headings.get(sample);
  }

  /** Returns the last sample in or before a frame, or -1. */
  public int sampleBy(int frame) {
    return Sorted.lastAtMost(size(), frames::get, frame);
  }

  /** The frames that usually lie between two samples. */
  public int usualGap() {
    return usualGap;
  }

  /** An agent that has not been written for longer than this many frames has gone. */
  public int longestSilence() {
    return (int) Math.min(Limits.LAST_FRAME, Math.max(60, 4L * usualGap));
  }

  /**
   * Whether the agent came to a sample from the one before: it was not away, and the game did not
   * put it there.
   */
  public boolean follows(int sample) {
    int fresh = Sorted.lastAtMost(freshStarts.size(), freshStarts::get, sample);
    return sample > 0
        && frame(sample) - frame(sample - 1) <= longestSilence()
        && (fresh < 0 || freshStarts.get(fresh) != sample);
  }

  public Optional<Box> bounds() {
    return left > right ? Optional.empty() : Optional.of(new Box(left, top, right, bottom));
  }

  /** Whether every coordinate is a whole number. */
  boolean areWhole() {
    return whole;
  }
}
