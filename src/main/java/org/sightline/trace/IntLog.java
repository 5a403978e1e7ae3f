package org.sightline.trace;

import java.util.Arrays;

/** An append-only list of ints. A long one is kept in chunks, so that growing never copies it. */
public final class IntLog {
  private static final int CHUNK_BITS = 10;
  private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;

  private int[] last = new int[16];
  private int[][] chunks = {last};
  private int size;
  private int capacity = last.length;

  public void add(int value) {
    if (size == capacity) {
      grow();
    }
    last[size++ & IN_CHUNK] = value;
  }

  public void replaceLast(int value) {
    last[(size - 1) & IN_CHUNK] = value;
  }

  /** The first chunk starts small, since most logs are short. */
  private void grow() {
    int chunk = size >> CHUNK_BITS;
    if (chunk == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * chunk);
    }
    last = chunk == 0 ? Arrays.copyOf(last, 2 * size) : new int[IN_CHUNK + 1];
    chunks[chunk] = last;
    capacity = (chunk << CHUNK_BITS) + last.length;
  }

  public int get(int index) {
    return chunks[index >> CHUNK_BITS][index & IN_CHUNK];
  }

  public int size() {
    return size;
  }

  /**
   * Returns a copy that later additions leave as it is. It shares the chunks, so nothing may be
   * added to it.
   */
  public IntLog frozen() {
    IntLog copy = new IntLog();
    copy.chunks = chunks.clone();
    copy.size = size;
    return copy;
  }
}
