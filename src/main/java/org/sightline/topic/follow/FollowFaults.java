package org.sightline.topic.follow;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.segments.MethodResult;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.FollowPath;

/**
 * Names what the original follower gets wrong, by comparing its choices with the order in which the
 * path was painted. It only watches: nothing here changes what the tank does.
 */
final class FollowFaults {
  /** A new target, {@code places} along the path from the tile at index {@code from}. */
  record Move(FollowedPath followed, int from, int direction, int places) {
    int to() {
      return Math.floorMod(from + places, followed.tiles().size());
    }

    Cell tile(int offset) {
      return followed.at(from + offset).orElseThrow();
    }

    /** Whether the path runs straight from the old target to the new one. */
    boolean isStraight() {
      Segment way = new Segment(point(tile(0)), point(tile(places)));
      return IntStream.range(1, Math.abs(places))
          .allMatch(i -> way.distanceTo(point(tile(i * Integer.signum(places)))) < 1e-9);
    }

    int newDirection() {
      return isStraight() ? Integer.signum(places) : 0;
    }

    private static Point point(Cell cell) {
      return new Point(cell.x(), cell.y());
    }
  }

  private final Line turnedBack;
  private final Line skipped;
  private final Line skippedUnderBody;
  private final Line jumped;
  private final Line gap;
  private final Line spinning;
  private final Line lostHit;
  private final Line falseHit;

  FollowFaults(Listing code) {
    turnedBack =
        code.step(
            "(a fault of these rules)",
            "Fault: it turns back at a left-hand bend. The path goes on to {0}, but the clockwise"
                + " sweep meets {1}, behind it, first.");
    skipped =
        code.or(
            "Fault: it skips {0}. The scan goes row by row from the top left, so heading west or"
                + " north it finds the farther tile, {1}, first.");
    skippedUnderBody =
        code.or("Fault: it skips {0}, which its wide body already touches, and goes for {1}.");
    jumped =
        code.or(
            "Fault: it jumps from {0} to {1}, {2} away along the path, because the probe reaches"
                + " across to another leg.");
    gap =
        code.or(
            "Fault: it cannot cross the gap. The next tile, {0}, begins {1~} px from the tank's"
                + " centre and the probe ends at {2~}, so it goes back.");
    spinning =
        code.or(
            "Fault: it spins on {0}. A full turn has found no other tile, and it has no rule but to"
                + " keep turning.");
    lostHit = code.or("Fault: the probe does touch {0}, but {1}");
    falseHit = code.or("Fault: the probe does not touch {0}, but {1}");
  }

  /**
   * Names the faults of a frame that found no tile, and returns the last, or else the one given.
   */
  @Nullable Fault ofSweep(AgentContext context, double sweptBefore, @Nullable Fault fault) {
    if (sweptBefore < 360 && sweptBefore + context.tank().turnRate() >= 360) {
      Cell here = context.scenario().cellAt(context.at());
      return name(context, Fault.Kind.SPINNING, here, spinning, here);
    }
    return fault;
  }

  /** The same for a frame that found a new target. */
  @Nullable Fault ofMove(
      AgentContext context, Move move, FollowPath settings, @Nullable Fault last) {
    Fault fault = last;
    Cell here = move.tile(0);
    Cell target = move.tile(move.places());
    if (!move.isStraight()) {
      return name(
          context,
          Fault.Kind.JUMPED,
          here,
          jumped,
          here,
          target,
          Narration.count(Math.abs(move.places()), "tile"));
    }
    if (Math.abs(move.places()) > 1) {
      Cell passed = move.tile(Integer.signum(move.places()));
      fault =
          name(
              context,
              Fault.Kind.SKIPPED,
              passed,
              distance(context, passed) <= context.radius() ? skippedUnderBody : skipped,
              passed,
              target);
    }
    Cell next = move.followed().at(move.from() + move.direction()).orElse(null);
    if (next == null || move.places() * move.direction() >= 0) {
      return fault;
    }
    double reach = context.radius() + settings.sight();
    if (distance(context, next) > reach) {
      return name(context, Fault.Kind.GAP, here, gap, next, distance(context, next), reach);
    }
    boolean leftBend =
        new Segment(Move.point(target), Move.point(here)).sideOf(Move.point(next)) < 0;
    return leftBend ? name(context, Fault.Kind.TURNED_BACK, here, turnedBack, next, target) : fault;
  }

  /** The same for a scan, before the tank has turned away from what it tested. */
  @Nullable Fault ofTests(AgentContext context, List<ProbeTest> tests, @Nullable Fault last) {
    return tests.stream()
        .filter(ProbeTest::isWrong)
        .findFirst()
        .map(
            test ->
                name(
                    context,
                    test.hit() ? Fault.Kind.FALSE_HIT : Fault.Kind.LOST_HIT,
                    test.tile(),
                    test.hit() ? falseHit : lostHit,
                    test,
                    MethodResult.of(test.inLab(), test.method()).fault("the probe").orElseThrow()))
        .orElse(last);
  }

  private static double distance(AgentContext context, Cell tile) {
    return context.scenario().boxOf(tile).distanceTo(context.at());
  }

  private static Fault name(
      AgentContext context, Fault.Kind kind, Cell tile, Line line, Object... facts) {
    context.log().emit(context.log().event(EventType.FAULT).with("kind", kind).with("tile", tile));
    context.step(line, facts);
    return new Fault(kind, tile, context.frame());
  }
}
