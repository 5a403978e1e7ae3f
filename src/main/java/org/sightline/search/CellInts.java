package org.sightline.search;

/** An int for each cell, 0 until it is set, which takes memory only where a search has been. */
final class CellInts {
  private static final int PAGE_BITS = 7;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  private final int[][] pages;

  CellInts(int cells) {
    pages = new int[(cells >> PAGE_BITS) + 1][];
  }

  int get(int cell) {
    int[] page = pages[cell >> PAGE_BITS];
    return page == null ? 0 : page[cell & IN_PAGE];
  }

  /** Returns what was there. */
  int set(int cell, int value) {
    int[] page = pages[cell >> PAGE_BITS];
    if (page == null) {
      page = new int[IN_PAGE + 1];
      pages[cell >> PAGE_BITS] = page;
    }
    int old = page[cell & IN_PAGE];
    page[cell & IN_PAGE] = value;
    return old;
  }
}
