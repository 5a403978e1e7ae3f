package org.sightline.topic.circumnavigate.detour;

import java.util.Optional;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Rules;

/**
 * {@code circumnavigate}: heads for the target and, on meeting an outline, goes round it the
 * shorter way. It knows only the obstacles that it has met.
 */
public sealed interface Circumnavigation extends Chaser
    permits OriginalCircumnavigation, RepairedCircumnavigation {
  static Circumnavigation of(Circumnavigate settings) {
    return settings.rules() == Rules.ORIGINAL
        ? new OriginalCircumnavigation(settings, DetourMemory.NONE)
        : new RepairedCircumnavigation(settings, DetourMemory.NONE);
  }

  /** Returns the state of a controller that has chosen a side and has not yet left the outline. */
  static Optional<DetourState> rounding(Controller controller) {
    return controller
        .chasing()
        .flatMap(
            chaser ->
                chaser instanceof Circumnavigation round
                    ? Optional.ofNullable(round.memory().state())
                    : Optional.empty())
        .filter(state -> state.side() != null);
  }

  Circumnavigate settings();

  DetourMemory memory();

  /** Starts again, since the outlines that the tank remembers may be gone. */
  @Override
  default Chaser afterMapChange() {
    return of(settings());
  }

  @Override
  default int decidedIn() {
    return memory().decidedIn();
  }

  @Override
  default Arrival arrival() {
    return OutlineDriver.ARRIVAL;
  }
}
