package org.sightline.behaviour.decision;

import org.sightline.behaviour.Controller;

/** A controller that is in one state of a chart at a time. */
public interface Charted extends Controller {
  StateChart<?> chart();

  /** The number of its state. */
  int current();

  /** The frame in which it entered that state; 0 if it has been there from the start. */
  int since();
}
