package org.sightline.world;

import java.util.Random;

/**
 * {@link Random} as its specification gives it, to the bit. A browser's Java library has the same
 * generator, but draws bounded numbers from it in another way.
 */
public final class SeededRandom extends Random {
  private static final long serialVersionUID = 1;

  public SeededRandom(long seed) {
    super(seed);
  }

  @Override
  public int nextInt(int bound) {
    if (Integer.bitCount(bound) == 1) {
      return (int) (((long) next(31) * bound) >> 31);
    }
    // The last, incomplete run of remainders would favour the low ones.
    long fair = (1L << 31) / bound * bound;
    int drawn = next(31);
    while (drawn >= fair) {
      drawn = next(31);
    }
    return drawn % bound;
  }

  @Override
  public boolean nextBoolean() {
    return next(1) == 1;
  }

  /** Derives a different seed for each name, so that each agent draws its own numbers. */
  public static long seedFor(int seed, String name) {
    return new SeededRandom(seed).nextLong() ^ new SeededRandom(name.hashCode()).nextLong() << 1;
  }
}
