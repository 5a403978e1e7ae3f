package org.sightline.scene.art;

import org.sightline.scene.Viewport;

/** Finds the runs of like cells in the rows or columns of a view, so that each run is one mark. */
public record Runs(Viewport.Span span) {
  /** Says whether a cell belongs to a run. */
  public interface Test {
    boolean holds(int x, int y);
  }

  /** Receives a run in a row or a column, from one cell up to but not including another. */
  public interface Visitor {
    void run(int line, int from, int to);
  }

  public void inRows(Test test, Visitor visitor) {
    for (int y = span.top(); y < span.bottom(); y++) {
      for (int x = span.left(); x < span.right(); x++) {
        int from = x;
        while (x < span.right() && test.holds(x, y)) {
          x++;
        }
        if (x > from) {
          visitor.run(y, from, x);
        }
      }
    }
  }

  public void inColumns(Test test, Visitor visitor) {
    for (int x = span.left(); x < span.right(); x++) {
      for (int y = span.top(); y < span.bottom(); y++) {
        int from = y;
        while (y < span.bottom() && test.holds(x, y)) {
          y++;
        }
        if (y > from) {
          visitor.run(x, from, y);
        }
      }
    }
  }
}
