package org.sightline.search;

import java.util.Arrays;

/** A search's writes, six ints each and side by side, in chunks so that growing copies nothing. */
final class ChangeLog {
  private static final int FIELDS = 6;
  private static final int CHUNK_BITS = 8;
  private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;

  private int[][] chunks = new int[4][];
  private int[] last = new int[0];
  private int size;

  void add(int step, int cell, int parent, long g, int earlier) {
    int at = (size & IN_CHUNK) * FIELDS;
    if (at == 0) {
      addChunk();
    }
    int[] chunk = last;
    chunk[at] = step;
    chunk[at + 1] = cell;
    chunk[at + 2] = parent;
    chunk[at + 3] = earlier;
    chunk[at + 4] = (int) (g >>> 32);
    chunk[at + 5] = (int) g;
    size++;
  }

  private void addChunk() {
    int chunk = size >> CHUNK_BITS;
    if (chunk == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * chunk);
    }
    last = new int[FIELDS << CHUNK_BITS];
    chunks[chunk] = last;
  }

  int size() {
    return size;
  }

  int step(int change) {
    return field(change, 0);
  }

  /** The cell's number, inverted for the change that closes it. */
  int cell(int change) {
    return field(change, 1);
  }

  int parent(int change) {
    return field(change, 2);
  }

  int earlier(int change) {
    return field(change, 3);
  }

  long g(int change) {
    return (long) field(change, 4) << 32 | Integer.toUnsignedLong(field(change, 5));
  }

  private int field(int change, int field) {
    return chunks[change >> CHUNK_BITS][(change & IN_CHUNK) * FIELDS + field];
  }
}
