package org.sightline.topic.circumnavigate.detour;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.outline.MapOutlines;
import org.sightline.topic.circumnavigate.outline.ObstacleGroup;
import org.sightline.topic.circumnavigate.outline.Outlines;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.Direction;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Rules;

/**
 * One frame of a circumnavigating tank: the moves that the original and the repaired rules share.
 */
public final class OutlineDriver {
  private static final Listing CODE = new Listing("circumnavigate");
  static final Arrival ARRIVAL = Arrival.in(CODE);
  public static final Line CLEAR =
      CODE.step(
          "if there is a clear run to it: take that",
          "There is a clear run to {1}, so it heads straight there.");
  public static final Line NOT_CLEAR = CODE.or("No clear run to {1}: {2}.");
  private static final Line NEXT_LEG =
      CODE.step(
          "else if on an outline: to the next corner", "The next leg goes to {0}, driven as {1}.");
  private static final Line ONWARD =
      CODE.or("Other bodies have put it off its line, so it drives straight on to {0}.");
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
              + " exist, and the original rules have no next step.");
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

  /**
   * The rules' way of finding both routes round a ring. It finds none if they know of no way on.
   */
  interface RouteFinder {
    Optional<Detour.Routes> find(Detour detour);
  }

  private final AgentContext context;
  private final Target target;
  private final Circumnavigate settings;
  private final ClearanceTester tester;
  private final RouteFinder finder;
  private final boolean targetMoved;
  private DetourState state;
  private List<Ring> met;
  private List<Detour.Corner> stops;
  private int decidedIn;

  OutlineDriver(
      AgentContext context,
      Target target,
      Circumnavigate settings,
      DetourMemory memory,
      RouteFinder finder) {
    this.context = context;
    this.target = target;
    this.settings = settings;
    this.finder = finder;
    tester = ClearanceTester.of(context, settings.rules());
    boolean still = target.at().equals(memory.targetWas());
    state =
        Objects.requireNonNullElse(
            memory.state(), DetourState.of(DetourState.Kind.CHASE, target, List.of(), null));
    met = still ? memory.met() : List.of();
    stops = memory.stops();
    decidedIn = memory.decidedIn();
    double drift = state.aimedAt().distanceTo(target.at());
    targetMoved =
        drift > 0 && (still || drift > Math.max(DRIFT, context.at().distanceTo(target.at()) / 4));
  }

  DetourMemory memory() {
    return new DetourMemory(state, target.at(), met, stops, decidedIn);
  }

  /** Whether the target has gone far enough from where it was aimed at to matter. */
  boolean hasTargetMoved() {
    return targetMoved;
  }

  /**
   * Whether there is anything to decide. A tank that is halted or on a clear run goes on so until
   * the target moves or the tank is jostled.
   */
  boolean hasToDecide() {
    boolean onClearRun = state.kind() == DetourState.Kind.APPROACH && !state.runs().isEmpty();
    return targetMoved || context.vehicle().wasJostled() || !(isHalted() || onClearRun);
  }

  boolean isGoingRound() {
    return state.kind() == DetourState.Kind.ROUND
        && !(state.runs().isEmpty() && state.corners().isEmpty());
  }

  boolean isAtCorner() {
    return state.runs().isEmpty();
  }

  boolean isHalted() {
    return state.kind() == DetourState.Kind.HALT;
  }

  /** Whether the tank halted at a ring that it met, and not deep inside an outline. */
  boolean isHaltedAtRing() {
    return isHalted() && state.ring() != null;
  }

  /** Takes the clear run to the target if there is one, and returns whether there is. */
  boolean takeClearRun() {
    ClearanceTester.Verdict way = tester.to(context.at(), target);
    context.step(way.isOpen() ? CLEAR : NOT_CLEAR, way.run(), target.id(), way);
    if (way.isOpen()) {
      // Among bodies, the bend between two eight-way runs may be just where it cannot go.
      List<Point> runs =
          context.vehicle().wasJostled() ? List.of(way.run().way().to()) : way.runs();
      state = DetourState.of(DetourState.Kind.APPROACH, target, runs, null);
    }
    return way.isOpen();
  }

  /** Goes toward the target though the run is not clear, and round any outline that it meets. */
  void headForTarget() {
    Ring ring = state.ring();
    if (state.kind() == DetourState.Kind.CHASE && !targetMoved && !state.runs().isEmpty()) {
      watchForOutline();
    } else if (state.kind() == DetourState.Kind.ROUND && ring != null) {
      leave(ring);
    } else if (isHalted() && ring != null && ring.cutsOff(target.at())) {
      chooseSideAgain();
    } else {
      setOut();
    }
  }

  /** Looks again, from where the tank is, at the ways round the ring that it is on. */
  void chooseSideAgain() {
    goRound(requireNonNull(state.ring()).nearest(context.at()), RETHINK, state.side());
  }

  /**
   * Leaves a ring. From a mark, the way on is known to clear this obstacle, so only other obstacles
   * can stop the tank.
   */
  private void leave(Ring ring) {
    context.step(LEAVE, ring);
    List<Point> runs =
        state.byMarks() ? tester.seeingOnly(ring).to(context.at(), target).runs() : List.of();
    if (runs.isEmpty()) {
      setOut();
    } else {
      state = DetourState.of(DetourState.Kind.CHASE, target, runs, ring);
      watchForOutline();
    }
  }

  private void setOut() {
    ObstacleGroup around = MapOutlines.of(context).around(context.at()).orElse(null);
    if (around == null) {
      context.step(CHASE, target.id());
      state = DetourState.of(DetourState.Kind.CHASE, target, blindRuns(context.at()), null);
      watchForOutline();
    } else {
      stepOutOf(around);
    }
  }

  private void stepOutOf(ObstacleGroup around) {
    // No way out is too fiddly to take, whichever the rules.
    ClearanceTester finest = ClearanceTester.of(context, Rules.ORIGINAL);
    Ring.Spot edge =
        WayOut.of(around, context.at(), point -> finest.to(context.at(), point).isOpen())
            .orElse(null);
    if (edge == null) {
      state = DetourState.of(DetourState.Kind.HALT, target, List.of(), null);
    } else if (MapOutlines.entry(context, edge.at(), blindRuns(edge.at()).get(0), Outlines.NO_GROUP)
        .isPresent()) {
      goRound(edge, MEET, null);
    } else {
      context.step(STEP_OUT, edge.ring(), edge.at());
      state = DetourState.round(target, List.of(edge.at()), edge.ring(), null, false);
    }
  }

  /**
   * Returns untested runs to the target. The straight run comes first, which saves the diagonal for
   * any detour.
   */
  private List<Point> blindRuns(Point from) {
    return EightWays.runs(from, target.at(), /* diagonalFirst= */ false);
  }

  private void watchForOutline() {
    Ring left = state.ring();
    MapOutlines.entry(
            context,
            context.at(),
            state.runs().get(0),
            left == null ? Outlines.NO_GROUP : left.groupId())
        .ifPresent(contact -> goRound(contact, MEET, null));
  }

  private void goRound(Ring.Spot contact, Line line, @Nullable Side underWay) {
    Ring ring = contact.ring();
    context.step(line, contact.at(), ring);
    Detour detour = new Detour(context, target, contact, tester, met.contains(ring));
    state =
        context
            .log()
            .inside(
                () ->
                    finder
                        .find(detour)
                        .map(routes -> chooseSide(ring, routes, underWay))
                        .orElse(DetourState.of(DetourState.Kind.HALT, target, List.of(), ring)));
    met = Stream.concat(met.stream(), Stream.of(ring)).distinct().toList();
    decidedIn = context.frame();
  }

  private DetourState chooseSide(Ring ring, Detour.Routes routes, @Nullable Side underWay) {
    Side side = SideChoice.choose(context, ring, routes, settings.detour(), underWay);
    List<Point> points = routes.on(side).points();
    stops = routes.on(side).stops();
    return DetourState.round(
        target, points.subList(1, points.size() - 1), ring, side, routes.byMarks());
  }

  void drive() {
    // A tank that was pushed past a corner must not turn back for it, into those behind.
    if (context.vehicle().wasJostled()
        && !state.corners().isEmpty()
        && context.senses().testRunTo(state.corners().get(0)).isClear()) {
      context.step(ONWARD, nameOf(state.corners().get(0)));
      state = state.straightToNextCorner();
    }
    if (state.runs().isEmpty()) {
      Point corner = state.corners().get(0);
      state = state.nextLeg(tester);
      context.step(NEXT_LEG, nameOf(corner), Narration.count(state.runs().size(), "run"));
    }
    Point end = state.runs().get(0);
    if (context.at().distanceTo(end) > 1e-6) {
      context.face(Math.rint(context.at().bearingTo(end) / 45) * 45);
    }
    ClearanceTest move = context.move(context.at().toward(end, context.tank().speed()));
    if (context.log().status() != Status.STUCK) {
      context.step(DRIVE, move.way().length(), Direction.facing(context.heading()), nameOf(end));
    }
    // Another body may stand on a corner, but there is no point to go on to after the target.
    boolean isLast = state.kind() != DetourState.Kind.ROUND && state.runs().size() == 1;
    if (isLast ? context.at().equals(end) : context.vehicle().hasReached(end)) {
      state = state.nextRun();
    }
  }

  /**
   * Returns a point as the narration calls it: a corner of the way chosen by its number, and any
   * other by its position.
   */
  private Object nameOf(Point point) {
    if (state.side() != null && context.log().recorder().isOn()) {
      for (Detour.Corner stop : stops) {
        if (stop.at().equals(point)) {
          return stop;
        }
      }
    }
    return point;
  }

  void reportStuck() {
    context.report(Status.STUCK);
    explainHalt(STUCK);
  }

  void reportUnreachable() {
    context.report(Status.UNREACHABLE);
    if (context.log().recorder().isOn()) {
      explainHalt(MapOutlines.hasGapTo(context, target) ? GAP_CLOSED : SHUT_OFF);
    }
  }

  private void explainHalt(Line why) {
    Ring ring = state.ring();
    context.step(
        why,
        ring == null ? "an obstacle" : ring,
        target.id(),
        2 * (context.radius() + Outlines.CLEARANCE));
  }
}
