package org.sightline.algorithm.navigation;

import org.sightline.trace.Narration;

/**
 * A map is past the limits for a mesh or a visibility graph. The message is a clause for the user.
 */
public final class TooIntricate extends Exception {
  private static final long serialVersionUID = 1;

  TooIntricate(String what, int limit) {
    super("the map has over " + Narration.count(limit, what) + ", which is the limit off the grid");
  }
}
