package org.sightline.algorithm.mapf;

import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Trace;

/**
 * A trace whose steps are each a line and a fixed number of ints, so that millions of steps fit in
 * memory.
 */
public abstract class PackedSteps implements Trace {
  private final Listing listing;
  private final int intsInAStep;
  private final IntLog ints = new IntLog();

  protected PackedSteps(Listing listing, int fields) {
    this.listing = listing;
    intsInAStep = 1 + fields;
  }

  /** Begins a step. The caller must then add each of the step's fields. */
  protected final void addLine(Line line) {
    ints.add(line.id());
  }

  protected final void addField(int value) {
    ints.add(value);
  }

  protected final Line line(int step) {
    return listing.line(ints.get(intsInAStep * step));
  }

  /** Returns one of a step's fields, counting from 0. */
  protected final int field(int step, int field) {
    return ints.get(intsInAStep * step + 1 + field);
  }

  @Override
  public final int size() {
    return ints.size() / intsInAStep;
  }

  @Override
  public final int depth(int index) {
    return line(index).depth();
  }
}
