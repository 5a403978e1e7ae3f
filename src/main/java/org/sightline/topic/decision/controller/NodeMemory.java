package org.sightline.topic.decision.controller;

import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;

/**
 * What a node keeps from one frame to the next, for as long as it is ticked in every frame.
 *
 * @param since the frame of the first of those ticks
 * @param progress a composite's running child, or how often a repeat's child has succeeded
 * @param action the controller of a {@code do}, once it has acted
 * @param status the status with which that controller ended the frame
 */
record NodeMemory(
    int since, Outcome outcome, int progress, @Nullable Controller action, Status status) {
  NodeMemory afterMapChange() {
    return action == null
        ? this
        : new NodeMemory(since, outcome, progress, action.afterMapChange(), status);
  }
}
