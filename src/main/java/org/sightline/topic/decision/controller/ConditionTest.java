package org.sightline.topic.decision.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Narration;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.setting.Settings;

/**
 * Tests conditions for one tank in one frame.
 *
 * @param here for how many frames the tank has been in the state or node
 * @param where the name of that state or node, for the narration
 * @param told a listener for each part of a compound condition, as the part is tested
 */
record ConditionTest(
    AgentContext context,
    DecisionBehaviour settings,
    Awareness awareness,
    int here,
    String where,
    BiConsumer<Condition, Finding> told) {

  Finding of(Condition condition) {
    return switch (condition.type()) {
      case SEES_PLAYER -> seesPlayer();
      case SQUAD_ALERTED -> Finding.ofAlarm(context);
      case ARRIVED ->
          context.log().lastStatus().isSuccess()
              ? new Finding(true, "it arrived in the last frame")
              : new Finding(false, "it has not arrived");
      case STUCK ->
          switch (context.log().lastStatus()) {
            case STUCK -> new Finding(true, "it was stuck in the last frame");
            case UNREACHABLE -> new Finding(true, "its target is unreachable");
            case ACTIVE, ARRIVED, GOAL_TAKEN -> new Finding(false, "it is not stuck");
          };
      case WITHIN -> within(condition.amount());
      case AFTER -> timer("it has been in " + where, here, condition);
      case UNSEEN_FOR -> unseenFor(condition);
      case NOT -> of(condition.parts().get(0)).negated();
      case ALL -> firstThatIs(false, condition.parts());
      case ANY -> firstThatIs(true, condition.parts());
    };
  }

  private Finding seesPlayer() {
    Point eye = context.at();
    double heading = context.heading();
    Optional<Target> seen =
        Alarms.heard(context)
            .filter(sighting -> sighting.by().equals(context.tank().id()))
            .map(Alarms.Sighting::player);
    Optional<Target> about = seen.or(() -> context.senses().player(null));
    return Finding.of(
        seen.isPresent(),
        () ->
            about
                .map(
                    player ->
                        GuardSenses.reason(
                            context.vehicle().unit(),
                            context.obstacles(),
                            settings.sight(),
                            eye,
                            heading,
                            player))
                .orElse("there is no player"));
  }

  private Finding within(double reach) {
    Target player = context.senses().player(null).orElse(null);
    if (player == null) {
      return new Finding(false, "there is no player");
    }
    double distance = context.at().distanceTo(player.at());
    boolean holds = distance <= reach;
    return Finding.of(
        holds,
        () ->
            player.id()
                + " is "
                + (Math.abs(distance - reach) < 0.1
                    ? Narration.apartFrom(distance, reach)
                    : Narration.rough(distance))
                + " px away, "
                + (holds ? "within " : "beyond ")
                + Settings.plain(reach));
  }

  private Finding unseenFor(Condition condition) {
    if (!awareness.hasSeen()) {
      return new Finding(true, "no player has been seen yet");
    }
    return awareness.lostIn() == 0
        ? new Finding(condition.amount() == 0, "a player is in sight")
        : timer("no player has been seen", awareness.unseen(context.frame()), condition);
  }

  private static Finding timer(String what, int frames, Condition condition) {
    int needed = (int) condition.amount();
    return Finding.of(
        frames >= needed,
        () ->
            what
                + " for "
                + Narration.count(frames, "frame")
                + (frames >= needed ? ", at least " : ", fewer than ")
                + needed);
  }

  /** Tests the parts in order and stops at the first with the deciding answer, as && and || do. */
  private Finding firstThatIs(boolean deciding, List<Condition> parts) {
    List<Finding> findings = new ArrayList<>();
    for (Condition part : parts) {
      Finding finding = of(part);
      told.accept(part, finding);
      if (finding.holds() == deciding) {
        return finding;
      }
      findings.add(finding);
    }
    return Finding.of(
        !deciding,
        () ->
            findings.stream()
                .map(finding -> finding.reason().toString())
                .collect(Collectors.joining("; and ")));
  }
}
