package org.sightline.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An algorithm's pseudocode, built row by row as its {@link Line} constants are declared. */
public final class Listing {
  private final String title;
  private final List<String> rows = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();

  /** The condition of each row that not every variant has. */
  private final Map<Integer, Enum<?>> conditions = new HashMap<>();

  /** The row to which each {@link #jump} goes back. */
  private final Map<Integer, Integer> jumps = new HashMap<>();

  private boolean source;

  public Listing(String title) {
    this.title = title;
  }

  /** Returns a listing of a user's source file, whose lines are made as the file runs. */
  public static Listing ofSource(String file, List<String> rows) {
    Listing listing = new Listing(file);
    listing.rows.addAll(rows);
    listing.source = true;
    return listing;
  }

  /**
   * Returns one variant of the pseudocode, whose lines have the same ids as these. It leaves out
   * each row whose {@link #onlyIf} condition does not hold, and fills in the blanks of the other
   * rows: "while some {noun} is open" may become "while some cell is open". If that changes
   * nothing, the variant is this listing itself.
   */
  public Listing variant(String name, Set<? extends Enum<?>> holding, Facts words) {
    Listing variant = new Listing(name);
    int[] moved = new int[rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      boolean kept = !conditions.containsKey(row) || holding.contains(conditions.get(row));
      moved[row] = kept ? variant.rows.size() : -1;
      if (kept) {
        variant.rows.add(Narration.fill(rows.get(row), words));
      }
    }
    for (Line line : lines) {
      variant.lines.add(
          new Line(variant, line.id(), moved[line.row()], line.depth(), line.narration()));
    }
    jumps.forEach((from, to) -> variant.jumps.put(moved[from], moved[to]));
    return name.equals(title) && variant.rows.equals(rows) ? this : variant;
  }

  public boolean isSource() {
    return source;
  }

  /** Returns the first row to show, if there is room for {@code most} rows around this row. */
  public int firstRowAround(int row, int most) {
    return Math.max(0, Math.min(row - most / 2, rows.size() - most));
  }

  /** Adds a row at which the debugger never stops, such as the head of a loop. */
  public Listing text(String code) {
    rows.add(code);
    return this;
  }

  /** Makes the next row part of only those variants for which a condition holds. */
  public Listing onlyIf(Enum<?> condition) {
    conditions.put(rows.size(), condition);
    return this;
  }

  /** Adds a row that takes no step of its own, and sends the algorithm back to an earlier line. */
  public Listing jump(String code, Line to) {
    jumps.put(rows.size(), to.row());
    return text(code);
  }

  /** Adds a row at which stepping over stops. */
  public Line step(String code, String narration) {
    return text(code).add(0, narration);
  }

  /** Adds a row that belongs to the step before it, so that stepping over passes it. */
  public Line detail(String code, String narration) {
    return text(code).add(1, narration);
  }

  /** Adds another outcome of the last row. */
  public Line or(String narration) {
    return add(lines.get(lines.size() - 1).depth(), narration);
  }

  private Line add(int depth, String narration) {
    Line line = new Line(this, lines.size(), rows.size() - 1, depth, narration);
    lines.add(line);
    return line;
  }

  public String title() {
    return title;
  }

  public List<String> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** Returns the row at which a breakpoint set on this row stops: the next row to take a step. */
  public int stopAt(int row) {
    int from = jumps.getOrDefault(row, row);
    return lines.stream().mapToInt(Line::row).filter(own -> own >= from).findFirst().orElse(row);
  }

  public Line line(int id) {
    return lines.get(id);
  }
}
