package org.sightline.topic.circumnavigate.detour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.detour.Detour.Corner;
import org.sightline.world.behaviour.Circumnavigate;

/**
 * The {@code original} rules, with their faults: they can get stuck, and can go a long way round.
 */
record OriginalCircumnavigation(Circumnavigate settings, DetourMemory memory)
    implements Circumnavigation {
  @Override
  public Chaser chase(AgentContext context, Target target) {
    OutlineDriver driver =
        new OutlineDriver(context, target, settings, memory, OriginalCircumnavigation::routesRound);
    // Once the tank is on the outline, it looks at nothing until the last corner.
    if (driver.hasToDecide() && !driver.isGoingRound() && !driver.takeClearRun()) {
      driver.headForTarget();
    }
    if (driver.isHaltedAtRing()) {
      driver.reportStuck();
    } else if (driver.isHalted()) {
      driver.reportUnreachable();
    } else {
      driver.drive();
    }
    return new OriginalCircumnavigation(settings, driver.memory());
  }

  private static Optional<Detour.Routes> routesRound(Detour detour) {
    detour.trace();
    int a = detour.markA();
    int b = detour.markB(Detour.Sight.ALL_OBSTACLES);
    if (b == Detour.NO_MARK) {
      return Optional.empty();
    }
    int c = detour.markC(Detour.Sight.ALL_OBSTACLES);
    int d = detour.markD();
    List<Corner> counterClockwise = skipCorners(detour, detour.counterClockwise(a, b));
    List<Corner> clockwise = skipCorners(detour, detour.clockwise(d, c));
    return Optional.of(detour.sum(counterClockwise, clockwise, /* byMarks= */ true));
  }

  /** Only inside corners may be skipped, and each is tested once. */
  private static List<Corner> skipCorners(Detour detour, Detour.Way way) {
    detour.beginSkipping(way.side(), "inside corner");
    List<Corner> kept = new ArrayList<>();
    for (Corner next : way.corners()) {
      int last = kept.size() - 1;
      if (last > 0 && kept.get(last).inside() && detour.canSkipLast(kept, next)) {
        kept.remove(last);
      }
      kept.add(next);
    }
    return kept;
  }
}
