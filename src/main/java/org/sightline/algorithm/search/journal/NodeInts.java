package org.sightline.algorithm.search.journal;

/** An int for each node, 0 until it is set, which takes memory only where a search has been. */
final class NodeInts {
  private static final int PAGE_BITS = 7;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  private final int[][] pages;

  NodeInts(int nodes) {
    pages = new int[(nodes >> PAGE_BITS) + 1][];
  }

  int get(int node) {
    int[] page = pages[node >> PAGE_BITS];
    return page == null ? 0 : page[node & IN_PAGE];
  }

  /** Sets a node's value, and returns the old value. */
  int set(int node, int value) {
    int[] page = pages[node >> PAGE_BITS];
    if (page == null) {
      page = new int[IN_PAGE + 1];
      pages[node >> PAGE_BITS] = page;
    }
    int old = page[node & IN_PAGE];
    page[node & IN_PAGE] = value;
    return old;
  }
}
