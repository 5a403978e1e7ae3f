package org.sightline.topic.decision.controller;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.Tank;

/** The players that tanks have noticed in one frame. A sighting alerts the tank's whole squad. */
public final class Alarms {
  /** A player, and the id of the tank that noticed it. */
  public record Sighting(String by, Target player) {}

  private final Map<String, Sighting> byTank = new HashMap<>();
  private final Map<String, Sighting> bySquad = new HashMap<>();

  private Alarms() {}

  /** Tells the tank's squad that the tank has noticed a player. */
  public static void raise(AgentContext context, Target player) {
    Alarms alarms = context.senses().shared(Alarms.class, Alarms::new);
    Tank tank = context.tank();
    Sighting sighting = new Sighting(tank.id(), player);
    alarms.byTank.put(tank.id(), sighting);
    if (tank.squad() != null) {
      alarms.bySquad.putIfAbsent(tank.squad(), sighting);
    }
  }

  /** Returns the tank's own sighting in this frame, or else the first that its squad made. */
  public static Optional<Sighting> heard(AgentContext context) {
    Alarms alarms = context.senses().sharedIfMade(Alarms.class);
    if (alarms == null) {
      return Optional.empty();
    }
    Tank tank = context.tank();
    Sighting own = alarms.byTank.get(tank.id());
    return Optional.ofNullable(
        own != null || tank.squad() == null ? own : alarms.bySquad.get(tank.squad()));
  }
}
