package org.sightline.topic.circumnavigate.detour;

import java.util.List;
import java.util.function.Predicate;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.outline.MapOutlines;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.terrain.Blocker;

/** Tests runs for an eight-way tank, for which a clear run counts only if it can be driven. */
record ClearanceTester(AgentContext context, Rules rules, Predicate<Blocker> counts) {
  /** Legs are halved down to this many pixels, which an outline's own sides never need. */
  static final double FINEST = 0.25;

  /**
   * The repaired rules pass up a short cut that needs legs shorter than this, since it would be
   * driven as a jitter.
   */
  private static final double FINEST_SHORT_CUT = 12;

  /** A tested run and, if it can be driven, the ends of the eight-way runs that drive it. */
  record Verdict(ClearanceTest run, List<Point> runs) {
    boolean isOpen() {
      return !runs.isEmpty();
    }

    /** Says why the run cannot be driven, in words that follow "no, ". */
    @Override
    public String toString() {
      return run.isClear()
          ? "it is too tight to drive in eight directions"
          : run + " is in the way";
    }
  }

  static ClearanceTester of(AgentContext context, Rules rules) {
    return new ClearanceTester(context, rules, blocker -> true);
  }

  /** Returns a tester that sees only the ring's obstacle. */
  ClearanceTester seeingOnly(Ring ring) {
    return new ClearanceTester(
        context, rules, blocker -> MapOutlines.of(context).isPartOf(ring.groupId(), blocker));
  }

  Verdict to(Point from, Point to) {
    return drive(context.senses().testRun(from, to, counts));
  }

  Verdict to(Point from, Target target) {
    return drive(context.senses().testRun(from, target, counts));
  }

  private Verdict drive(ClearanceTest run) {
    return new Verdict(
        run,
        run.isClear()
            ? leg(
                run.way().from(),
                run.way().to(),
                rules == Rules.ORIGINAL ? FINEST : FINEST_SHORT_CUT)
            : List.of());
  }

  /** Returns the ends of the runs that drive a leg, or none if the leg cannot be driven. */
  List<Point> leg(Point from, Point to, double finest) {
    return EightWays.fitting(
            from, to, finest, (a, b) -> context.senses().testRun(a, b, counts).isClear())
        .orElse(List.of());
  }
}
