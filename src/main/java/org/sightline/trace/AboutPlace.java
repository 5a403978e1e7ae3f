package org.sightline.trace;

import org.sightline.api.Place;

/**
 * A step's subject that concerns one cell or node, so that a breakpoint there stops at the step.
 */
public interface AboutPlace {
  Place place();
}
