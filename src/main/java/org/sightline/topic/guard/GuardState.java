package org.sightline.topic.guard;

import java.util.List;
import java.util.Optional;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.world.setting.Settings;

/** What a guard is doing. */
public enum GuardState implements Controller.Mode {
  IDLE,
  /** The guard or a squad-mate sees the player. */
  CHASING,
  /** No one of the squad sees the player, and the guard has not calmed down yet. */
  SEARCHING,
  TAKEN_OUT;

  /** Returns a tank's state, if the tank is a guard. */
  public static Optional<GuardState> of(TankState tank) {
    return tank.controller() instanceof Guarding guard
        ? Optional.of(guard.state())
        : Optional.empty();
  }

  @Override
  public String label() {
    return Settings.spelling(this);
  }

  public boolean isAlert() {
    return this == CHASING || this == SEARCHING;
  }

  /** Returns the state's number in the guard's chart. */
  int number() {
    return List.of(values()).indexOf(this);
  }

  public static GuardState numbered(int number) {
    return List.of(values()).get(number);
  }
}
