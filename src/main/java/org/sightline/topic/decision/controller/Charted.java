package org.sightline.topic.decision.controller;

import org.sightline.simulation.behaviour.Controller;

/** A controller that is in one state of a chart at a time. */
public interface Charted extends Controller {
  StateChart<?> chart();

  /** Returns the number of the current state. */
  int current();
}
