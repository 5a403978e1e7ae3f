package org.sightline.trace;

import java.util.function.IntUnaryOperator;

/** Binary search over anything that can be read by index. */
public final class Sorted {
  private Sorted() {}

  /** Returns the last index whose key is at most {@code limit}, or -1. The keys must ascend. */
  public static int lastAtMost(int count, IntUnaryOperator keyAt, int limit) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (keyAt.applyAsInt(middle) <= limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }
}
