package org.sightline.simulation.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.Blocker;

/** A straight way that was tested for a body of some radius, and what blocked it if anything. */
public record ClearanceTest(
    Segment way, double radius, @Nullable Blocker blocker, PositionUnit unit) {
  public boolean isClear() {
    return blocker == null;
  }

  /** Names what is in the way, for the narration. */
  @Override
  public String toString() {
    return blocker == null ? "nothing" : unit.name(blocker);
  }
}
