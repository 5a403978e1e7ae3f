package org.sightline.behaviour;

import java.util.List;
import java.util.function.Predicate;
import org.sightline.geometry.Point;
import org.sightline.outline.Ring;
import org.sightline.world.Blocker;
import org.sightline.world.Rules;

/** Tests runs for an eight-way tank, for which a clear run counts only if it can be driven. */
record Scout(Turn turn, Rules rules, Predicate<Blocker> counts) {
  /** Legs are halved down to this many pixels, which an outline's own sides never need. */
  static final double FINEST = 0.25;

  /** Improved passes up a short cut that it could only drive as a jitter. */
  private static final double FINEST_SHORT_CUT = 12;

  /** A tested run and, if it will do, the ends of the eight-way runs that drive it. */
  record Way(Run run, List<Point> runs) {
    boolean isOpen() {
      return !runs.isEmpty();
    }

    /** Why not, to follow "no, ". */
    @Override
    public String toString() {
      return run.isClear()
          ? "it is too tight to drive in eight directions"
          : run + " is in the way";
    }
  }

  static Scout of(Turn turn, Rules rules) {
    return new Scout(turn, rules, blocker -> true);
  }

  /** The same, as if the ring's solid were the only one. */
  Scout seeingOnly(Ring ring) {
    return new Scout(turn, rules, blocker -> turn.outlines().isPartOf(ring.solid(), blocker));
  }

  Way to(Point from, Point to) {
    return drive(turn.run(from, to, counts));
  }

  Way to(Point from, Target target) {
    return drive(turn.run(from, target, counts));
  }

  private Way drive(Run run) {
    return new Way(
        run,
        run.isClear()
            ? leg(
                run.way().from(),
                run.way().to(),
                rules == Rules.CLASSIC ? FINEST : FINEST_SHORT_CUT)
            : List.of());
  }

  /** The runs for a leg, or none if it cannot be driven. */
  List<Point> leg(Point from, Point to, double finest) {
    return EightWays.fitting(from, to, finest, (a, b) -> turn.run(a, b, counts).isClear())
        .orElse(List.of());
  }
}
