package org.sightline.behaviour;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.outline.Outlines;
import org.sightline.outline.Ring;
import org.sightline.outline.Solid;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.Circumnavigate;
import org.sightline.world.Direction;
import org.sightline.world.Rules;

/**
 * {@code circumnavigate}: heads for the target and, on meeting an outline, goes round it the
 * shorter way. It knows only the solids that it has met.
 *
 * @param targetWas where the target was in the last frame
 * @param met the rings that it has met since the target last moved
 */
public record Circumnavigation(
    Circumnavigate settings,
    @Nullable Errand errand,
    @Nullable Point targetWas,
    List<Ring> met,
    int decidedIn)
    implements Chaser {
  private static final Listing CODE = new Listing("circumnavigate");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  public static final Line CLEAR =
      CODE.step(
          "if there is a clear run to it: take that",
          "There is a clear run to {1}, so it heads straight there.");
  public static final Line NOT_CLEAR = CODE.or("No clear run to {1}: {2}.");
  private static final Line NEXT_LEG =
      CODE.step(
          "else if going round: on to the next corner", "The next leg goes to {0}, driven as {1}.");
  private static final Line LEAVE =
      CODE.or("That was the last corner, so it leaves the outline of {0}.");
  private static final Line STEP_OUT =
      CODE.or("It stands inside the outline of {0}, so it first drives to the nearest point, {1}.");
  private static final Line CHASE =
      CODE.step("else head for the target regardless", "Head for {0}, and watch for outlines.");
  public static final Line MEET =
      CODE.text("  if the next move would enter an outline")
          .step(
              "    find the way round it",
              "The next move would enter the outline of {1} at {0}, so it looks for the way"
                  + " round.");
  private static final Line RETHINK =
      CODE.or("The target has moved, so it looks at the way round {1} again.");
  private static final Line STUCK =
      CODE.step(
          "    if there is none: say so",
          "Stuck: no corner of the outline that it met has a clear run to {1}, so B and C do not"
              + " exist, and the classic method has no other rule.");
  private static final Line SHUT_OFF =
      CODE.or(
          "{1} is unreachable: the outline of {0} is a closed ring with the tank on one side and"
              + " {1} on the other.");
  private static final Line GAP_CLOSED =
      CODE.or(
          "{1} is unreachable for this tank: there is a gap, but it is under {2~} px wide, so the"
              + " outlines on its two sides close it.");
  private static final Line DRIVE =
      CODE.step("drive in one of eight directions", "Drive {0~} px {1}, toward {2}.");

  /** A moving target is aimed at afresh once it has gone this far, or a quarter of its distance. */
  private static final double DRIFT = 8;

  static Circumnavigation of(Circumnavigate settings) {
    return new Circumnavigation(settings, null, null, List.of(), 0);
  }

  /** The errand of a mind that has chosen a side and not yet left the outline. */
  public static Optional<Errand> rounding(Mind mind) {
    return mind.chasing()
        .flatMap(
            chaser ->
                chaser instanceof Circumnavigation round
                    ? Optional.ofNullable(round.errand)
                    : Optional.empty())
        .filter(errand -> errand.side() != null);
  }

  @Override
  public Chaser chase(Turn turn, Target target) {
    boolean still = target.at().equals(targetWas);
    Circumnavigation mind =
        new Circumnavigation(settings, errand, target.at(), still ? met : List.of(), decidedIn);
    Errand old = errand;
    if (old == null || isOutdated(old, turn, target, still)) {
      mind = mind.reconsider(turn, target, old, true);
    } else if (old.kind() != Errand.Kind.HALT
        && (old.kind() != Errand.Kind.APPROACH || old.runs().isEmpty())) {
      mind = mind.reconsider(turn, target, old, false);
    }
    return mind.act(turn, target);
  }

  private static boolean isOutdated(Errand errand, Turn turn, Target target, boolean still) {
    double drift = errand.aimedAt().distanceTo(target.at());
    return drift > 0 && (still || drift > Math.max(DRIFT, turn.at().distanceTo(target.at()) / 4));
  }

  /** Decides what this frame's move is part of. */
  private Circumnavigation reconsider(
      Turn turn, Target target, @Nullable Errand old, boolean outdated) {
    Scout scout = Scout.of(turn, settings.rules());
    boolean rounding =
        old != null
            && old.kind() == Errand.Kind.ROUND
            && !(old.runs().isEmpty() && old.corners().isEmpty());
    if (!rounding || isImproved()) {
      Scout.Way way = scout.to(turn.at(), target);
      turn.step(way.isOpen() ? CLEAR : NOT_CLEAR, way.run(), target.id(), way);
      if (way.isOpen()) {
        return with(Errand.of(Errand.Kind.APPROACH, target, way.runs(), null));
      }
    }
    Ring ring = old == null ? null : old.ring();
    if (old == null || ring == null || old.kind() == Errand.Kind.CHASE) {
      boolean carriesOn =
          old != null && old.kind() == Errand.Kind.CHASE && !outdated && !old.runs().isEmpty();
      return carriesOn ? watch(turn, target) : setOut(turn, target);
    }
    if (old.kind() == Errand.Kind.HALT) {
      return ring.cutsOff(target.at())
          ? meet(turn, target, ring.nearest(turn.at()), RETHINK, null)
          : setOut(turn, target);
    }
    if (!rounding) {
      return leave(turn, target, old, ring);
    }
    boolean atCorner = old.runs().isEmpty();
    return atCorner && outdated && isImproved()
        ? meet(turn, target, ring.nearest(turn.at()), RETHINK, old.side())
        : this;
  }

  /** From a mark, the way on is known to clear this solid, so only others can stop it. */
  private Circumnavigation leave(Turn turn, Target target, Errand old, Ring ring) {
    turn.step(LEAVE, ring);
    List<Point> runs =
        old.byMarks()
            ? Scout.of(turn, settings.rules()).seeingOnly(ring).to(turn.at(), target).runs()
            : List.of();
    return runs.isEmpty()
        ? setOut(turn, target)
        : with(Errand.of(Errand.Kind.CHASE, target, runs, ring)).watch(turn, target);
  }

  private Circumnavigation setOut(Turn turn, Target target) {
    Solid around = turn.outlines().around(turn.at()).orElse(null);
    if (around == null) {
      turn.step(CHASE, target.id());
      return with(Errand.of(Errand.Kind.CHASE, target, blindRuns(turn.at(), target), null))
          .watch(turn, target);
    }
    Scout scout = Scout.of(turn, Rules.CLASSIC);
    Ring.Spot edge =
        WayOut.of(around, turn.at(), point -> scout.to(turn.at(), point).isOpen()).orElse(null);
    if (edge == null) {
      return with(Errand.of(Errand.Kind.HALT, target, List.of(), null));
    }
    if (turn.entry(edge.at(), blindRuns(edge.at(), target).get(0), Outlines.NO_SOLID).isPresent()) {
      return meet(turn, target, edge, MEET, null);
    }
    turn.step(STEP_OUT, edge.ring(), edge.at());
    return with(
        new Errand(
            Errand.Kind.ROUND,
            target.at(),
            List.of(),
            List.of(edge.at()),
            edge.ring(),
            null,
            false));
  }

  /** Straight first, which saves the diagonal for any detour. Both runs only bring it nearer. */
  private static List<Point> blindRuns(Point from, Target target) {
    return EightWays.runs(from, target.at(), /* diagonalFirst= */ false);
  }

  private Circumnavigation watch(Turn turn, Target target) {
    Errand chase = requireNonNull(errand);
    Ring left = chase.ring();
    return turn.entry(
            turn.at(), chase.runs().get(0), left == null ? Outlines.NO_SOLID : left.solid())
        .map(contact -> meet(turn, target, contact, MEET, null))
        .orElse(this);
  }

  private Circumnavigation meet(
      Turn turn, Target target, Ring.Spot contact, Line line, @Nullable Side underWay) {
    Ring ring = contact.ring();
    turn.step(line, contact.at(), ring);
    Errand round =
        turn.inside(
            () ->
                new Detour(turn, target, contact, settings.rules())
                    .find(met.contains(ring))
                    .map(
                        routes -> {
                          Side side =
                              SideChoice.choose(turn, ring, routes, settings.detour(), underWay);
                          List<Point> points = routes.on(side).points();
                          return new Errand(
                              Errand.Kind.ROUND,
                              target.at(),
                              List.of(),
                              points.subList(1, points.size() - 1),
                              ring,
                              side,
                              routes.byMarks());
                        })
                    .orElse(Errand.of(Errand.Kind.HALT, target, List.of(), ring)));
    return new Circumnavigation(
        settings,
        round,
        targetWas,
        Stream.concat(met.stream(), Stream.of(ring)).distinct().toList(),
        turn.frame());
  }

  private Circumnavigation act(Turn turn, Target target) {
    Errand now = requireNonNull(errand);
    if (now.kind() == Errand.Kind.HALT) {
      halt(turn, target, now.ring());
      return this;
    }
    if (now.runs().isEmpty()) {
      Point corner = now.corners().get(0);
      now = now.nextLeg(Scout.of(turn, settings.rules()));
      turn.step(NEXT_LEG, corner, Narration.count(now.runs().size(), "run"));
    }
    Point end = now.runs().get(0);
    if (turn.at().distanceTo(end) > 1e-6) {
      turn.face(Math.rint(turn.at().bearingTo(end) / 45) * 45);
    }
    Run move = turn.move(turn.at().toward(end, turn.tank().speed()));
    turn.step(DRIVE, move.way().length(), Direction.facing(turn.heading()), end);
    return with(turn.at().equals(end) ? now.nextRun() : now);
  }

  private void halt(Turn turn, Target target, @Nullable Ring ring) {
    turn.report(isImproved() || ring == null ? Status.UNREACHABLE : Status.STUCK);
    if (turn.recorder().isOn()) {
      Line why =
          ring != null && !isImproved() ? STUCK : turn.hasGapTo(target) ? GAP_CLOSED : SHUT_OFF;
      turn.step(
          why,
          ring == null ? "a solid" : ring,
          target.id(),
          2 * (turn.radius() + Outlines.CLEARANCE));
    }
  }

  private boolean isImproved() {
    return settings.rules() == Rules.IMPROVED;
  }

  private Circumnavigation with(Errand next) {
    return new Circumnavigation(settings, next, targetWas, met, decidedIn);
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }
}
