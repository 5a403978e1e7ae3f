package org.sightline.algorithm.search.incremental;

/** A node's priority. Keys are ordered by the first number, and then by the second. */
record Key(long first, long second, int node) implements Comparable<Key> {
  boolean isBelow(Key other) {
    return first < other.first || (first == other.first && second < other.second);
  }

  @Override
  public int compareTo(Key other) {
    return isBelow(other) ? -1 : other.isBelow(this) ? 1 : Integer.compare(node, other.node);
  }
}
