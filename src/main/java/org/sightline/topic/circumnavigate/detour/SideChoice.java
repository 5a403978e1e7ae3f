package org.sightline.topic.circumnavigate.detour;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.TankSenses;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.Line;
import org.sightline.trace.Step;

/** Picks a way round: the shorter, unless the squad or an earlier choice speaks for the other. */
public final class SideChoice {
  private static final Line SHORTER =
      Detour.CODE.step(
          "   take the shorter, or split the squad", "Go {0}: {1} px is shorter than {2} px{3}.");
  public static final Line TIE =
      Detour.CODE.or("Go {0}: both ways are {1} px, and a tie goes clockwise{3}.");
  private static final Line TEAMMATE =
      Detour.CODE.or(
          "Go {0}, though {1} px is longer than {2} px: fewer of its squad took this side{3}, and"
              + " the way is at most {4!} times as long.");
  private static final Line DETOUR =
      Detour.CODE.or(
          "Go {0}, with its squad{3}: the other way, {2}, is more than {4!} times this one, {1}.");
  private static final Line COMMITTED =
      Detour.CODE.or(
          "Keep going {0}, though the target has moved: the other way, {2}, is not a third shorter"
              + " than this one, {1}.");

  /** Lengths nearer than this are equal but for rounding. */
  private static final double EQUAL = 1e-6;

  /**
   * A tank turns back only for a way that is at most this share of its own, so it never dithers.
   */
  private static final double WORTH_TURNING_BACK = 2.0 / 3;

  /** Why a side was chosen. The spellings are part of the JSON output. */
  enum Reason {
    SHORTER,
    TEAMMATE,
    DETOUR,
    COMMITTED
  }

  private SideChoice() {}

  /** Whether this is the step at which a side is taken, for whatever reason. */
  public static boolean isMadeIn(Step step) {
    return step.line().row() == SHORTER.row() && step.line().listing().equals(SHORTER.listing());
  }

  /**
   * Chooses a side and announces it. {@code underWay} is the present side of a tank that is
   * choosing again partway round.
   */
  static Side choose(
      AgentContext context,
      Ring ring,
      Detour.Routes routes,
      double detour,
      @Nullable Side underWay) {
    double clockwise = routes.clockwise().length();
    double counter = routes.counterClockwise().length();
    Side shorter = clockwise <= counter + EQUAL ? Side.CLOCKWISE : Side.COUNTER_CLOCKWISE;
    double least = routes.on(shorter).length();
    double most = routes.on(shorter.other()).length();
    List<String> onShorter = mates(context.senses(), ring, shorter);
    List<String> onLonger = mates(context.senses(), ring, shorter.other());

    Reason reason = Reason.SHORTER;
    if (underWay != null) {
      reason =
          underWay != shorter && least > WORTH_TURNING_BACK * most
              ? Reason.COMMITTED
              : Reason.SHORTER;
    } else if (onLonger.size() < onShorter.size()) {
      reason = most <= detour * least ? Reason.TEAMMATE : Reason.DETOUR;
    }
    Side side = reason == Reason.TEAMMATE || reason == Reason.COMMITTED ? shorter.other() : shorter;

    context
        .log()
        .emit(
            context
                .log()
                .event(EventType.SIDE_CHOSEN)
                .with("side", side)
                .with("clockwise", clockwise)
                .with("counterClockwise", counter)
                .with("reason", reason));
    Line line =
        switch (reason) {
          case SHORTER -> most - least <= EQUAL ? TIE : SHORTER;
          case TEAMMATE -> TEAMMATE;
          case DETOUR -> DETOUR;
          case COMMITTED -> COMMITTED;
        };
    String squad =
        onShorter.isEmpty() && onLonger.isEmpty()
            ? ""
            : " ("
                + shorter
                + ": "
                + names(onShorter)
                + "; "
                + shorter.other()
                + ": "
                + names(onLonger)
                + ")";
    context.step(
        line, side, routes.on(side).length(), routes.on(side.other()).length(), squad, detour);
    return side;
  }

  private static List<String> mates(TankSenses senses, Ring ring, Side side) {
    return senses
        .squadMates()
        .filter(
            mate ->
                Circumnavigation.rounding(mate.controller())
                    .filter(
                        state ->
                            state.side() == side
                                && requireNonNull(state.ring()).groupId() == ring.groupId())
                    .isPresent())
        .map(mate -> mate.tank().id())
        .toList();
  }

  private static String names(List<String> ids) {
    if (ids.isEmpty()) {
      return "none";
    }
    return ids.size() > 2 ? ids.size() + " tanks" : String.join(", ", ids);
  }
}
