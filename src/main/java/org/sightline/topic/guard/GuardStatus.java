package org.sightline.topic.guard;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.simulation.Moment;
import org.sightline.topic.decision.Decision;
import org.sightline.topic.decision.DecisionDiagram;
import org.sightline.topic.decision.WhyNot;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.trace.Narration;
import org.sightline.world.decision.Part;
import org.sightline.world.setting.Settings;

/** The watched guard's state, as a diagram and in words. */
public final class GuardStatus {
  public static final double HEIGHT = 250;

  private GuardStatus() {}

  public static List<Mark> diagram(Moment moment, double width) {
    return watched(moment)
        .map(
            guard ->
                DecisionDiagram.of(guard, decision(moment, guard), new Box(0, 0, width, HEIGHT)))
        .orElse(List.of());
  }

  public static String text(Moment moment) {
    return watched(moment)
        .map(guard -> describe(moment.lane(), guard) + whyNot(moment, guard))
        .orElse("Click a guard, or its lane, to see its states.");
  }

  private static Decision decision(Moment moment, Guarding guard) {
    Decision soFar = Decision.soFar(moment);
    return new Decision(soFar.from(), guard.current(), soFar.tested(), soFar.ticked());
  }

  /** For each state to which a transition was tested in vain. */
  private static String whyNot(Moment moment, Guarding guard) {
    Decision decision = Decision.soFar(moment);
    StateChart<?> chart = guard.chart();
    return decision.tested().stream()
        .filter(test -> !test.finding().holds())
        .map(test -> chart.states().get(test.state()).next().get(test.index()).to())
        .map(state -> "\n" + WhyNot.of(chart, Part.of(state), decision))
        .collect(Collectors.joining());
  }

  private static Optional<Guarding> watched(Moment moment) {
    return moment.watched() < 0 ? Optional.empty() : moment.guard(moment.watched());
  }

  private static String describe(String id, Guarding guard) {
    Guarding.Change change = guard.change();
    Guarding.Alert alert = guard.alert();
    return id
        + " has been "
        + Settings.spelling(change.to()).replace('-', ' ')
        + (change.frame() == 0 ? " from the start." : " since frame " + change.frame() + ".")
        + (alert == null
            ? ""
            : "\n" + alert.by() + " raised the alert in frame " + alert.frame() + ".")
        + (alert == null || alert.unseen() == 0
            ? ""
            : "\nIt calms down in "
                + Narration.count((long) guard.settings().forgetAfter() - alert.unseen(), "frame")
                + ".");
  }
}
