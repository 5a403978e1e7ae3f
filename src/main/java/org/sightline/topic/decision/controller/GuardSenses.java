package org.sightline.topic.decision.controller;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.vision.Look;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.PositionUnit;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.terrain.Obstacles;

/** A guard's senses: range, cone and sight line, told as steps. */
public record GuardSenses(
    Line inRange,
    Line outOfRange,
    Line nobody,
    Line inCone,
    Line outsideCone,
    Line noticed,
    Line throughWalls,
    Line hidden) {

  public static GuardSenses in(Listing code) {
    return in(code, "then alert all");
  }

  /**
   * Adds the rows to a listing. The last row ends with {@code then}, which says what the tank does
   * on noticing a player.
   */
  public static GuardSenses in(Listing code, String then) {
    return new GuardSenses(
        code.text("for each player, nearest first").step("  is it within range?", "{1}."),
        code.or("{1} is {2~} px away, beyond the range of {3~}."),
        code.or("There is no player to look for."),
        code.step("  is it in the cone, or near?", "{1}; {2}."),
        code.or("{1}; but {2}."),
        code.step(
            "  is there a sight line? " + then, "{1}; {2}; and nothing is in the way: noticed."),
        code.or("{1}; {2}; and this guard sees through walls: noticed."),
        code.or("{1}; {2}; but {3} is in the way."));
  }

  /** Tests each player until one is noticed. A guard that was calm announces that. */
  public Optional<Target> look(AgentContext context, Guard guard, boolean calm) {
    List<Target> players =
        context.senses().players().filter(player -> guard.looksFor(player.id())).toList();
    if (players.isEmpty()) {
      context.step(nobody);
    }
    for (Target player : players) {
      Look look =
          Look.at(
              context.obstacles(),
              guard,
              context.at(),
              context.heading(),
              player.at(),
              player.radius());
      if (context.log().recorder().isOn()) {
        tellRangeAndCone(context, guard, player, look);
      }
      if (look.result() == Look.Result.NOTICED && calm) {
        context.log().emit(context.log().event(EventType.ALERTED).with("by", context.tank().id()));
      }
      if (look.result() == Look.Result.NOTICED || look.result() == Look.Result.HIDDEN) {
        context.senses().countLine();
        if (context.log().recorder().isOn()) {
          Line seen = guard.throughWalls() ? throughWalls : noticed;
          context.step(
              look.blocker() == null ? seen : hidden,
              look,
              range(guard, player, look),
              cone(guard, look),
              inTheWay(context.vehicle().unit(), look));
        }
      }
      if (look.result() == Look.Result.NOTICED) {
        return Optional.of(player);
      }
    }
    return Optional.empty();
  }

  /** Returns why a player is or is not noticed, as one clause. */
  public static String reason(
      PositionUnit unit,
      Obstacles obstacles,
      Guard guard,
      Point eye,
      double heading,
      Target player) {
    Look look = Look.at(obstacles, guard, eye, heading, player.at(), player.radius());
    return switch (look.result()) {
      case OUT_OF_RANGE ->
          player.id()
              + " is "
              + Narration.rough(look.distance())
              + " px away, beyond the range of "
              + Narration.rough(guard.range());
      case OUTSIDE_CONE -> range(guard, player, look) + ", but " + cone(guard, look);
      case HIDDEN ->
          range(guard, player, look) + ", but " + inTheWay(unit, look) + " is in the way";
      case NOTICED -> range(guard, player, look) + ", in the cone and in sight";
    };
  }

  private static String inTheWay(PositionUnit unit, Look look) {
    return Optional.ofNullable(look.blocker()).map(unit::name).orElse("nothing");
  }

  private void tellRangeAndCone(AgentContext context, Guard guard, Target player, Look look) {
    if (look.result() == Look.Result.OUT_OF_RANGE) {
      context.step(outOfRange, look, player.id(), look.distance(), guard.range());
      return;
    }
    context.step(inRange, look, range(guard, player, look));
    context.step(
        look.result() == Look.Result.OUTSIDE_CONE ? outsideCone : inCone,
        look,
        range(guard, player, look),
        cone(guard, look));
  }

  private static String range(Guard guard, Target player, Look look) {
    return player.id()
        + " is "
        + Narration.rough(look.distance())
        + " px away, within "
        + Narration.rough(guard.range());
  }

  private static String cone(Guard guard, Look look) {
    String off = Narration.rough(look.off()) + "° off the heading, ";
    boolean passed = look.result() != Look.Result.OUTSIDE_CONE;
    if (look.distance() <= guard.near() && look.off() > guard.cone()) {
      return off + "which does not matter within " + Narration.rough(guard.near()) + " px";
    }
    if (guard.cone() == 0) {
      return "the line straight ahead " + (passed ? "touches" : "misses") + " its body";
    }
    return off + (passed ? "within " : "outside ") + Narration.rough(guard.cone()) + "°";
  }
}
