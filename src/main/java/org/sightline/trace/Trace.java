package org.sightline.trace;

/** The steps that an algorithm took, in order. */
public interface Trace {
  int size();

  Step step(int index);

  /** Returns {@code step(index).depth()}, cheaply enough to scan millions of steps. */
  int depth(int index);
}
