package org.sightline.topic.guard;

import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** {@code stand}: stays where it is. */
public record Standing() implements Controller {
  private static final Listing CODE = new Listing("stand");
  private static final Line STAND = CODE.step("stay here", "Stand still at {0}.");

  @Override
  public Controller update(AgentContext context) {
    context.step(STAND, context.at());
    return this;
  }

  @Override
  public Listing listing() {
    return CODE;
  }
}
