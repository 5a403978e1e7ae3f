package org.sightline.trace;

/** An append-only list of doubles, each kept as its two halves. */
public final class DoubleLog {
  private final IntLog halves;

  public DoubleLog() {
    this(new IntLog());
  }

  private DoubleLog(IntLog halves) {
    this.halves = halves;
  }

  public void add(double value) {
    long bits = Double.doubleToRawLongBits(value);
    halves.add((int) (bits >>> 32));
    halves.add((int) bits);
  }

  public double get(int index) {
    return Double.longBitsToDouble(
        (long) halves.get(2 * index) << 32 | (halves.get(2 * index + 1) & 0xFFFFFFFFL));
  }

  /** See {@link IntLog#frozen}. */
  public DoubleLog frozen() {
    return new DoubleLog(halves.frozen());
  }
}
