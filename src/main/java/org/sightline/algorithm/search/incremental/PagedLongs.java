package org.sightline.algorithm.search.incremental;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An immutable array whose edited copy shares the pages that did not change, so that a timeline can
 * keep the numbers of every repair.
 */
final class PagedLongs {
  private static final int PAGE_BITS = 7;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;
  private final long[][] pages;

  private PagedLongs(long[][] pages) {
    this.pages = pages;
  }

  static PagedLongs filled(int size, long value) {
    long[] page = new long[IN_PAGE + 1];
    Arrays.fill(page, value);
    long[][] pages = new long[(size >> PAGE_BITS) + 1][];
    Arrays.fill(pages, page);
    return new PagedLongs(pages);
  }

  long get(int index) {
    return pages[index >> PAGE_BITS][index & IN_PAGE];
  }

  Editor edit() {
    return new Editor(pages);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PagedLongs longs && Arrays.deepEquals(pages, longs.pages);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(pages);
  }

  /** Copies a page when it is first written to. */
  static final class Editor {
    private final long[][] pages;
    private final BitSet copied = new BitSet();

    private Editor(long[][] original) {
      pages = original.clone();
    }

    long get(int index) {
      return pages[index >> PAGE_BITS][index & IN_PAGE];
    }

    void set(int index, long value) {
      int page = index >> PAGE_BITS;
      if (!copied.get(page)) {
        pages[page] = pages[page].clone();
        copied.set(page);
      }
      pages[page][index & IN_PAGE] = value;
    }

    PagedLongs done() {
      copied.clear();
      return new PagedLongs(pages.clone());
    }
  }
}
