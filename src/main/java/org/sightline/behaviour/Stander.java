package org.sightline.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** {@code stand}: stays where it is. */
record Stander() implements Mind {
  private static final Listing CODE = new Listing("stand");
  private static final Line STAND = CODE.step("stay here", "Stand still at {0}.");

  @Override
  public Mind think(Turn turn) {
    turn.step(STAND, turn.at());
    return this;
  }

  @Override
  public Listing listing() {
    return CODE;
  }
}
