package org.sightline.topic.squad;

import java.util.List;
import org.sightline.session.Topic;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.topic.squad.driving.Cooperating;
import org.sightline.world.behaviour.Cooperate;

/** Squads that plan together, and drive the plan. */
public final class SquadTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(ControllerMaker.chaser(Cooperate.class, Cooperating::of));
  }
}
