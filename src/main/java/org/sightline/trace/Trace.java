package org.sightline.trace;

/** The steps that an algorithm took, in order. */
public interface Trace {
  int size();

  Step step(int index);

  /** The same as {@code step(index).depth()}, but cheap enough to scan millions. */
  int depth(int index);
}
