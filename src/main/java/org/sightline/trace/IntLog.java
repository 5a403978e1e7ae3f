package org.sightline.trace;

import java.util.Arrays;

/** An append-only list of ints, kept in chunks so that growing never copies or doubles it. */
public final class IntLog {
  private static final int CHUNK_BITS = 10;
  private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;

  private int[][] chunks = new int[4][];
  private int[] last = new int[0];
  private int size;

  public void add(int value) {
    if ((size & IN_CHUNK) == 0) {
      addChunk();
    }
    last[size++ & IN_CHUNK] = value;
  }

  private void addChunk() {
    int chunk = size >> CHUNK_BITS;
    if (chunk == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * chunk);
    }
    last = new int[IN_CHUNK + 1];
    chunks[chunk] = last;
  }

  public int get(int index) {
    return chunks[index >> CHUNK_BITS][index & IN_CHUNK];
  }

  public int size() {
    return size;
  }
}
