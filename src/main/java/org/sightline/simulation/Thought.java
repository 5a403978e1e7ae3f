package org.sightline.simulation;

import org.sightline.trace.FrameTrace;

/** The steps that one tank took in one frame, and the worlds before and after. */
public record Thought(World before, World after, FrameTrace trace) {
  public int frame() {
    return after.frame();
  }
}
