package org.sightline.topic.circumnavigate.detour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.detour.Detour.Corner;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.world.behaviour.Circumnavigate;

/**
 * The {@code repaired} rules: the original method, repaired so that it reaches whatever can be
 * reached.
 */
record RepairedCircumnavigation(Circumnavigate settings, DetourMemory memory)
    implements Circumnavigation {
  @Override
  public Chaser chase(AgentContext context, Target target) {
    OutlineDriver driver =
        new OutlineDriver(context, target, settings, memory, RepairedCircumnavigation::routesRound);
    // Even on its way round, the tank takes a clear run as soon as there is one.
    if (driver.hasToDecide() && !driver.takeClearRun()) {
      if (!driver.isGoingRound()) {
        driver.headForTarget();
      } else if (driver.isAtCorner() && driver.hasTargetMoved()) {
        driver.chooseSideAgain();
      }
    }
    if (driver.isHalted()) {
      driver.reportUnreachable();
    } else {
      driver.drive();
    }
    return new RepairedCircumnavigation(settings, driver.memory());
  }

  private static Optional<Detour.Routes> routesRound(Detour detour) {
    detour.trace();
    int a = detour.markA();
    // Marks that have led back to this ring once would do so for ever.
    int b = detour.wasMetBefore() ? Detour.NO_MARK : detour.markB(Detour.Sight.THIS_OBSTACLE);
    if (b == Detour.NO_MARK) {
      return detour.findExit().map(exit -> routesToExit(detour, a, exit));
    }
    int c = detour.markC(Detour.Sight.THIS_OBSTACLE);
    int d = detour.markD();
    List<Corner> counterClockwise = skipCorners(detour, detour.counterClockwise(a, b));
    List<Corner> clockwise = skipCorners(detour, detour.clockwise(d, c));
    return Optional.of(detour.sum(counterClockwise, clockwise, /* byMarks= */ true));
  }

  /** Where the marks are no help, both ways lead to one point of the ring. */
  private static Detour.Routes routesToExit(Detour detour, int a, Ring.Spot exit) {
    int before = detour.cornerBefore(exit);
    int d = detour.markD();
    List<Corner> counterClockwise =
        skipCorners(detour, detour.counterClockwise(a, before).leavingAt(exit));
    List<Corner> clockwise = skipCorners(detour, detour.clockwise(d, before + 1).leavingAt(exit));
    return detour.sum(counterClockwise, clockwise, /* byMarks= */ false);
  }

  /**
   * Any corner may be skipped, even a corner that was kept before. This pulls the way out of dead
   * ends.
   */
  private static List<Corner> skipCorners(Detour detour, Detour.Way way) {
    detour.beginSkipping(way.side(), "corner");
    List<Corner> kept = new ArrayList<>();
    for (Corner next : way.corners()) {
      while (kept.size() > 1 && detour.canSkipLast(kept, next)) {
        kept.remove(kept.size() - 1);
      }
      kept.add(next);
    }
    return kept;
  }
}
